"""Builds the overlays of a demo step for any rule set on the board engine."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from itertools import chain, pairwise, takewhile
from typing import Any, TypeVar

from game.content.demo_script import ScriptStep
from game.core.events import Event
from game.core.phrases import counted
from game.core.problems import BadCall
from game.core.state import State
from game.geometry.grid import Cell
from game.geometry.plane import Point
from game.view import palette
from game.view.board import bands, highlights
from game.view.board.plan import Plan
from game.view.board.presenter import AnyBoardPresenter
from game.view.demo.illustrator import Illustration, IllustrationKey, Illustrator
from game.view.overlay import CellNumbers, Item, Tag

S = TypeVar("S", bound=State[Any])
P = TypeVar("P", bound=AnyBoardPresenter)

_WIDEST_TARGET = 20
"""Cells. A goal's surroundings are shaded no further out than this."""


class BoardIllustrator(Illustrator[S, P]):
    def option_name(self, name: str) -> str:
        label: str = self.presenter.mode_label(name)
        return label

    def mode_shown(self, state: S, unit_id: str, mode: str | None) -> str | None:
        shown: str | None = mode or self.presenter.rules.mode_of(state, unit_id)
        return shown

    def compared(self, state: S, unit_id: str, mode: str | None, compare: str) -> tuple[Plan, Plan]:
        """The unit's plan without and with what a step's `compare` names, which is another mode here."""
        return Plan(self.presenter.rules, state, unit_id, mode), Plan(
            self.presenter.rules, state, unit_id, compare
        )

    def reach(self, state: S, unit_id: str, mode: str | None, compare: str | None) -> Illustration:
        if compare:
            without, with_it = map(_facings_by_cell, self.compared(state, unit_id, mode, compare))
            return self._comparison(without, with_it, self.option_name(compare))
        lit = self.presenter.reach(state, unit_id, mode)
        zones = self.presenter.zones(state, unit_id, mode)
        legend = (IllustrationKey("An enemy's zone of control", palette.DANGER, "hex"),) if zones else ()
        return Illustration((*lit, *zones), legend)

    def _comparison(
        self, without: dict[Cell, set[int]], with_it: dict[Cell, set[int]], name: str
    ) -> Illustration:
        layout, shared = self.presenter.ground.layout, without.keys() & with_it.keys()
        gained, lost = with_it.keys() - shared, without.keys() - shared
        freer = {cell for cell in shared if with_it[cell] - without[cell]}
        tighter = {cell for cell in shared if without[cell] - with_it[cell]} - freer
        differences = (
            (gained, _key(f"Only with {name}", gained, palette.COOL, "plus")),
            (lost, _key(f"Only without {name}", lost, palette.DANGER, "minus")),
            (freer, _key("More facings with it", freer, palette.TEXT, "turn_right")),
            (tighter, _key("Fewer facings with it", tighter, palette.TEXT, "turn_left")),
        )
        items = (
            highlights.cells(layout, shared, palette.WHITE, 0.26),
            highlights.cells(layout, gained, palette.COOL, 0.6, dashed=True),
            highlights.cells(layout, lost, palette.DANGER, 0.3, hatched=True),
            CellNumbers(
                layout, frozenset((cell, "", (key.icon,)) for cells, key in differences for cell in cells)
            ),
        )
        legend = [key for cells, key in differences if cells]
        unchanged = IllustrationKey(f"{name} changes no reach", palette.MUTED)
        return Illustration(
            items, (_key("Either way", shared, palette.TEXT, "hex"), *(legend or [unchanged]))
        )

    def own_overlays(self, state: S, step: ScriptStep) -> list[Item]:
        arcs = [item for unit_id in step.arcs for item in self.arcs(state, unit_id)]
        return [*(self._ranges(state, step.speeds) if step.speeds else ()), *arcs]

    def arcs(self, state: S, unit_id: str) -> list[Item]:
        """The cells that each of a unit's attacks reaches, named."""
        rules, layout, items = self.presenter.rules, self.presenter.ground.layout, list[Item]()
        for attack in rules.attacks(state, unit_id):
            if cells := set(rules.aim(state, unit_id, attack.name).cells):
                area = highlights.cells(layout, cells, palette.DANGER, 0.22)
                items += [area, bands.label(area, self.presenter.attack_label(attack.name), -math.pi / 2)]
        return items

    def _ranges(self, state: S, unit_id: str) -> list[Item]:
        """Each mode shades only what it adds to the slower ones, and is named as far ahead as it gets."""
        presenter, unit = self.presenter, state.unit(unit_id)
        colours, heading = presenter.mode_colours(state, unit_id), presenter.token(state, unit).heading
        items: list[Item] = []
        slower = set(presenter.rules.cells_of(unit))
        for name, plan in presenter.ranges(state, unit_id).items():
            if added := plan.shape.covered(plan.reach.cells) - slower:
                area = highlights.cells(presenter.ground.layout, added, colours[name], 0.4)
                items += [area, bands.label(area, presenter.mode_label(name), heading or 0)]
                slower |= added
        return items

    def trails(self, events: Iterable[Event], colour: str = palette.ACCENT) -> list[Item]:
        moves = list(events)
        faced = (list(zip(move.path, move.facings, strict=True)) for move in moves if move.facings)
        return [*super().trails(moves, colour), *chain(*(self._rotations(poses, colour) for poses in faced))]

    def _rotations(self, poses: Sequence[tuple[Point, int]], colour: str) -> list[Item]:
        """A tag in each cell that was rotated in, saying which way and how often."""
        ground, counts = self.presenter.ground, Counter[tuple[Point, bool]]()
        for (cell, facing), (next_cell, next_facing) in pairwise(poses):
            if next_cell == cell and next_facing != facing:
                counts[cell, next_facing == ground.grid.rotated(facing, 1)] += 1
        tags: list[Item] = []
        for (cell, right), count in counts.items():
            (x, y), away = ground.pixel(cell), 0.36 * min(ground.layout.size)
            corner, icon = (x + (away if right else -away), y - away), "turn_right" if right else "turn_left"
            tags.append(Tag(corner, f"×{count}" if count > 1 else "", icon, colour))
        return tags

    def refused(self, state: S, action: str) -> list[Item]:
        rules = self.presenter.rules
        with suppress(BadCall):  # The referee's actions have no picture, nor has an unknown unit.
            unit_id, verb, *words = str(rules.parse(action)).split()
            if verb == "move":
                move = " ".join(takewhile(lambda word: word != "attack", words))
                poses = rules.mover(state, unit_id).trace(move)
                path = self.refused_path(state, unit_id, (cell for cell, _ in poses))
                return [*path, *self._rotations(poses, palette.DANGER)]
            return self.refused_path(state, unit_id, [state.unit(words[0]).at] if verb == "attack" else ())
        return []

    def target(self, spot: Point, within: float) -> list[Item]:
        layout, (x, y) = self.presenter.ground.layout, map(round, spot)
        radius = min(int(within), _WIDEST_TARGET)
        square = ((x + dx, y + dy) for dx in range(-radius, radius + 1) for dy in range(-radius, radius + 1))
        near = {cell for cell in square if layout.grid.distance(cell, (x, y)) <= within}
        return [highlights.cells(layout, near, palette.GOOD, 0.3, dashed=True), *super().target(spot, within)]


def _facings_by_cell(plan: Plan) -> dict[Cell, set[int]]:
    return {cell: {facing for facing, _ in plan.reach.ends(cell)} for cell in plan.reach.cells}


def _key(text: str, cells: Collection[Cell], colour: str, icon: str) -> IllustrationKey:
    return IllustrationKey(f"{text}: {counted(len(cells), 'cell')}", colour, icon)
