"""The infantry rules' facts and overlays in demos, and the moves that their puzzles are solved with."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from game.core.demo_support import DemoSupport, UnitFacts
from game.geometry.plane import Point
from game.rulesets.infantry.state import InfantryState

if TYPE_CHECKING:
    from game.rulesets.infantry.rules import Infantry  # noqa: F401 - named in the base class below


class InfantryDemoSupport(DemoSupport["Infantry", InfantryState]):
    overlays = ("route_to", "shot")
    goal_phrases: ClassVar[Mapping[str, str]] = {
        "cover": "{unit} is {no}in {wanted} cover",
        "seen_by": "{unit} is {no}seen by {wanted}",
        "figures": "{unit} has {no}{wanted} figures",
        "saves_on": "{unit} saves on {no}{wanted}+",
    }

    def unit_facts(self, state: InfantryState, unit_id: str) -> UnitFacts:
        rules, squad = self.rules, state.unit(unit_id)
        enemies = state.enemies_of(squad)
        return {
            "broken": lambda: squad.broken,
            "cover": lambda: (
                rules.shot(state, enemies[0].id, squad.id).cover if enemies else rules.cover.at(squad.at)
            ),
            "saves_on": lambda: rules.shot(state, enemies[0].id, squad.id).save if enemies else None,
            "seen_by": lambda: [it.id for it in enemies if not rules.shot(state, it.id, squad.id).blocked_at],
        }

    def modes(self, state: InfantryState, unit_id: str) -> list[str]:
        return list(self.rules.setup.modes_of(state.unit(unit_id).stats))

    def comparisons(self, state: InfantryState, unit_id: str) -> list[str]:
        return list(self.rules.setup.modes)

    def actions_towards(self, state: InfantryState, places: Sequence[Point]) -> Iterator[str]:
        """A table has endless moves and `offers` lists only some, so these go to the places and to cover."""
        if not state.active:
            return
        planner, start = self.rules.planner(state, state.active), state.unit(state.active).at
        if planner.refusal:
            return
        covers = (it for it in self.rules.ground.features if it.marks & {"soft_cover", "hard_cover"})
        near_cover = [it.box.centre for it in covers if it.box.grown(planner.budget).holds(start)]
        for place in (*places, *near_cover):
            for route in (*planner.routes(place), planner.nearest(place)):
                if route and route.length:
                    yield self.rules.move_text(state.active, route)
