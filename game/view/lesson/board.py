"""A step's overlays on a board."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from game.content.demo_script import ScriptStep
from game.core.problems import BadCall
from game.geometry.grid import Cell
from game.geometry.plane import Point
from game.rulesets.animals.actions import Attack, Move
from game.rulesets.animals.manner import ROTATIONS
from game.rulesets.animals.schema import Options
from game.rulesets.animals.state import Animal, Position
from game.view import palette
from game.view.board import highlights
from game.view.board.look import BoardLook
from game.view.lesson.illustrator import Illustration, Illustrator, Key
from game.view.overlay import Item, Numbers


class BoardIllustrator(Illustrator[BoardLook]):
    def option_name(self, name: str) -> str:
        return Options.model_fields[name].title or name

    def reach(self, state: Position, unit_id: str, mode: str | None, compare: str | None) -> Illustration:
        if not compare:
            return super().reach(state, unit_id, mode, None)
        without, with_it = (self._poses(state, unit_id, compare, on) for on in (False, True))
        shared = without.keys() & with_it.keys()
        gained, lost = with_it.keys() - shared, without.keys() - shared
        freer = {cell for cell in shared if with_it[cell] - without[cell]}
        tighter = {cell for cell in shared if without[cell] - with_it[cell]} - freer
        layout, name = self.look.ground.layout, self.option_name(compare)
        signs = ((gained, "plus"), (lost, "minus"), (freer, "turn_right"), (tighter, "turn_left"))
        items = (
            highlights.cells(layout, shared, palette.WHITE, 0.26),
            highlights.cells(layout, gained, palette.COOL, 0.6, dashed=True),
            highlights.cells(layout, lost, palette.DANGER, 0.3, hatched=True),
            Numbers(layout, frozenset((cell, "", (icon,)) for cells, icon in signs for cell in cells)),
        )
        differences = (
            (gained, Key(f"Only with {name}: {_count(gained)}", palette.COOL, "plus")),
            (lost, Key(f"Only without {name}: {_count(lost)}", palette.DANGER, "minus")),
            (freer, Key(f"More facings with it: {_count(freer)}", palette.TEXT, "turn_right")),
            (tighter, Key(f"Fewer facings with it: {_count(tighter)}", palette.TEXT, "turn_left")),
        )
        legend = [key for cells, key in differences if cells] or [
            Key(f"{name} changes no reach", palette.MUTED)
        ]
        return Illustration(items, (Key(f"Either way: {_count(shared)}", palette.TEXT, "hex"), *legend))

    def _poses(self, state: Position, unit_id: str, option: str, on: bool) -> dict[Cell, set[int]]:
        switched = replace(state, options=state.options.model_copy(update={option: on}))
        reach = self.look.rules.reach(switched, unit_id)
        return {cell: {facing for facing, _ in reach.ends(cell)} for cell in reach.cells}

    def own(self, state: Position, step: ScriptStep) -> list[Item]:
        arcs = [item for unit_id in step.arcs for item in self.look.arcs(state, unit_id)]
        return [*(self.look.bands(state, step.speeds) if step.speeds else ()), *arcs]

    def refused(self, state: Position, action: str) -> list[Item]:
        with suppress(BadCall):  # The referee's actions have no picture, nor has an unknown unit.
            match tried := self.look.rules.parse(action):
                case Move():
                    return self.barred(state, tried.unit, self._cells(state.unit(tried.unit), tried.letters))
                case Attack():
                    return self.barred(state, tried.unit, [state.unit(tried.target).at])
            return self.barred(state, tried.unit)
        return []

    def _cells(self, animal: Animal, move: str) -> list[Cell]:
        """Where the letters lead, with no regard for the rules."""
        grid, facing, cells = self.look.ground.grid, animal.facing, [animal.at]
        for letter in move:
            if letter in ROTATIONS:
                facing = grid.turned(facing, ROTATIONS[letter])
            else:
                cells.append(grid.neighbour(cells[-1], grid.opposite(facing) if letter == "B" else facing))
        return cells[1:]

    def target(self, spot: Point, within: float) -> list[Item]:
        layout, (x, y) = self.look.ground.layout, map(round, spot)
        span = range(-min(int(within), 20), min(int(within), 20) + 1)
        square = ((x + dx, y + dy) for dx in span for dy in span)
        near = {cell for cell in square if layout.grid.distance(cell, (x, y)) <= within}
        return [highlights.cells(layout, near, palette.GOOD, 0.3, dashed=True), *super().target(spot, within)]


def _count(cells: Collection[Cell]) -> str:
    return f"{len(cells)} cell{'s' * (len(cells) != 1)}"


ILLUSTRATOR = BoardIllustrator
