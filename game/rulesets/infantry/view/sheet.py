"""A squad's sheet."""

from collections.abc import Mapping

from game.rulesets.infantry.state import InfantryState, Squad
from game.view.sheet_layout import PickList, SheetLayout

_MODE_FORM = {
    "distance_cm": ("Distance (cm)", 20),
    "save_modifier": ("Save bonus", 0),
    "shooting": ("Fire", "reduced"),
    "crosses_obstacles": ("Crosses obstacles", True),
    "description": ("Description", ""),
}


class SquadSheet(SheetLayout[InfantryState, Squad]):
    pick_lists = (PickList("modes", "mode", _MODE_FORM, empty_means_all=True),)

    def main_fields(self, state: InfantryState, unit: Squad) -> Mapping[str, str]:
        return {
            "figures": "Figures",
            "rof": "Dice, halted",
            "moving_rof": "Dice, moving",
            "range_cm": "Range (cm)",
            "broken": "Broken",
        }
