"""The grammar of a move, compiled to a table for the searches."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from game.core.events import Refusal
from game.movement.board.cost_array import BARRED, Motion, Pricing
from game.movement.board.move_grammar import AnyMoveRules, MoveState, StepKind, Transition
from game.movement.board.points import to_ticks
from game.movement.board.step_costs import steps_ahead
from game.movement.board.window import Indices, as_index

_READINGS_KEPT = 2048
_PAID: Pricing = "paid"


class Link(NamedTuple):
    """One way out of a plane."""

    plane: int
    direction: int
    """The number of directions stands for no step."""
    price_row: int
    """Of `CostArray.prices`, given the table's `pricings`."""
    fixed: int
    """Ticks that are paid besides the price."""
    takes_all: bool
    """The price need not be affordable, and nothing is left afterwards."""


class Predecessor(NamedTuple):
    """One way into a plane."""

    symbol: str
    plane: int
    direction: int | None


class SymbolEffect(NamedTuple):
    """What a symbol does from one state and facing, in the terms that the judge needs."""

    transition: Transition[MoveState]
    motion: Motion
    row: int | None
    """Of the cost array; None for a rotation that the board cannot affect."""
    rotation_ticks: int
    extra_ticks: int


class _Option(NamedTuple):
    """A link before the states are numbered, apart from the state that it leads to."""

    symbol: str
    motion: Motion
    pricing: Pricing
    fixed: int
    takes_all: bool = False


_Options = dict[MoveState, list[tuple[_Option, MoveState]]]


class TransitionTable:
    """A *plane* is a state with a facing, numbered `state * facings + facing`.

    States that no later symbol can tell apart are merged, and the starting one is number 0.
    """

    def __init__(self, rules: AnyMoveRules, start: MoveState, scale: int, by_facing: bool) -> None:
        """`by_facing` asks for a row of costs for each facing, as a unit needs whose cells depend on it."""
        self._rules, self._scale = rules, scale
        self.read = lru_cache(_READINGS_KEPT)(self._read)
        self.next_symbols = lru_cache(_READINGS_KEPT)(self._next_symbols)
        self.facings = facings = rules.directions if rules.faces else 1
        options = _explore(rules, start, facings, scale)
        self.numbers = _merge(rules, options)
        examples: dict[int, MoveState] = {}
        for state, number in self.numbers.items():
            examples.setdefault(number, state)
        self.states = list(examples.values())
        """One state of each number."""
        self.planes = len(self.states) * facings
        self.kinds = {
            kind: numbers
            for kind in rules.kinds
            if (numbers := [number for number, state in examples.items() if state.kind == kind])
        }
        """The states of each kind of move."""
        self.may_end = [rules.unfinished(state) is None for state in self.states]
        self.endings = {
            kind: as_index([state for state in states if self.may_end[state]])
            for kind, states in self.kinds.items()
        }
        """The states in which each kind of move may end, as an index for numpy."""

        used = [option for state in self.states for option, _ in options[state]]
        self.motions = tuple({it.motion: None for it in used}) if by_facing else ()
        self.motions = self.motions or steps_ahead(rules.directions)
        self._rows = {motion: row for row, motion in enumerate(self.motions)} if by_facing else None
        self.pricings: tuple[Pricing, ...] = tuple(dict.fromkeys((_PAID, *(it.pricing for it in used))))
        self.links: list[list[Link]] = [[] for _ in range(self.planes)]
        self.sources: list[list[Predecessor]] = [[] for _ in range(self.planes)]
        for number, state in enumerate(self.states):
            for option, after in options[state]:
                self._link(number, option, self.numbers[after], rules.directions)

    def _link(self, state: int, option: _Option, after: int, directions: int) -> None:
        direction, facing, facing_after = option.motion
        source, target = state * self.facings + facing, after * self.facings + facing_after
        row = self._row(option.motion)
        price_row = 0 if row is None else 1 + self.pricings.index(option.pricing) * len(self.motions) + row
        way = directions if direction is None else direction
        self.links[source].append(Link(target, way, price_row, option.fixed, option.takes_all))
        if (way_in := Predecessor(option.symbol, source, direction)) not in self.sources[target]:
            self.sources[target].append(way_in)

    def _row(self, motion: Motion) -> int | None:
        return motion.direction if self._rows is None else self._rows[motion]

    def _read(self, state: MoveState, facing: int, symbol: str) -> SymbolEffect | Refusal:
        transition = self._rules.follow(state, facing, symbol)
        if isinstance(transition, Refusal):
            return transition
        motion = _motion_of(self._rules.step_kind(symbol), transition, facing, self._rules.directions)
        return SymbolEffect(transition, motion, self._row(motion), *_ticks_of(transition, self._scale))

    def _next_symbols(self, state: MoveState, facing: int) -> list[str]:
        """Return the symbols that the grammar lets follow."""
        symbols = (kind.symbol for kind in self._rules.steps)
        return [it for it in symbols if not isinstance(self.read(state, facing, it), Refusal)]

    @cached_property
    def link_count(self) -> int:
        return sum(map(len, self.links))

    @cached_property
    def link_arrays(self) -> dict[bool, Indices]:
        """The links by `takes_all`, indexed `[field, slot, plane]`. Unused slots cost too much to take."""
        arrays = {}
        for takes_all in (False, True):
            chosen = [[link[:4] for link in links if link.takes_all == takes_all] for links in self.links]
            slots = max(map(len, chosen))
            padded = [it + [(plane, -1, 0, BARRED)] * (slots - len(it)) for plane, it in enumerate(chosen)]
            arrays[takes_all] = np.array(padded, np.intp).reshape(self.planes, slots, 4).T
        return arrays


