"""The five chapters: the wiring of each one's controls and figures to its experiment."""

from dataclasses import replace
from enum import StrEnum, auto
from functools import partial

from connect4.engine.evaluation import DEFAULT_WEIGHTS, Weights
from connect4.features.explainer import values
from connect4.features.explainer.board_chapter import BoardChapter
from connect4.features.explainer.experiments import drop, minimax, ordering, scoring, solving
from connect4.features.explainer.experiments.comparison import Comparison
from connect4.features.explainer.experiments.minimax import Minimax
from connect4.features.explainer.experiments.scoring import TERMS, Scoring, Window
from connect4.features.explainer.link import SearchLink
from connect4.features.explainer.tree.state import SearchCursor
from connect4.features.explainer.tree.widget import Tree
from connect4.rules import Cell, Colour
from connect4.ui.board import column_scores
from connect4.ui.board.column_scores import ColumnScores
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element, Event, Field
from connect4.ui.guard import RatedGames
from connect4.ui.loop import Evaluated
from connect4.worker.scheduler import Scheduler


class MinimaxChapter(BoardChapter[Minimax]):
    root_id = "minimax-experiment"

    def __init__(self, scheduler: Scheduler, guard: RatedGames, link: SearchLink) -> None:
        super().__init__(scheduler, guard, link)
        self._link = link
        self._tree = Tree(self.find(".tree"), self._move_cursor)

    def new_state(self) -> Minimax:
        prune = dom.find(self.root, ".prune input", Field).checked
        state = Minimax.start(self.game, int(self.choice(".depth")), prune, self._link)
        guarded = (c for c in self.game.legal_moves if not self.is_free(self.game.play(c)))
        return replace(state, guarded=frozenset(guarded))

    def render(self, state: Minimax) -> None:
        self.show(minimax.labels(state), minimax.summary(state), minimax.marks(state))
        for name, text in minimax.figures(state)._asdict().items():
            dom.set_text(self.find(f".{name}"), text)
        self.show_progress(state)
        self.find(".tree").hidden = bool(self.game.outcome)
        self._tree.show(state.cursor)

    def _move_cursor(self, cursor: SearchCursor) -> None:
        opened = Evaluated((self.game.moves + cursor.path,), start=len(self.game.moves))
        if self.guard.allows(opened, lambda: self._move_cursor(cursor)):
            self.loop.apply(lambda state: replace(state, cursor=cursor))


class ScoringChapter(BoardChapter[Scoring]):
    root_id = "scoring-experiment"

    def __init__(self, scheduler: Scheduler, guard: RatedGames, link: SearchLink) -> None:
        super().__init__(scheduler, guard, link)
        self._sliders = {name: dom.find(self.root, f"#weight-{name}", Field) for name in TERMS}
        self._tiles = dom.find_all(self.root, ".tile")
        self._windows: list[Window] = []  # in the order of the tiles
        self._drawn_for: object = None  # the position, side and weights that the tiles show
        self._pointed: tuple[Cell, ...] | None = None
        if link.game:
            self.choose(".side", link.game.to_move)
        dom.on_press(self.root, "#reset-weights", lambda _: self._reset_weights())
        for place, tile in enumerate(self._tiles):
            for kind in "change", "mousemove":  # not mouseenter, which scrolling would also fire
                dom.on(tile, kind, partial(self._tile_pointed, place))

    def new_state(self) -> Scoring:
        weights = Weights(**{name: int(slider.value) for name, slider in self._sliders.items()})
        return Scoring.start(self.game, Colour(self.choice(".side")), weights)

    def render(self, state: Scoring) -> None:
        if self._drawn_for != (state.game, state.colour, state.weights):
            self._drawn_for = state.game, state.colour, state.weights
            self._render_windows(state)
        self.show(scoring.labels(state), scoring.summary(state))
        self.show_progress(state)

    def _render_windows(self, state: Scoring) -> None:
        self._windows = state.windows
        for term in TERMS:
            dom.set_text(self.find(f"#term-{term}"), scoring.product(state, term))
        dom.set_text(self.find(".total span"), f"Score for {state.colour.title()}")
        dom.set_text(self.find(".total b"), values.number(state.total))
        dom.enable(self.find("#reset-weights"), state.weights != DEFAULT_WEIGHTS)
        for tile, window in zip(self._tiles, self._windows, strict=True):
            self._show_tile(tile, window)
        cells = [window.cells for window in self._windows]
        self._point(cells.index(self._pointed) if self._pointed in cells else 0)

    def _tile_pointed(self, place: int, _: Event) -> None:
        if self._pointed != self._windows[place].cells:
            self._pointed = self._windows[place].cells
            self._point(place)

    def _point(self, place: int) -> None:
        window = self._windows[place]
        dom.find(self._tiles[place], "input", Field).checked = True
        self.find(".outline").setAttribute("d", scoring.outline(window))
        dom.set_text(self.find(".pointed"), scoring.describe(self.loop.state, window))

    def _show_tile(self, tile: Element, window: Window) -> None:
        radio, picture, points = tile.children
        tile.className = f"tile {scoring.tone(window)}"
        radio.setAttribute("aria-label", scoring.describe(self.loop.state, window))
        picture.className = scoring.direction(window)
        for dot, cell in zip(picture.children, window.cells, strict=True):
            dot.className = str(self.game.position.colour_at(cell) or "")
        dom.set_text(points, values.signed(window.points))

    def _reset_weights(self) -> None:
        for slider in self._sliders.values():
            slider.value = slider.defaultValue
        self.restart()


