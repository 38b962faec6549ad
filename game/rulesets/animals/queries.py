"""What an animal could do, for those who are deciding: its aim, its threat and its legal actions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, overload

import numpy as np

from game.core.events import Refusal
from game.geometry.grid import Cell
from game.rulesets.animals import attacks, order
from game.rulesets.animals.actions import Action, Attack, Declare, Dodge, End, Move
from game.rulesets.animals.arena import Arena, arc_facings
from game.rulesets.animals.manner import Kind
from game.rulesets.animals.mover import Mover
from game.rulesets.animals.reach import Reach
from game.rulesets.animals.schema import NORMAL
from game.rulesets.animals.search.window import Window
from game.rulesets.animals.state import Animal, AnimalState


@dataclass(frozen=True)
class Aim:
    cells: tuple[Cell, ...]
    """The cells of the board that the tactic reaches."""
    chances: Mapping[str, float]
    """The chance to hit each animal in them."""
    refusal: Refusal | None
    """Why the tactic may not be used now."""


class Threat(NamedTuple):
    moves: frozenset[Cell]
    attacks: frozenset[Cell]
    """In a pursuit, where a pursuer could make a capture."""


def aim(arena: Arena, state: AnimalState, animal: Animal, name: str, after: str = "") -> Aim:
    """From where it stands, or from the end of the move `after`."""
    running = False
    if after:
        walk = arena.mover(state, animal).walk(after)
        if isinstance(walk, Refusal):
            return Aim((), {}, walk)
        if walk.kind == "back":
            return Aim((), {}, Refusal("animals.back", "Backing ends the turn, so no attack follows it."))
        animal, running = replace(animal, at=walk.path[-1], facing=walk.facings[-1]), walk.kind == "run"
    refusal = attacks.bar_to_tactic(arena, state, animal, name, running)
    tactic = arena.setup.tactics[name]
    run = arena.setup.profile(animal.stats).combat.run if running else None
    cells = tuple(filter(arena.board.terrain_at, arena.struck(animal.at, animal.facing, tactic)))
    targets = (unit for unit in state.animals if unit.at in cells and unit.id != animal.id)
    chances = {unit.id: attacks.chance_to_hit(animal, unit, tactic, run) for unit in targets}
    return Aim(cells, {} if refusal else chances, refusal)


def usable(arena: Arena, state: AnimalState, animal: Animal, kind: Kind = "walk") -> list[str]:
    """The tactics that it may use after a kind of move."""
    names = arena.tactics(animal) if kind != "back" else {}
    return [name for name in names if not attacks.bar_to_tactic(arena, state, animal, name, kind == "run")]


def next_mover(arena: Arena, state: AnimalState, animal: Animal) -> tuple[AnimalState, Mover]:
    """The animal in its next whole turn, at its best speed, with the position that this supposes."""
    turn = state.turn_of(animal)
    if turn.moved or turn.attacked:
        state = order.close_turn(arena, state)
        animal = state.unit(animal.id)
    allowed = [name for name in arena.speeds(state, animal) if not arena.bar_to_speed(state, animal, name)]
    speed = max(allowed, key=lambda name: arena.budget(state, animal, name), default=NORMAL)
    return state, arena.mover(state, animal, speed)


def threat(arena: Arena, state: AnimalState, animal: Animal) -> Threat:
    state, mover = next_mover(arena, state, animal)
    reach = Reach(mover)
    moves = frozenset(reach.cells)
    if state.phase != "combat":
        return Threat(moves, moves if state.role_of(animal) == "pursuer" else frozenset())
    inner = reach.window
    outer = Window.around(arena.board, [animal.at], reach.mover.stride + 1)
    struck = np.zeros(outer.size, bool)
    for kind, depths in reach.depths.items():
        arcs = {arc for name in usable(arena, state, animal, kind) if (arc := arena.setup.tactics[name].arc)}
        for facing, stops in enumerate(depths if arcs else ()):
            cells = outer.index(*inner.place(np.flatnonzero(stops)))
            struck[cells] = True
            for way in {way for arc in arcs for way in arc_facings(arena.grid, facing, arc)}:
                struck[cells + outer.offsets[way]] = True
    return Threat(moves, frozenset(outer.cells(np.flatnonzero(struck & (outer.numbers > 0)))))


def openings(arena: Arena, reach: Reach, target: Animal, name: str, kind: Kind) -> Iterator[tuple[Cell, int]]:
    """Each cell and facing where a kind of move can end with the target in a tactic's reach."""
    grid, arc, window = arena.grid, arena.setup.tactics[name].arc, reach.window
    if arc is None or kind not in reach.depths:
        return
    depths = reach.depths[kind]
    for side, cell in enumerate([*grid.neighbours(target.at), target.at]):
        if cell in window:
            # Arcs are symmetrical: the facings whose arc holds a direction are that direction's own arc.
            facings = arc_facings(grid, grid.opposite(side), "around" if cell == target.at else arc)
            stops = depths[:, window.index(*cell)].tolist()
            yield from ((cell, facing) for facing in facings if stops[facing])


class Offers(Sequence[Action]):
    """Every legal action that differs in effect. Moves come last, each traced only when it is looked at."""

    def __init__(self, arena: Arena, state: AnimalState, animal: Animal) -> None:
        self._unit = unit = animal.id
        self._plain: list[Action] = [End(unit)]
        if not state.turn.speed and not state.turn.moved:
            speeds = arena.speeds(state, animal)
            self._plain += [Declare(unit, it) for it in speeds if not arena.bar_to_speed(state, animal, it)]
        for name in usable(arena, state, animal):
            self._plain += [Attack(unit, target, name) for target in aim(arena, state, animal, name).chances]
            self._plain += [Dodge(unit, name)] * (arena.setup.tactics[name].arc is None)
        self._reach = reach = Reach(arena.mover(state, animal))
        self._plain += [
            Move(unit, reach.move(cell, facing, "run"), Attack(unit, target.id, name))
            for name in usable(arena, state, animal, "run")
            for target in state.animals
            for cell, facing in openings(arena, reach, target, name, "run")
            if target.id != unit
        ]
        stops = {} if state.turn.moved else reach.depths
        self._endings = {kind: np.flatnonzero(depths) for kind, depths in stops.items()}

    def __len__(self) -> int:
        return len(self._plain) + sum(map(len, self._endings.values()))

    @overload
    def __getitem__(self, index: int) -> Action: ...
    @overload
    def __getitem__(self, index: slice) -> list[Action]: ...
    def __getitem__(self, index: int | slice) -> Action | list[Action]:
        number = range(len(self))[index]
        if isinstance(number, range):
            return [self[one] for one in number]
        if number < len(self._plain):
            return self._plain[number]
        number -= len(self._plain)
        for kind, endings in self._endings.items():
            if number < len(endings):
                facing, cell = divmod(int(endings[number]), self._reach.window.size)
                return Move(self._unit, self._reach.move(self._reach.window.place(cell), facing, kind))
            number -= len(endings)
        raise IndexError(index)
