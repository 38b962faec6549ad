"""Helpers for setting up and refereeing a game on a board."""

from game.core.events import Refusal
from game.core.problems import BadCall
from game.core.referee import RULE
from game.core.schema import Flaw
from game.geometry.grid import Grid, compass


def name_for(unit_id: str) -> str:
    """Return what to call a unit that was given no name."""
    return unit_id[0].upper() + unit_id[1:]


def bad_facing(grid: Grid, text: str) -> str:
    return f"this board has no facing {text[:80]!r}; its facings are {', '.join(grid.facings)}"


def facing_named(grid: Grid, text: str) -> int:
    """Return the index of a facing, however it was typed. Raises `BadCall` if the board has none such."""
    if compass(text) not in grid.facings:
        raise BadCall(bad_facing(grid, text))
    return grid.facings.index(compass(text))


def flaw_as_refusal(flaw: Flaw) -> Refusal:
    """Return the referee's refusal of an edit that would make this flaw."""
    sentence = flaw.text[0].upper() + flaw.text[1:]
    return Refusal(RULE, sentence if sentence.endswith("?") else f"{sentence}.")