class OrderingChapter(BoardChapter[Comparison]):
    root_id = "ordering-experiment"

    def new_state(self) -> Comparison:
        return ordering.compare_orders(self.game, int(self.choice(".depth")))

    def render(self, state: Comparison) -> None:
        self.show({}, ordering.summary(state))
        for row, bar in zip(dom.find_all(self.root, ".bars li"), ordering.bars(state), strict=True):
            row.classList.toggle("shortest", bar.is_shortest)
            row.style.setProperty("--share", str(bar.share))
            dom.fill(row, ".count, .note", (bar.figure, bar.note))


class DropAction(StrEnum):
    DROP = auto()
    RESET = auto()


class DropChapter:
    _fall: drop.Fall  # from `start` on

    def __init__(self) -> None:
        self._root = root = dom.by_id("drop-experiment")
        self._sliders = dom.find_all(root, "input", Field)
        self._disc, self._marker, self._curve = dom.find_all(root, ".disc, .marker, .curve")
        self._dropped_at: float | None = None  # None while nothing moves
        self._animation = dom.Animation(self._animate)
        dom.on(root, "input", lambda _: self.start())
        dom.on_action(root, DropAction, self._act)

    def start(self) -> None:
        """Plot the fall for the sliders' gravity and bounce, with the disc at its top."""
        settings = [slider.value for slider in self._sliders]
        self._fall = fall = drop.Fall(*map(float, settings))
        self._dropped_at = None
        self._curve.setAttribute("d", fall.curve)
        dom.fill(self._root, ".setting", settings)
        dom.fill(self._root, ".tick", fall.ticks)
        dom.set_text(dom.find(self._root, ".summary"), fall.summary)
        self._place(0)

    def _act(self, action: DropAction) -> None:
        if action is DropAction.RESET:
            for slider in self._sliders:
                slider.value = slider.defaultValue
            self.start()
        elif dom.prefers_reduced_motion():
            self._place(self._fall.last_step)
        else:
            self._dropped_at = dom.now()
            self._animation.want_frame()

    def _animate(self, now: float) -> None:
        if self._dropped_at is not None:
            step = self._fall.step_at(now - self._dropped_at)
            self._place(step)
            if step < self._fall.last_step:
                self._animation.want_frame()

    def _place(self, step: int) -> None:
        x, y = self._fall.point(step)
        self._disc.setAttribute("transform", f"translate(0 {y})")
        self._marker.setAttribute("transform", f"translate({x} {y})")


class SolvingChapter(BoardChapter[ColumnScores]):
    root_id = "solving-experiment"

    def new_state(self) -> ColumnScores:
        return ColumnScores(self.game)

    def render(self, state: ColumnScores) -> None:
        self.show(column_scores.labels(state), solving.summary(state))
