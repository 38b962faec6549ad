"""Grids of tokens to choose from."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.content import file_io
from game.content.token_art import bundled_tokens
from game.core import limits
from game.core.phrases import title
from game.render.tokens import TokenPainter
from game.ui.dialog import Dialog
from game.ui.frame import SMALL, Ui
from game.ui.hit_area import Callback, HitArea
from game.ui.rect import Rect
from game.ui.units import portrait
from game.view import palette
from game.view.overlay import Token
from game.view.panel import Choice
from game.view.tool import Tip

_NARROWEST, _HEIGHT, _RADIUS = 84, 74, 21

TokenChoice = tuple[Token, Choice]


def token_grid(ui: Ui, column: Rect, painter: TokenPainter, choices: Sequence[TokenChoice]) -> None:
    """Draws a tile for each choice, with its token over its label."""
    cells = column.cut_grid(len(choices), max(int(column.width // _NARROWEST), 1), _HEIGHT, 4)
    for cell, (token, choice) in zip(cells, choices, strict=True):
        tip = Tip(choice.label, (choice.tip,) if choice.tip else ())
        pointed = ui.add(HitArea(cell.inset(0), choice.label, choice.act, tip))
        if ui.shows(cell):
            edge, ink = (palette.ACCENT, palette.ACCENT) if choice.chosen else (None, palette.TEXT)
            ui.box(cell, palette.HOVER if pointed else palette.RAISED, 9, edge=edge)
            ui.text(cell.cut_bottom(22).inset(3, 0), choice.label, SMALL, ink, align="centre")
            portrait(ui, painter, token, Rect(cell.x, cell.y + 4, cell.width, cell.height - 2), _RADIUS)
    column.cut_top(6)


class TokenMenu(Dialog):
    """Asks for one of a grid of tokens."""

    width = 580

    def __init__(self, heading: str, painter: TokenPainter, choices: Sequence[TokenChoice]) -> None:
        super().__init__(heading)
        self._painter = painter
        self._choices = [(token, self.closing(choice)) for token, choice in choices]

    def body(self, ui: Ui, column: Rect) -> None:
        token_grid(ui, column, self._painter, self._choices)


class PictureMenu(TokenMenu):
    """Asks for a unit's picture: a bundled one, or a file."""

    def __init__(self, token: Token, pick: Callable[[str, bytes], object], browse: Callback) -> None:
        art = {name: file_io.read_bytes(path, limits.TOKEN_BYTES) for name, path in bundled_tokens().items()}
        choices = [
            (
                replace(token, art=name, crew=None, spent=False),
                Choice(title(name), partial(pick, name, picture), chosen=name == token.art),
            )
            for name, picture in art.items()
        ]
        super().__init__(f"A picture for {token.name}", TokenPainter(art), choices)
        self._browse = browse

    def buttons(self) -> Sequence[Choice]:
        tip = "It is cropped to the token. You can also drop a picture on the window."
        return [self.closing(Choice("One of your own…", self._browse, tip, icon="folder", primary=True))]
