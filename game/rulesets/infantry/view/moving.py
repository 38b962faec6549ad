"""The gestures that move a base: point, pin and commit, by way of any waypoints."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import shapely

from game.core.events import Refusal
from game.geometry.plane import Point, bearing, cut
from game.movement.table.judge import Route
from game.movement.table.planner import RoutePlanner
from game.rulesets.infantry.rule_ids import DISTANCE
from game.rulesets.infantry.state import InfantryState, Squad
from game.rulesets.infantry.view.presenter import TablePresenter
from game.view import palette
from game.view.overlay import Circle, Item, Line, Tag
from game.view.panel import Choice
from game.view.presenter import percent, title
from game.view.tool import Pointer, Tip, Tool

_SHORT = 0.3
"""Centimetres: a move that is shorter is not worth spending the turn on by a stray double click."""
_NEAR = 9
"""Points from a route within which a click is on it."""


@dataclass(frozen=True)
class Offer:
    """The routes to a goal. If the goal itself is refused, they stop short of it."""

    goal: Point
    routes: tuple[Route, ...]
    refusal: Refusal | None


class Moving(Tool):
    def __init__(
        self,
        presenter: TablePresenter,
        state: InfantryState,
        squad: Squad,
        act: Callable[[str], object],
        refuse: Callable[[Refusal | None], object],
    ) -> None:
        self._presenter, self._state, self._squad, self._act, self._refuse = (
            presenter,
            state,
            squad,
            act,
            refuse,
        )
        self._dragging = False
        self.highlighted: int | None = None
        """The route whose button is under the pointer."""
        self._bend(())

    def _bend(self, waypoints: tuple[Point, ...]) -> None:
        self.waypoints = waypoints
        self.planner: RoutePlanner = self._presenter.rules.planner(
            self._state, self._squad.id, waypoints=waypoints
        )
        self._pinned: Offer | None = None
        self._last: Offer | None = None

    @property
    def begun(self) -> bool:
        return bool(self.waypoints or self._pinned or self._dragging)

    def _offer(self, pointer: Pointer) -> Offer:
        x, y = self._presenter.ground.locate(pointer.at)
        goal = round(x, 2), round(y, 2)
        if not self._last or self._last.goal != goal:
            routes, refusal = self.planner.routes(goal), None
            if not routes:
                nearest, refusal = self.planner.nearest(goal), self.planner.why_not(goal)
                if (
                    refusal.rule == DISTANCE
                    and (nearest.length if nearest else 0) < self.planner.budget - _SHORT
                ):
                    # Something stops it before the limit does, and that is the reason to give.
                    refusal = self.planner.why_not(
                        cut([self.planner.so_far.path[-1], goal], self.planner.left - _SHORT)[-1]
                    )
                routes = (self.planner.routes(nearest.path[-1]) or [nearest]) if nearest else []
            self._last = Offer(goal, tuple(routes), refusal)
        return self._last

    def _route_at(self, pointer: Pointer | None) -> Route | None:
        """The pinned route that a click would take. At the goal, that is the safer one."""
        if not self._pinned or not pointer:
            return None
        ground, routes = self._presenter.ground, self._pinned.routes
        at, near = ground.locate(pointer.at), _NEAR * pointer.point / ground.pixels_per_cm
        if (
            math.dist(at, routes[0].path[-1]) <= max(self._squad.radius, near)
            or math.dist(at, self._pinned.goal) <= near
        ):
            return routes[-1]
        away = {route: shapely.LineString(route.path).distance(shapely.Point(at)) for route in routes}
        nearest = min(routes, key=away.__getitem__)
        return nearest if len(routes) > 1 and away[nearest] <= near else None

    # Gestures

    def takes(self, pointer: Pointer) -> bool:
        return pointer.ctrl or self._route_at(pointer) is not None

    def click(self, pointer: Pointer) -> None:
        if pointer.ctrl:
            self.waypoint(pointer)
        elif route := self._route_at(pointer):
            self._commit(route)
        else:
            self._pin(pointer)

    def _pin(self, pointer: Pointer) -> None:
        offer = self._offer(pointer)
        self._pinned = (
            offer if offer.routes and offer.routes[0].length > _SHORT * bool(offer.refusal) else None
        )
        self._refuse(
            offer.refusal if offer.refusal and (offer.refusal.rule != DISTANCE or not self._pinned) else None
        )

    def _commit(self, route: Route) -> None:
        self._act(self._presenter.rules.move_text(self._squad.id, route))

    def grab(self, pointer: Pointer) -> bool:
        self._dragging = self._presenter.unit_at(self._state, pointer.at) == self._squad.id
        self._pinned = None if self._dragging else self._pinned
        return self._dragging

    def drop(self, pointer: Pointer) -> None:
        if self._dragging:
            self._dragging = False
            self._pin(pointer)

    def waypoint(self, pointer: Pointer) -> None:
        """It may lie where a move cannot end, such as on a friend or a hedge."""
        waypoints = (*self.waypoints, self._offer(pointer).goal)
        refusal = self._presenter.rules.planner(self._state, self._squad.id, waypoints=waypoints).refusal
        self._refuse(refusal)
        if not refusal:
            self._bend(waypoints)

    def _bend_at_pin(self) -> None:
        if self._pinned:
            self._bend((*self.waypoints, *self._pinned.routes[-1].path[len(self.planner.so_far.path) :]))

    def cancel(self) -> bool:
        begun = self.begun
        if self._pinned or self._dragging:
            self._pinned, self._dragging = None, False
        elif self.waypoints:
            self._bend(())
        return begun

    # What is shown

    def _shown(self) -> Offer | None:
        if self._pinned or not self.pointer:
            return self._pinned
        on_a_base = self._presenter.unit_at(self._state, self.pointer.at) and not self._dragging
        return None if on_a_base else self._offer(self.pointer)

    def overlay(self) -> list[Item]:
        offer, pixel = self._shown(), self._presenter.ground.pixel
        routes = offer.routes if offer and offer.routes else (self.planner.so_far,) * bool(self.waypoints)
        if not routes:
            return []
        by_button = routes[self.highlighted % len(routes)] if self.highlighted is not None else None
        chosen = by_button or self._route_at(self.pointer) or routes[-1]
        token = self._presenter.token(self._state, self._squad)
        end = pixel(chosen.path[-1])
        items: list[Item] = [
            replace(token, at=end, ghost=True, halo=palette.ACCENT if self._pinned else None)
        ]
        items += [Circle(pixel(point), token.radius / 4, palette.ACCENT, 1) for point in self.waypoints]
        for route in sorted(routes, key=lambda route: route is chosen):
            colour, width = (palette.ACCENT, 3.5) if route is chosen else (palette.TEXT, 2)
            items.append(Line(tuple(map(pixel, route.path)), colour, width, dashed=route is not chosen))
            for index, test in enumerate(route.tests):
                # On the obstacle itself, a radius beyond where the base touches it.
                on = pixel(cut(route.path, test.distance + self._squad.radius)[-1])
                items += self._presenter.traced(test.feature, palette.DANGER, 2)
                items.append(
                    Tag(on, percent(test.chance), "die", offset=(0, -18 - 22 * (index % 2)), size=12)
                )
        # The labels go on the side that the route does not come from.
        came_from_below = len(chosen.path) > 1 and math.sin(bearing(chosen.path[-1], chosen.path[-2])) > 0.5
        side = -1 if came_from_below else 1
        for row, route in enumerate(routes):
            beside, offset = (end[0], end[1] + side * token.radius), (0, side * (18 + 24 * row))
            items.append(Tag(beside, self._describe(route), "", palette.ACCENT, offset, route is chosen))
        return items

    def _describe(self, route: Route) -> str:
        count = len(route.tests)
        tests = f"{count} test{'s' * (count > 1)} · {percent(route.chance)}" if count else "no test"
        return f"{self._presenter.distance(route.length)} · {tests}"

    def tip(self) -> Tip | None:
        offer = None if self._pinned else self._shown()
        if not offer or not offer.refusal or (offer.refusal.rule == DISTANCE and offer.routes):
            return None
        return Tip(offer.refusal.text, rule=offer.refusal.rule, clearance=46)

    def hint(self) -> str:
        if self._pinned:
            return "" if len(self._pinned.routes) > 1 else "Click again to move"
        if self.waypoints:
            return f"{self._presenter.distance(self.planner.left)} left"
        return f"{title(self._squad.mode or '')}: click where to go. Ctrl+click bends the route"

    def bar(self) -> list[Choice]:
        so_far = [self.planner.so_far] * bool(self.waypoints)
        routes = self._pinned.routes if self._pinned else so_far
        choices = [
            Choice("Bend here", self._bend_at_pin, "Make the pinned spot a waypoint.", "b", "pin")
        ] * bool(self._pinned)
        if self.waypoints:
            choices.append(
                Choice(
                    "",
                    partial(self._bend, self.waypoints[:-1]),
                    "Take one waypoint back",
                    "backspace",
                    "erase",
                )
            )
        for index, route in enumerate(routes):
            last, label = route is routes[-1], "Move" if len(routes) == 1 else ("Cross", "Go round")[index]
            value = (
                f"{self._presenter.distance(route.length)}, {percent(route.chance)}"
                if len(routes) > 1
                else ""
            )
            choices.append(
                Choice(
                    label,
                    partial(self._commit, route),
                    key="enter" * last,
                    value=value,
                    primary=last,
                    tag=f"route {index}",
                )
            )
        return choices
