"""Chapter 2: scoring a position."""

from connect4.engine.evaluation import DEFAULT_WEIGHTS, Weights
from connect4.features.explainer import values
from connect4.features.explainer.chapter import Chapter
from connect4.features.explainer.link import SearchLink
from connect4.features.explainer.scoring import view
from connect4.features.explainer.scoring.state import TERMS, Scoring, Window
from connect4.rules import Cell, Colour
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element, Event, Field
from connect4.ui.guard import RatedGames
from connect4.worker.scheduler import QueuedClient


class ScoringChapter(Chapter[Scoring]):
    def __init__(
        self, root: Element, engine: QueuedClient, guard: RatedGames, link: SearchLink
    ) -> None:
        super().__init__(root, engine, guard, link.game)
        self._sliders = {name: dom.find(root, f"#weight-{name}", Field) for name in TERMS}
        self._tiles = dom.find_all(root, ".tile")
        self._windows: list[Window] = []  # in the order of the tiles
        self._drawn_for: object = None  # the position, side and weights that the tiles show
        self._pointed: tuple[Cell, ...] | None = None
        if link.game:
            self.choose(".side", link.game.to_move)
        dom.on_press(root, "#reset-weights", lambda _: self._reset_weights())
        for place, tile in enumerate(self._tiles):
            self._listen(tile, place)

    def new_state(self) -> Scoring:
        weights = Weights(**{name: int(slider.value) for name, slider in self._sliders.items()})
        return Scoring.start(self.game, Colour(self.choice(".side")), weights)

    def render(self, state: Scoring) -> None:
        if self._drawn_for != (state.game, state.colour, state.weights):
            self._drawn_for = state.game, state.colour, state.weights
            self._render_windows(state)
        self.show(view.labels(state), view.summary(state))
        self.show_progress(state.runs)

    def _render_windows(self, state: Scoring) -> None:
        self._windows = state.windows
        for name, term in state.terms.items():
            dom.set_text(self.find(f"#term-{name}"), view.product(term))
        dom.set_text(self.find(".total span"), f"Score for {state.colour.title()}")
        dom.set_text(self.find(".total b"), values.number(state.total))
        dom.enable(self.find("#reset-weights"), state.weights != DEFAULT_WEIGHTS)
        for tile, window in zip(self._tiles, self._windows, strict=True):
            self._show_tile(tile, window)
        cells = [window.cells for window in self._windows]
        self._point(cells.index(self._pointed) if self._pointed in cells else 0)

    def _listen(self, tile: Element, place: int) -> None:
        def pointed(_: Event) -> None:
            if self._pointed != self._windows[place].cells:
                self._pointed = self._windows[place].cells
                self._point(place)

        dom.on(tile, "change", pointed)
        dom.on(tile, "mousemove", pointed)  # not mouseenter, which scrolling would also fire

    def _point(self, place: int) -> None:
        window = self._windows[place]
        dom.find(self._tiles[place], "input", Field).checked = True
        self.find(".outline").setAttribute("d", view.outline(window))
        dom.set_text(self.find(".pointed"), view.describe(self.loop.state, window))

    def _show_tile(self, tile: Element, window: Window) -> None:
        radio, picture, points = tile.children
        position = self.game.position
        tile.className = f"tile {view.tone(window)}"
        radio.setAttribute("aria-label", view.describe(self.loop.state, window))
        picture.className = view.direction(window)
        for dot, cell in zip(picture.children, window.cells, strict=True):
            dot.className = str(position.colour_at(cell) or "")
        dom.set_text(points, values.signed(window.points))

    def _reset_weights(self) -> None:
        for slider in self._sliders.values():
            slider.value = slider.defaultValue
        self.restart()
