"""The overlays of a demo's step on a table."""

from contextlib import suppress
from dataclasses import replace

import shapely
from shapely.geometry.base import BaseGeometry

from game.content.demo_script import ScriptStep
from game.core.phrases import percent, title
from game.core.problems import BadCall
from game.geometry.plane import Point, between
from game.movement.table.judge import Route
from game.rulesets.infantry.actions import Fire, SquadMove
from game.rulesets.infantry.state import InfantryState
from game.rulesets.infantry.view.presenter import TablePresenter
from game.rulesets.infantry.wording import count
from game.view import palette
from game.view.demo.illustrator import Illustration, IllustrationKey, Illustrator
from game.view.overlay import Area, Circle, Item, Line, Tag

_SLIVER = 0.5
"""Square centimetres. Regions are drawn coarsely, so less than this is no real difference."""


class TableIllustrator(Illustrator[InfantryState, TablePresenter]):
    """Draws the regions, routes and shots that a demo asks for."""

    def option_name(self, name: str) -> str:
        return title(name)

    def reach(
        self, state: InfantryState, unit_id: str, mode: str | None, compare: str | None
    ) -> Illustration:
        rules = self.presenter.rules
        if not compare:
            planner = rules.planner(state, unit_id, mode)
            tested = planner.regions()[1].area > _SLIVER
            legend = (
                IllustrationKey("No test", palette.TEXT, "check"),
                IllustrationKey("Hatched: needs a test", palette.ACCENT, "die"),
            )
            return Illustration(tuple(self.presenter.regions(planner)), legend if tested else ())
        mode = self.mode_shown(state, unit_id, mode)
        first, second = (self._region(state, unit_id, name) for name in (mode, compare))
        parts = (
            (first & second, IllustrationKey("Either way", palette.TEXT, "check"), 0.26, False),
            (
                second - first,
                IllustrationKey(f"Only with {title(compare)}", palette.COOL, "plus"),
                0.4,
                False,
            ),
            (
                first - second,
                IllustrationKey(f"Hatched: only with {title(mode)}", palette.DANGER, "minus"),
                0.2,
                True,
            ),
        )
        shown = [part for part in parts if part[0].area > _SLIVER]
        areas = (
            Area(self.presenter.rings(area), key.colour, fill, dashed=key.icon == "plus", hatched=hatched)
            for area, key, fill, hatched in shown
        )
        return Illustration(tuple(areas), tuple(part[1] for part in shown))

    def mode_shown(self, state: InfantryState, unit_id: str, mode: str | None) -> str:
        return self.presenter.rules.mode_for(state, state.unit(unit_id), mode)

    def _region(self, state: InfantryState, unit_id: str, mode: str) -> BaseGeometry:
        """Where a move could end in a fresh turn, since a squad that has declared has only one mode."""
        fresh = replace(state, active=None, moved=False)
        # The margin closes the seam between the clear and the tested part.
        return shapely.union_all(self.presenter.rules.planner(fresh, unit_id, mode).regions()).buffer(0.03)

    def own_overlays(self, state: InfantryState, step: ScriptStep) -> list[Item]:
        items = self._shot(state, *step.shot, step.mode) if step.shot else []
        if step.reach and step.route_to:
            routes = self.presenter.rules.planner(state, step.reach, step.mode).routes(step.route_to)
            items += [item for row, route in enumerate(routes) for item in self._route(route, row)]
        return items

    def _route(self, route: Route, row: int) -> list[Item]:
        points = tuple(map(self.presenter.ground.pixel, route.path))
        tests = f"{count(len(route.tests), 'test')}, {percent(route.chance)}" if route.tests else "no test"
        colour = palette.ACCENT if route.tests else palette.WHITE
        words = f"{self.presenter.distance(route.length)}: {tests}"
        return [
            Line(points, colour, 4, dashed=bool(route.tests), arrow=True),
            *(Tag(self.presenter.ground.pixel(test.at), icon="die", colour=colour) for test in route.tests),
            Tag(points[-1], words, "", colour, (0, 26 + 28 * row), size=14),
        ]

    def _shot(self, state: InfantryState, unit_id: str, target_id: str, mode: str | None) -> list[Item]:
        shot, pixel = self.presenter.rules.shot(state, unit_id, target_id, mode), self.presenter.ground.pixel
        start, end = pixel(state.unit(unit_id).at), pixel(state.unit(target_id).at)
        if shot.blocked_at:
            block = pixel(shot.blocked_at)
            return [
                Line((start, block), palette.TEXT, 2.5),
                Line((block, end), palette.TEXT, 1.5, dashed=True),
                Tag(block, "No sight", "eye", palette.DANGER, solid=True),
            ]
        dice = "" if shot.refusal else f"{count(shot.dice, 'die', 'dice')}, "
        words = f"{self.presenter.distance(shot.distance)}: {dice}saves on {shot.save}+"
        return [
            Line((start, end), palette.DANGER, 2.5, dashed=True),
            Tag(between(start, end, 0.5), words, "target", size=14),
        ]

    def refused(self, state: InfantryState, action: str) -> list[Item]:
        with suppress(BadCall):  # The referee's actions have no picture, nor has an unknown unit.
            match tried := self.presenter.rules.parse(action):
                case SquadMove():
                    return self.refused_path(state, tried.unit, map(self._on_table, tried.waypoints))
                case Fire():
                    return self.refused_path(state, tried.unit, [state.unit(tried.target).at])
            return self.refused_path(state, tried.unit)
        return []

    def _on_table(self, at: Point) -> Point:
        return min(max(at[0], 0), self.presenter.ground.width), min(
            max(at[1], 0), self.presenter.ground.height
        )

    def target(self, spot: Point, within: float) -> list[Item]:
        ground = self.presenter.ground
        zone = Circle(ground.pixel(spot), within * ground.pixels_per_cm, palette.GOOD, 0.3, 3, dashed=True)
        return [zone, *super().target(spot, within)]
