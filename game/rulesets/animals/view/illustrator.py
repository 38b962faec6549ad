"""What demos of the animal rules add to the board's overlays: arcs, and reach with and without an option."""

from dataclasses import replace

from game.rulesets.animals.schema import Options
from game.rulesets.animals.state import AnimalState
from game.rulesets.animals.view import arcs
from game.rulesets.animals.view.presenter import AnimalPresenter
from game.view import palette
from game.view.board.plan import Plan
from game.view.demo.board import BoardIllustrator
from game.view.overlay import Item, Tag


class AnimalIllustrator(BoardIllustrator[AnimalState, AnimalPresenter]):
    def option_name(self, name: str) -> str:
        return Options.model_fields[name].title or name

    def compared(self, state: AnimalState, unit_id: str, mode: str | None, compare: str) -> tuple[Plan, Plan]:
        def plan(on: bool) -> Plan:
            switched = replace(state, options=state.options.model_copy(update={compare: on}))
            return Plan(self.presenter.rules, switched, unit_id)

        return plan(False), plan(True)

    def mode_shown(self, state: AnimalState, unit_id: str, mode: str | None) -> str | None:
        return mode

    def arcs(self, state: AnimalState, unit_id: str) -> list[Item]:
        """Each arc is named in a cell where nobody stands, the middle one if possible."""
        ground, animal = self.presenter.ground, state.unit(unit_id)
        taken, both = (
            {other.at for other in state.animals},
            self.presenter.rules.arcs(animal.at, animal.facing),
        )
        items = arcs.areas(ground.layout, *both)
        for arc, name, colour in zip(both, ("Ahead", "Behind"), (palette.COOL, palette.TEXT), strict=True):
            if free := [cell for cell in (arc[1], arc[0], arc[2]) if cell not in taken]:
                items.append(Tag(ground.pixel(free[0]), name, colour=colour, size=14))
        return items
