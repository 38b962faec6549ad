"""The opening state that a setup describes, and the setup that describes a state."""

from dataclasses import replace

from game.core import ending
from game.core.dice import Dice
from game.rulesets.infantry.schema import InfantrySetup, SquadPlacement, SquadType
from game.rulesets.infantry.state import InfantryState, Squad


def enlist(unit: SquadPlacement) -> Squad:
    stats = SquadType(**unit.model_dump(include=set(SquadType.model_fields)))
    return Squad(
        id=unit.id,
        name=unit.name or unit.id,
        type=unit.type,
        side=unit.side,
        stats=stats,
        at=unit.at,
        figures=0 if unit.status == "out" else max(stats.figures - unit.losses, 0),
        broken=stats.broken,
    )


def opening_state(setup: InfantrySetup, dice: Dice) -> InfantryState:
    squads = tuple(map(enlist, setup.units))
    state = InfantryState(units=squads, dice=dice, obstacles_off=tuple(sorted(set(setup.obstacles_off))))
    if not all(squad.in_play for squad in squads):
        state = replace(state, outcome=ending.last_side_standing(squads))
    ready = {squad.side for squad in squads if squad.in_play}
    return replace(state, turn_order=state.sides, side=next((s for s in state.sides if s in ready), ""))


def as_setup(setup: InfantrySetup, state: InfantryState) -> InfantrySetup:
    """The setup, with the squads and obstacles as they are in a state."""
    # A scenario's sides take turns in the order of their first units, some of which may be gone.
    order = list(dict.fromkeys(state.turn_order + state.sides))
    units = sorted(map(_placement, state.units), key=lambda unit: order.index(unit.side))
    return setup.model_copy(update={"units": units, "obstacles_off": state.obstacles_off})


def _placement(squad: Squad) -> SquadPlacement:
    full = max(squad.figures, squad.stats.figures)
    losses = full - squad.figures if squad.figures else 0
    strength = {"figures": full, "losses": losses, "broken": squad.broken}
    return SquadPlacement(
        **squad.stats.model_dump() | strength,
        id=squad.id,
        type=squad.type,
        side=squad.side,
        name="" if squad.name == squad.id else squad.name,
        at=squad.at,
        status="active" if squad.in_play else "out",
    )