@lru_cache(maxsize=64)
def transition_table(rules: AnyMoveRules, start: MoveState, scale: int, by_facing: bool) -> TransitionTable:
    return TransitionTable(rules, start, scale, by_facing)


def _motion_of(kind: StepKind, transition: Transition[MoveState], facing: int, directions: int) -> Motion:
    direction = kind.direction_from(facing, directions)
    if direction is None:
        return Motion(None, facing, (facing + kind.rotation) % directions)
    return Motion(direction, facing, direction if transition.turns else facing)


def _ticks_of(transition: Transition[MoveState], scale: int) -> tuple[int, int]:
    """Return what a transition charges for rotations, and what it adds to the step."""
    extras = sum(to_ticks(extra.points, scale) for extra in transition.extras)
    return to_ticks(transition.rotation_cost, scale), extras


def _explore(rules: AnyMoveRules, start: MoveState, facings: int, scale: int) -> _Options:
    """Return every state that can follow the start, simplest first, with the ways out of each."""
    options: _Options = {start: []}
    queue = [start]
    steps_first = sorted(rules.steps, key=lambda kind: kind.rotation != 0)
    for state in queue:
        for kind in steps_first:
            for facing in range(facings):
                for option, after in _ways_out(rules, state, facing, kind, scale):
                    if rules.worth_searching(after, start):
                        options[state].append((option, after))
                        if after not in options:
                            options[after] = []
                            queue.append(after)
    return options


def _ways_out(
    rules: AnyMoveRules, state: MoveState, facing: int, kind: StepKind, scale: int
) -> Iterator[tuple[_Option, MoveState]]:
    transition = rules.follow(state, facing, kind.symbol)
    if isinstance(transition, Refusal):
        return
    motion = _motion_of(kind, transition, facing, rules.directions)
    rotations, extras = _ticks_of(transition, scale)
    fixed = rotations + extras
    if transition.halted is None:
        yield _Option(kind.symbol, motion, "free" if transition.free else "paid", fixed), transition.state
    else:
        yield _Option(kind.symbol, motion, "unless halted", fixed), transition.state
        yield _Option(kind.symbol, motion, "if halted", fixed), transition.halted
    if transition.overdrawn is not None:
        # The searches take this link even where the step is affordable. The paid link is then no dearer.
        yield _Option(kind.symbol, motion, "paid", rotations, takes_all=True), transition.overdrawn


def _merge(rules: AnyMoveRules, options: _Options) -> dict[MoveState, int]:
    """Number the states, splitting those that behave differently until none do (Moore's algorithm)."""

    def numbered(signatures: Iterator[object]) -> dict[MoveState, int]:
        seen: dict[object, int] = {}
        return {state: seen.setdefault(it, len(seen)) for state, it in zip(options, signatures, strict=True)}

    numbers = numbered(
        (state.kind, rules.unfinished(state) is None, *(option for option, _ in ways))
        for state, ways in options.items()
    )
    successors = {state: [after for _, after in ways] for state, ways in options.items()}
    while True:
        refined = numbered((numbers[state], *map(numbers.get, successors[state])) for state in options)
        if refined == numbers:
            return numbers
        numbers = refined
