"""A step's overlays on a board."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, cycle, pairwise

from game.content.demo_script import ScriptStep
from game.core.events import Event
from game.core.problems import BadCall
from game.geometry.grid import Cell
from game.geometry.plane import Point, towards
from game.rulesets.animals.actions import Attack, Move
from game.rulesets.animals.schema import Options
from game.rulesets.animals.state import Animal, AnimalState
from game.view import palette
from game.view.board import highlights
from game.view.board.presenter import BoardPresenter
from game.view.demo.illustrator import Illustration, IllustrationKey, Illustrator
from game.view.overlay import Item, Numbers, Tag
from game.view.presenter import title


class BoardIllustrator(Illustrator[AnimalState, BoardPresenter]):
    def option_name(self, name: str) -> str:
        return Options.model_fields[name].title or name

    def reach(self, state: AnimalState, unit_id: str, mode: str | None, compare: str | None) -> Illustration:
        if not compare:
            return super().reach(state, unit_id, mode, None)
        without, with_it = (self._poses(state, unit_id, compare, on) for on in (False, True))
        shared = without.keys() & with_it.keys()
        gained, lost = with_it.keys() - shared, without.keys() - shared
        freer = {cell for cell in shared if with_it[cell] - without[cell]}
        tighter = {cell for cell in shared if without[cell] - with_it[cell]} - freer
        layout, name = self.presenter.ground.layout, self.option_name(compare)
        signs = ((gained, "plus"), (lost, "minus"), (freer, "turn_right"), (tighter, "turn_left"))
        items = (
            highlights.cells(layout, shared, palette.WHITE, 0.26),
            highlights.cells(layout, gained, palette.COOL, 0.6, dashed=True),
            highlights.cells(layout, lost, palette.DANGER, 0.3, hatched=True),
            Numbers(layout, frozenset((cell, "", (icon,)) for cells, icon in signs for cell in cells)),
        )
        differences = (
            (gained, IllustrationKey(f"Only with {name}: {_count(gained)}", palette.COOL, "plus")),
            (lost, IllustrationKey(f"Only without {name}: {_count(lost)}", palette.DANGER, "minus")),
            (freer, IllustrationKey(f"More facings with it: {_count(freer)}", palette.TEXT, "turn_right")),
            (
                tighter,
                IllustrationKey(f"Fewer facings with it: {_count(tighter)}", palette.TEXT, "turn_left"),
            ),
        )
        legend = [key for cells, key in differences if cells] or [
            IllustrationKey(f"{name} changes no reach", palette.MUTED)
        ]
        return Illustration(
            items, (IllustrationKey(f"Either way: {_count(shared)}", palette.TEXT, "hex"), *legend)
        )

    def _poses(self, state: AnimalState, unit_id: str, option: str, on: bool) -> dict[Cell, set[int]]:
        switched = replace(state, options=state.options.model_copy(update={option: on}))
        reach = self.presenter.rules.reach(switched, unit_id)
        return {cell: {facing for facing, _ in reach.ends(cell)} for cell in reach.cells}

    def own_overlays(self, state: AnimalState, step: ScriptStep) -> list[Item]:
        arcs = [item for unit_id in step.arcs for item in self._arcs(state, unit_id)]
        return [*(self._speeds(state, step.speeds) if step.speeds else ()), *arcs]

    def _speeds(self, state: AnimalState, unit_id: str) -> list[Item]:
        """Each speed shades only what it adds to the slower ones, and is named as far ahead as it gets."""
        rules, layout, animal = self.presenter.rules, self.presenter.ground.layout, state.unit(unit_id)
        horizon = towards(layout.centre(animal.at), layout.heading(animal.facing), 1e6)
        items: list[Item] = []
        slower = {animal.at}
        speeds = sorted(rules.modes(state, unit_id), key=lambda speed: speed[1])
        for (name, _, refusal), colour in zip(speeds, cycle(highlights.SPEED_COLOURS)):
            if not refusal and (added := set(rules.reach(state, unit_id, name).cells) - slower):
                furthest = min(map(layout.centre, added), key=lambda centre: math.dist(centre, horizon))
                items += [
                    highlights.cells(layout, added, colour, 0.4),
                    Tag(furthest, title(name), colour=colour),
                ]
                slower |= added
        return items

    def _arcs(self, state: AnimalState, unit_id: str) -> list[Item]:
        """Named in a cell where nobody stands, the middle one if possible."""
        animal, taken = state.unit(unit_id), {other.at for other in state.animals}
        items = [item for item in self.presenter.arcs(state, unit_id) if not isinstance(item, Tag)]
        arcs = self.presenter.rules.arcs(animal.at, animal.facing)
        for arc, name, colour in zip(arcs, ("Ahead", "Behind"), (palette.COOL, palette.TEXT), strict=True):
            if free := [cell for cell in (arc[1], arc[0], arc[2]) if cell not in taken]:
                items.append(Tag(self.presenter.ground.pixel(free[0]), name, colour=colour, size=14))
        return items

    def trails(self, events: Iterable[Event], colour: str = palette.ACCENT) -> list[Item]:
        moves = [event for event in events if event.facings]
        turns = (self._rotations(list(zip(it.path, it.facings, strict=True)), colour) for it in moves)
        return [*super().trails(moves, colour), *chain(*turns)]

    def _rotations(self, poses: Sequence[tuple[Point, int]], colour: str) -> list[Item]:
        """A line cannot show them, so each cell that was turned in says which way and how often."""
        ground, counts = self.presenter.ground, Counter[tuple[Point, bool]]()
        for (cell, facing), (_, after) in pairwise(poses):
            if after != facing:
                counts[cell, after == ground.grid.turned(facing, 1)] += 1
        tags: list[Item] = []
        for (cell, right), count in counts.items():
            (x, y), away = ground.pixel(cell), 0.36 * min(ground.layout.size)
            corner = x + (away if right else -away), y - away
            tags.append(
                Tag(corner, f"×{count}" * (count > 1), "turn_right" if right else "turn_left", colour)
            )
        return tags

    def refused(self, state: AnimalState, action: str) -> list[Item]:
        with suppress(BadCall):  # The referee's actions have no picture, nor has an unknown unit.
            match tried := self.presenter.rules.parse(action):
                case Move():
                    poses = self._traced(state.unit(tried.unit), tried.letters)
                    way = self.refused_path(state, tried.unit, (cell for cell, _ in poses))
                    return [*way, *self._rotations(poses, palette.DANGER)]
                case Attack():
                    return self.refused_path(state, tried.unit, [state.unit(tried.target).at])
            return self.refused_path(state, tried.unit)
        return []

    def _traced(self, animal: Animal, move: str) -> list[tuple[Cell, int]]:
        """Where the letters lead, with no regard for the rules."""
        grid, poses = self.presenter.ground.grid, [(animal.at, animal.facing)]
        for letter in move:
            cell, facing = poses[-1]
            if letter in "LR":
                poses.append((cell, grid.turned(facing, 1 if letter == "R" else -1)))
            else:
                poses.append(
                    (grid.neighbour(cell, grid.opposite(facing) if letter == "B" else facing), facing)
                )
        return poses

    def target(self, spot: Point, within: float) -> list[Item]:
        layout, (x, y) = self.presenter.ground.layout, map(round, spot)
        span = range(-min(int(within), 20), min(int(within), 20) + 1)
        square = ((x + dx, y + dy) for dx in span for dy in span)
        near = {cell for cell in square if layout.grid.distance(cell, (x, y)) <= within}
        return [highlights.cells(layout, near, palette.GOOD, 0.3, dashed=True), *super().target(spot, within)]


def _count(cells: Collection[Cell]) -> str:
    return f"{len(cells)} cell{'s' * (len(cells) != 1)}"
