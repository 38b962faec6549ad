"""What an animal could do: its aim, its threat and its legal actions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from game.core.actions import Attack, Declare, End
from game.core.events import Refusal
from game.geometry.grid import Cell
from game.movement.board.ground_layers import crossing_numbers
from game.movement.board.move_grammar import WALK
from game.movement.board.mover import Mover
from game.movement.board.offers import Offers
from game.movement.board.reach import Reach
from game.movement.board.rules import Aim, Threat
from game.rulesets.animals import attacks, turn_order
from game.rulesets.animals.actions import Action, AnimalMove, Dodge
from game.rulesets.animals.context import AnimalContext, arc_facings
from game.rulesets.animals.move_grammar import BACK, RUN
from game.rulesets.animals.schema import NORMAL
from game.rulesets.animals.state import Animal, AnimalState


def aim(context: AnimalContext, state: AnimalState, animal: Animal, name: str, after: str = "") -> Aim:
    """Return what a tactic reaches from where the animal stands, or from the end of the move `after`."""
    running = False
    if after:
        walk = context.mover(state, animal).walk(after)
        if isinstance(walk, Refusal):
            return Aim((), {}, walk)
        if walk.kind == BACK:
            return Aim((), {}, Refusal("animals.back", "Backing ends the turn, so no attack follows it."))
        animal, running = replace(animal, at=walk.path[-1], facing=walk.facings[-1]), walk.kind == RUN
    refusal = attacks.tactic_refusal(context, state, animal, name, running)
    tactic = context.setup.tactics[name]
    run = context.setup.profile(animal.stats).combat.run if running else None
    cells = tuple(filter(context.ground.terrain_at, context.struck(state, animal, tactic)))
    targets = (unit for unit in state.animals if unit.at in cells and unit.id != animal.id)
    chances = {unit.id: attacks.chance_to_hit(animal, unit, tactic, run) for unit in targets}
    return Aim(cells, {} if refusal else chances, refusal)


def usable(context: AnimalContext, state: AnimalState, animal: Animal, kind: str = WALK) -> list[str]:
    """Return the tactics that an animal may use after a kind of move."""
    names = context.tactics(animal) if kind != BACK else {}
    return [name for name in names if not attacks.tactic_refusal(context, state, animal, name, kind == RUN)]


def next_mover(context: AnimalContext, state: AnimalState, animal: Animal) -> tuple[AnimalState, Mover]:
    """Return an animal in its next whole turn, at its best speed, with the state that this supposes."""
    turn = state.turn_of(animal)
    if turn.moved or turn.attacked:
        state = turn_order.close_turn(context, state)
        animal = state.unit(animal.id)
    allowed = [
        name for name in context.speeds(state, animal) if not context.speed_refusal(state, animal, name)
    ]
    speed = max(allowed, key=lambda name: context.budget(state, animal, name), default=NORMAL)
    return state, context.mover(state, animal, speed)


def threat(context: AnimalContext, state: AnimalState, animal: Animal) -> Threat:
    state, mover = next_mover(context, state, animal)
    reach = Reach(mover)
    moves = frozenset(reach.cells)
    if state.phase != "combat":
        return Threat(moves, moves if state.role_of(animal) == "pursuer" else frozenset())
    window = reach.window
    is_open = ~np.array([it.impassable for it in window.board.crossings]).take(crossing_numbers(window))
    struck = np.zeros(window.size, bool)
    for kind, by_facing in reach.stops.items():
        arcs = {
            arc for name in usable(context, state, animal, kind) if (arc := context.setup.tactics[name].arc)
        }
        for facing, stops in enumerate(by_facing if arcs else ()):
            cells = np.flatnonzero(stops)
            struck[cells] = True
            for way in {way for arc in arcs for way in arc_facings(context.grid, facing, arc)}:
                struck[cells[is_open[way].take(cells)] + window.offsets[way]] = True
    return Threat(moves, frozenset(window.cells(np.flatnonzero(struck & (window.terrain_numbers > 0)))))


def openings(
    context: AnimalContext, reach: Reach, target: Animal, name: str, kind: str
) -> Iterator[tuple[Cell, int]]:
    """Yield each cell and facing where a kind of move can end with the target in a tactic's reach."""
    grid, arc, window = context.grid, context.setup.tactics[name].arc, reach.window
    if arc is None or kind not in reach.stops:
        return
    for side, cell in enumerate([*grid.neighbours(target.at), target.at]):
        if cell in window and (cell == target.at or not window.board.crossing(target.at, side).impassable):
            # Arcs are symmetrical: the facings whose arc holds a direction are that direction's own arc.
            facings = arc_facings(grid, grid.opposite(side), "around" if cell == target.at else arc)
            stops = reach.stops[kind][:, window.index(*cell)].tolist()
            yield from ((cell, facing) for facing in facings if stops[facing])


def offers(context: AnimalContext, state: AnimalState, animal: Animal) -> Sequence[Action]:
    """Return every legal action that differs in effect, with the plain moves last."""
    unit = animal.id
    actions: list[Action] = [End(unit)]
    if not state.turn.speed and not state.turn.moved:
        speeds = context.speeds(state, animal)
        actions += [Declare(unit, it) for it in speeds if not context.speed_refusal(state, animal, it)]
    for name in usable(context, state, animal):
        actions += [Attack(unit, target, name) for target in aim(context, state, animal, name).chances]
        if context.setup.tactics[name].arc is None:
            actions.append(Dodge(unit, name))
    if state.turn.moved:
        return actions
    reach = Reach(context.mover(state, animal))
    actions += [
        AnimalMove(unit, reach.move(cell, facing, RUN), Attack(unit, target.id, name))
        for name in usable(context, state, animal, RUN)
        for target in state.animals
        for cell, facing in openings(context, reach, target, name, RUN)
        if target.id != unit
    ]
    return Offers[Action](actions, [(reach, partial(AnimalMove, unit))])
