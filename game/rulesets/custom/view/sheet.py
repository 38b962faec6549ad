"""The sheet of a unit in a custom game. Its counters and stats come first, under the game's own names."""

from game.rulesets.custom.state import CustomPiece, CustomState
from game.view.sheet_layout import PickList, SheetLayout

_ATTACK_FORM = {
    "range": ("Range in cells", 1),
    "arc": ("Arc", "around"),
    "roll": ("Roll", "2d6"),
    "needs": ("Hits on", 7),
    "damage": ("Damage", "1d6"),
    "description": ("Description", ""),
}
_MODE_FORM = {
    "points": ("Points a turn", 4),
    "rotation_cost": ("Cost to rotate", 1),
    "flies": ("Flies", False),
    "description": ("Description", ""),
}


class CustomSheet(SheetLayout[CustomState, CustomPiece]):
    pick_lists = (PickList("attacks", "attack", _ATTACK_FORM), PickList("modes", "mode", _MODE_FORM))
