"""A move that is being planned. It only asks the rules, so what it offers is exactly what is legal."""

from dataclasses import dataclass, replace
from functools import cached_property

from game.core.costs import Cost
from game.core.events import Refusal
from game.geometry.grid import Cell
from game.movement.board.mover import Walk
from game.movement.board.reach import Reach
from game.rulesets.animals.rules import Animals
from game.rulesets.animals.state import AnimalState
from game.view import palette
from game.view.board import highlights
from game.view.overlay import Item, Shade

KINDS: tuple[str, ...] = ("walk", "run", "back")
"""In the order in which they are offered: a walk leaves the turn open."""


@dataclass(frozen=True)
class Ending:
    """One legal way to finish the move."""

    move: str
    walk: Walk

    @property
    def facing(self) -> int:
        return self.walk.facings[-1]


@dataclass(frozen=True, eq=False)
class Plan:
    rules: Animals
    state: AnimalState
    unit: str
    speed: str | None = None
    fixed: str = ""
    """The letters that steps and waypoints have settled."""

    @cached_property
    def reach(self) -> Reach:
        return self.rules.reach(self.state, self.unit, self.speed, self.fixed)

    @cached_property
    def so_far(self) -> Walk | Refusal:
        return self.rules.preview(self.state, self.unit, self.fixed, self.speed, finished=False)

    def step(self, letter: str) -> "Plan | Refusal":
        longer = replace(self, fixed=self.fixed + letter)
        return longer.so_far if isinstance(longer.so_far, Refusal) else longer

    def through(self, cell: Cell) -> "Plan | Refusal":
        """With a waypoint."""
        fixed = self.rules.via(self.state, self.unit, self.fixed, cell, self.speed)
        return (self.why_not(cell) or self) if fixed is None else replace(self, fixed=fixed)

    @cached_property
    def _endings(self) -> dict[Cell, list[Ending]]:
        return {}

    def endings(self, cell: Cell) -> list[Ending]:
        """Each facing and kind that the cell can be reached with. The first is the quick move."""
        if cell not in self._endings:
            moves = (
                [self.reach.move(cell, *end) for end in self.reach.ends(cell)]
                if cell in self.reach.cells
                else []
            )
            walks = (self.rules.preview(self.state, self.unit, move, self.speed) for move in moves)
            endings = [
                Ending(move, walk) for move, walk in zip(moves, walks, strict=True) if isinstance(walk, Walk)
            ]
            self._endings[cell] = sorted(endings, key=self._rank)
        return self._endings[cell]

    def _rank(self, ending: Ending) -> tuple[int, bool, Cost, int, int]:
        turns_on_arrival = ending.move != self.fixed and ending.move[-1] in "LR"
        walk = ending.walk
        return KINDS.index(walk.kind), turns_on_arrival, walk.cost, len(walk.provokes), len(ending.move)

    def why_not(self, cell: Cell, facing: int | None = None) -> Refusal | None:
        """For a cell or a facing that has no ending; None if it has one."""
        reason = self.rules.why_not(self.state, self.unit, cell, facing, self.speed, self.fixed)
        return reason and replace(reason, text=reason.text[:1].upper() + reason.text[1:])

    def actions(self, move: str, strike: str = "") -> list[str]:
        """What to tell the game, to make a move at this plan's speed."""
        undeclared = self.speed and self.state.turn.speed is None
        return [
            *[f"{self.unit} declare {self.speed}"] * bool(undeclared),
            f"{self.unit} move {move} {strike}".strip(),
        ]

    def consequences(self, move: str) -> list[str]:
        """In a pursuit, who would escape or be caught. No dice are rolled there, so the move can be tried."""
        state = self.state
        for action in self.actions(move) if state.phase == "pursuit" else ():
            step = self.rules.apply(state, self.rules.parse(action))
            state = state if isinstance(step, Refusal) else step.state
        changed = (
            after
            for before, after in zip(self.state.units, state.units, strict=True)
            if before.status != after.status
        )
        return [f"{unit.name} {'escapes' if unit.status == 'escaped' else 'is caught'}." for unit in changed]

    def highlights(self) -> list[Item]:
        board, animal = self.rules.ground, self.state.unit(self.unit)
        if len(self.reach.cells) > highlights.VAST:
            return [highlights.wash(board, Shade(palette.WHITE, 0.26), *self.reach.cells.arrays())]
        first_steps = (
            ending for cell in board.grid.neighbours(animal.at) for ending in self.endings(cell)[:1]
        )
        starred = {ending.walk.path[-1] for ending in first_steps if ending.walk.guaranteed}
        return highlights.reach(board.layout, dict(self.reach.cells), starred, {animal.at})
