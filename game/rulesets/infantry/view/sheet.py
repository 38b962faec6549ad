"""A squad's sheet."""

from collections.abc import Mapping, Sequence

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

    def edits(self, unit: Squad, field: str, text: str) -> Sequence[tuple[str, str]]:
        """A squad that is at full strength stays so when that is changed, and none is left above it."""
        if field != "full_figures" or not text.strip().isdecimal() or int(text) < 1:
            return [(field, text)]
        if int(text) < unit.figures:
            return [("figures", text), (field, text)]
        return [(field, text), ("figures", text)] if unit.figures == unit.stats.figures else [(field, text)]

    def main_fields(self, state: InfantryState, unit: Squad) -> Mapping[str, str]:
        return {
            "figures": "Figures",
            "full_figures": "Full strength",
            "rof": "Dice, halted",
            "moving_rof": "Dice, moving",
            "range_cm": "Range (cm)",
            "broken": "Broken",
        }
