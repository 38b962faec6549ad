"""The grammar of a move, compiled to a transition table."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.rulesets.animals.manner import KINDS, LETTERS, ROTATIONS, Manner, Memory, Toll, follow
from game.rulesets.animals.search.prices import BARRED

Tolls = dict[Memory, dict[str, Toll]]


class Source(NamedTuple):
    """One way into a layer: by this letter from that layer, with a step in this direction or none."""

    letter: str
    layer: int
    way: int | None


class Table:
    """A *layer* is a memory and a facing, numbered `memory * facings + facing`.

    Memories that no later letter can tell apart are merged, and the starting one is number 0.
    The arrays are indexed `[letter, layer]`.
    """

    def __init__(self, manner: Manner, start: Memory, facings: int) -> None:
        tolls = _explore(manner, start, facings)
        numbers = _merge(tolls)
        examples: dict[int, Memory] = {}
        for memory, number in numbers.items():
            examples.setdefault(number, memory)
        self.facings = facings
        self.memories = list(examples.values())
        self.layers = len(self.memories) * facings
        self.kinds = {
            kind: found for kind in KINDS if (found := [n for n, it in examples.items() if it.kind == kind])
        }
        """The memories in which each kind of move ends."""
        self.sources: list[list[Source]] = [[] for _ in range(self.layers)]

        letters = [letter for letter in LETTERS if any(letter in row for row in tolls.values())]
        shape = len(letters), self.layers
        self.layer_change = np.zeros(shape, np.intp)
        self.way = np.full(shape, facings)
        """The direction of the step; `facings` where there is none."""
        self.fixed = np.full(shape, BARRED)
        self.ground = np.zeros(shape, bool)
        self.guaranteed = np.zeros(shape, bool)
        for layer in range(self.layers):
            number, facing = divmod(layer, facings)
            for letter, toll in tolls[examples[number]].items():
                after = numbers[toll.memory] * facings + (facing + ROTATIONS.get(letter, 0)) % facings
                way = None if letter in ROTATIONS else (facing + (letter == "B") * facings // 2) % facings
                at = letters.index(letter), layer
                self.layer_change[at], self.way[at] = after - layer, facings if way is None else way
                self.fixed[at], self.ground[at], self.guaranteed[at] = (
                    toll.fixed,
                    toll.ground,
                    toll.guaranteed,
                )
                self.sources[after].append(Source(letter, layer, way))
        hopeful = _may_yet_run(tolls)
        self.outdone = [number for number, memory in examples.items() if number and memory not in hopeful]
        """The memories from which a move can do nothing that a fresh one from the same pose could not."""
        self.has_free_steps = "+" in letters
        self.turns_freely = (
            letters == list("FLR")
            and manner.rotations == "anywhere"
            and manner.rotation_cost > 0
            and not manner.free_rotation
        )
        """From the first step on there is one memory, the last, in which any letter may follow any other."""
        self.opening = facings // 2 * manner.rotation_cost
        """The most points worth spending before the first step."""


@lru_cache(maxsize=256)
def table_for(manner: Manner, start: Memory, facings: int) -> Table:
    return Table(manner, start, facings)


def _explore(manner: Manner, start: Memory, facings: int) -> Tolls:
    """Every memory that can follow the start, simplest first."""
    # Spinning in place could run up any debt, but more than half a circle gains nothing.
    most_owed = start.owed + facings // 2 * manner.rotation_cost
    tolls: Tolls = {start: {}}
    queue = [start]
    for memory in queue:
        for letter in LETTERS:
            toll = follow(manner, memory, letter)
            if isinstance(toll, Toll) and toll.memory.owed <= most_owed:
                tolls[memory][letter] = toll
                if toll.memory not in tolls:
                    tolls[toll.memory] = {}
                    queue.append(toll.memory)
    return tolls


def _may_yet_run(tolls: Tolls) -> set[Memory]:
    found = {memory for memory, row in tolls.items() if "+" in row}
    while (
        more := {it for it, row in tolls.items() if any(toll.memory in found for toll in row.values())}
        - found
    ):
        found |= more
    return found


def _merge(tolls: Tolls) -> dict[Memory, int]:
    """Numbers the memories, splitting those that behave differently until none do (Moore's algorithm)."""
    numbers = {memory: KINDS.index(memory.kind) for memory in tolls}
    while True:
        seen: dict[object, int] = {}
        refined = {}
        for memory, row in tolls.items():
            habits = tuple((letter, numbers[toll.memory], *toll[1:]) for letter, toll in row.items())
            refined[memory] = seen.setdefault((numbers[memory], habits), len(seen))
        if len(seen) == len(set(numbers.values())):
            return refined
        numbers = refined
