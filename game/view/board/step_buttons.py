"""The buttons that plan a move one step or rotation at a time."""

from collections.abc import Callable
from dataclasses import dataclass

from game.movement.board.mover import Walk
from game.view.board.plan import Plan

_COMPASS_KEYS = {"NW": "q", "N": "w", "NE": "e", "W": "a", "E": "d", "SW": "z", "S": "s", "SE": "c"}
_KEYS_BY_BEARING = {
    6: {0: "w", 1: "d", 2: "c", 3: "s", 4: "z", 5: "a"},
    8: {0: "w", 1: "d", 3: "c", 4: "s", 5: "z", 7: "a"},
}
"""By the number of facings, and then by the rotations from straight ahead. Q and E rotate."""


@dataclass(frozen=True)
class StepButton:
    symbol: str
    """What the button adds to the move."""
    tip: str
    key: str
    """The letter at the key's position on a US keyboard, or nothing."""
    icon: str


def step_buttons(plan: Plan, is_open: Callable[[int], bool]) -> list[StepButton]:
    """Buttons from left to right. `is_open` says whether the unit ever steps so many rotations off ahead.

    An arrow points as seen from a unit that faces, and as on the map for any other.
    """
    mover, grid = plan.mover, plan.rules.ground.grid
    names = grid.facings
    facing = plan.so_far.facings[-1] if isinstance(plan.so_far, Walk) else mover.start.facing
    count, placed = len(names), list[tuple[int, StepButton]]()
    for step in mover.rules.steps:
        way = step.direction_from(facing, count)
        if way is None:
            side, key = ("left", "q") if step.rotation < 0 else ("right", "e")
            if mover.faces:
                placed.append(
                    (count * step.rotation, StepButton(step.symbol, step.description, key, f"turn_{side}"))
                )
            continue
        bearing, name = (way - facing) % count, names[way]
        if not mover.faces:
            arrow = f"arrow_{grid.degrees(way)}"
            placed.append((way, StepButton(step.symbol, f"Step {name}", _COMPASS_KEYS[name], arrow)))
        elif is_open(bearing):
            degrees, key = bearing * 360 // count, _KEYS_BY_BEARING[count].get(bearing, "")
            button = StepButton(step.symbol, _relative_tip(degrees, name), key, f"arrow_{degrees}")
            placed.append((bearing if bearing <= count // 2 else bearing - count, button))
    return [button for _, button in sorted(placed, key=lambda pair: pair[0])]


def _relative_tip(degrees: int, name: str) -> str:
    """The tip of a step so many degrees clockwise from straight ahead, in the compass direction `name`."""
    if degrees == 0:
        return "Step ahead"
    side, off_ahead = "right" if degrees < 180 else "left", min(degrees, 360 - degrees)
    way = {90: side, 180: "back"}.get(off_ahead, f"{'ahead' if off_ahead < 90 else 'back'} and {side}")
    return f"Step {way} ({name})"
