"""An animal's sheet, and the roles that a pursuit asks for."""

from collections.abc import Mapping

from game.core.referee import order
from game.rulesets.animals.state import Animal, AnimalState
from game.view.sheet_layout import PickList, Question, SheetLayout

_TACTIC_FORM = {
    "arc": ("Reaches", "directly_ahead"),
    "attack": ("Attack bonus", 0),
    "damage": ("Damage bonus", 0),
    "defense": ("Defense bonus", 0),
    "description": ("Description", ""),
}


class AnimalSheet(SheetLayout[AnimalState, Animal]):
    pick_lists = (PickList("tactics", "tactic", _TACTIC_FORM),)
    has_refuges = True

    def main_fields(self, state: AnimalState, unit: Animal) -> Mapping[str, str]:
        fields = {"hp": "HP", "full_hp": "Full HP"}
        if state.phase == "combat":
            return fields | {"spd_rating": "Speed", "agi_rating": "Agility", "str_rating": "Strength"}
        fields |= {"base_move": "Base move", "spd_bonus": "Speed bonus"}
        return fields | {"role": "Role"} if state.phase == "pursuit" else fields

    def newcomer_fields(self, state: AnimalState, side: str) -> Mapping[str, str]:
        """A newcomer takes its side's role. A new side in a pursuit flees, unless another already does."""
        if role := next((unit.role for unit in state.units if unit.side == side and unit.role), None):
            return {"role": role}
        if state.phase != "pursuit":
            return {}
        return {"role": "pursuer" if any(unit.role == "fugitive" for unit in state.units) else "fugitive"}

    def question_before(self, state: AnimalState, action: str) -> Question | None:
        if action != order("phase", "pursuit") or not state.animals:
            return None
        sides = dict.fromkeys(unit.side for unit in state.animals)
        return Question("Who flees?", {side: order("phase", "pursuit", side) for side in sides})
