"""Chapter 2: scoring a position."""

from connect4.engine.evaluation import DEFAULT_WEIGHTS, Weights
from connect4.features.explainer import values
from connect4.features.explainer.chapter import Chapter
from connect4.features.explainer.link import Link
from connect4.features.explainer.scoring import view
from connect4.features.explainer.scoring.state import TERMS, Scoring, Window
from connect4.rules import Cell, Colour
from connect4.ui import dom
from connect4.worker.protocol import Answer, Task
from connect4.worker.scheduler import Lane


class ScoringChapter(Chapter):
    _state: Scoring

    def __init__(self, root: dom.Element, lane: Lane, link: Link) -> None:
        super().__init__(root, lane, link.game)
        self._sliders = {name: self.find(f"#weight-{name}") for name in TERMS}
        self._tiles = dom.find(root, ".tile")
        self._windows: list[Window] = []  # in the order of the tiles
        self._pointed: tuple[Cell, ...] | None = None
        if link.game:
            self.choose(".side", link.game.to_move)
        self.on_action("reset_weights", self._reset_weights)
        for place, tile in enumerate(self._tiles):
            self._listen(tile, place)

    def restart(self) -> None:
        weights = Weights(**{name: int(slider.value) for name, slider in self._sliders.items()})
        self._state = state = Scoring.start(self.game, Colour(self.choice(".side")), weights)
        self._windows = state.windows
        for name, term in state.terms.items():
            dom.set_text(self.find(f"#term-{name}"), view.product(term))
        dom.set_text(self.find(".total span"), f"Score for {state.colour.title()}")
        dom.set_text(self.find(".total b"), values.number(state.total))
        dom.enable(self.find('[data-action="reset_weights"]'), weights != DEFAULT_WEIGHTS)
        for tile, window in zip(self._tiles, self._windows, strict=True):
            self._show_tile(tile, window)
        cells = [window.cells for window in self._windows]
        self._point(cells.index(self._pointed) if self._pointed in cells else 0)

    def receive(self, answer: Answer) -> None:
        self._state = self._state.receive(answer)

    def task(self) -> Task | None:
        return self._state.task

    def render(self) -> None:
        self.show(view.labels(self._state), view.summary(self._state))
        self.show_progress(self._state.runs)

    def _listen(self, tile: dom.Element, place: int) -> None:
        def pointed(_: dom.Event) -> None:
            if self._pointed != self._windows[place].cells:
                self._pointed = self._windows[place].cells
                self._point(place)

        dom.on(tile, "change", pointed)
        dom.on(tile, "mousemove", pointed)  # unlike entering, scrolling does not set it off

    def _point(self, place: int) -> None:
        window = self._windows[place]
        self._tiles[place].firstElementChild.checked = True
        self.find(".outline").setAttribute("d", view.outline(window))
        dom.set_text(self.find(".pointed"), view.describe(self._state, window))

    def _show_tile(self, tile: dom.Element, window: Window) -> None:
        radio, picture, points = tile.children
        position = self.game.position
        tile.className = f"tile {view.tone(window)}"
        radio.setAttribute("aria-label", view.describe(self._state, window))
        picture.className = view.direction(window)
        for dot, cell in zip(picture.children, window.cells, strict=True):
            dot.className = str(position.colour_at(cell) or "")
        dom.set_text(points, values.signed(window.points))

    def _reset_weights(self) -> None:
        for slider in self._sliders.values():
            slider.value = slider.defaultValue
        self.start()
