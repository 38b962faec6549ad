"""The gestures that move a base: point, pin and confirm, with any waypoints on the way."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import shapely

from game.core.events import Refusal
from game.core.phrases import percent, title
from game.geometry.plane import Point, bearing, cut
from game.movement.table.judge import Route
from game.movement.table.planner import RoutePlanner
from game.rulesets.infantry.rule_ids import DISTANCE
from game.rulesets.infantry.state import InfantryState, Squad
from game.rulesets.infantry.view.presenter import TablePresenter
from game.rulesets.infantry.view.unit_planner import RouteOffer, TableUnitPlanner
from game.rulesets.infantry.wording import count
from game.view import palette
from game.view.overlay import Circle, Item, Line, Tag
from game.view.panel import Choice
from game.view.tool import Pointer, Tip, Tool

_SHORTEST_SNAP = 0.3
"""Centimetres: a shorter route to a refused goal is not pinned, so a stray double click costs no move."""
_CLICK_MARGIN = 9
"""Points: a click this near to a route is on the route."""
ROUTE_TAG = "route "
"""The start of the tag of a route's button."""


class MoveTool(Tool):
    """Plans a squad's move. A first click pins a route, and a second takes it.

    A squad that has not declared yet takes the slowest mode that gets there.
    """

    def __init__(
        self,
        presenter: TablePresenter,
        state: InfantryState,
        squad: Squad,
        act: Callable[..., object],
        refuse: Callable[[Refusal | None], object],
    ) -> None:
        self._presenter, self._state, self._squad = presenter, state, squad
        self._act, self._refuse = act, refuse
        self._unit_planner = TableUnitPlanner(presenter)
        self._declared = state.active == squad.id
        self._dragging = False
        self.highlighted: int | None = None
        """The route whose button is under the pointer."""
        self._set_waypoints(())

    def _set_waypoints(self, waypoints: tuple[Point, ...]) -> None:
        self.waypoints = waypoints
        self._modes = self._modes_through(waypoints)
        self.pinned: RouteOffer | None = None
        self._last: RouteOffer | None = None

    def _modes_through(self, waypoints: tuple[Point, ...]) -> list[str]:
        """The modes in which the squad gets through some waypoints, slowest first."""
        modes = self._unit_planner.modes(self._state, self._squad.id)
        return [mode for mode in modes if not self._planner_for(mode, waypoints).refusal]

    def _planner_for(self, mode: str, waypoints: tuple[Point, ...]) -> RoutePlanner:
        return self._presenter.rules.planner(self._state, self._squad.id, mode, waypoints)

    @property
    def mode(self) -> str:
        """The mode of the route on show. With none, it is the squad's usual one if that will do."""
        if offer := self._shown():
            return offer.mode
        usual = self._presenter.rules.mode_for(self._state, self._squad, None)
        return usual if usual in self._modes and not self.waypoints else self._modes[0]

    @property
    def planner(self) -> RoutePlanner:
        return self._planner_for(self.mode, self.waypoints)

    @property
    def begun(self) -> bool:
        """Whether there is anything to cancel."""
        return bool(self.waypoints or self.pinned or self._dragging)

    def _offer(self, pointer: Pointer) -> RouteOffer:
        """The routes to the pointer or, if there is none, to the nearest place that can be reached."""
        x, y = self._presenter.ground.locate(pointer.at)
        goal = round(x, 2), round(y, 2)
        if not self._last or self._last.goal != goal:
            self._last = self._unit_planner.offer(
                self._state, self._squad.id, goal, self._modes, self.waypoints
            )
        return self._last

    def _route_at(self, pointer: Pointer | None) -> Route | None:
        """The pinned route that a click would take. At the goal, that is the safer one."""
        if not self.pinned or not pointer:
            return None
        ground, routes = self._presenter.ground, self.pinned.routes
        at, near = ground.locate(pointer.at), _CLICK_MARGIN * pointer.point / ground.pixels_per_cm
        if (
            math.dist(at, routes[0].path[-1]) <= max(self._squad.radius, near)
            or math.dist(at, self.pinned.goal) <= near
        ):
            return routes[-1]
        away = {route: shapely.LineString(route.path).distance(shapely.Point(at)) for route in routes}
        nearest = min(routes, key=away.__getitem__)
        return nearest if len(routes) > 1 and away[nearest] <= near else None

    # Gestures

    def takes(self, pointer: Pointer) -> bool:
        """Whether a click belongs to the move, even if it is on a base."""
        return pointer.ctrl or self._route_at(pointer) is not None

    def click(self, pointer: Pointer) -> None:
        if pointer.ctrl:
            self.waypoint(pointer)
        elif route := self._route_at(pointer):
            self._commit(route)
        else:
            self._pin(pointer)

    def _pin(self, pointer: Pointer) -> None:
        """Pins the routes to the pointer. Stopping at the limit is no fault, so that is not reported."""
        offer = self._offer(pointer)
        shortest = _SHORTEST_SNAP if offer.refusal else 0
        self.pinned = offer if offer.routes and offer.routes[0].length > shortest else None
        stops_at_the_limit = self.pinned and offer.refusal and offer.refusal.rule == DISTANCE
        self._refuse(None if stops_at_the_limit else offer.refusal)

    def pin_offer(self, offer: RouteOffer) -> None:
        """Pins routes that were planned elsewhere, in place of any waypoints."""
        self._set_waypoints(())
        self.pinned = offer

    def _commit(self, route: Route) -> None:
        declaration = self._unit_planner.declaration(self._state, self._squad.id, self.mode)
        self._act(*declaration, self._presenter.rules.move_text(self._squad.id, route))

    def grab(self, pointer: Pointer) -> bool:
        self._dragging = self._presenter.unit_at(self._state, pointer.at) == self._squad.id
        self.pinned = None if self._dragging else self.pinned
        return self._dragging

    def drop(self, pointer: Pointer) -> None:
        if self._dragging:
            self._dragging = False
            self._pin(pointer)

    def waypoint(self, pointer: Pointer) -> None:
        """Adds a waypoint. It may lie where a move cannot end, such as on a friend or a hedge."""
        waypoints = (*self.waypoints, self._offer(pointer).goal)
        refusal = (
            None if self._modes_through(waypoints) else self._planner_for(self._modes[-1], waypoints).refusal
        )
        self._refuse(refusal)
        if not refusal:
            self._set_waypoints(waypoints)

    def _bend_at_pin(self) -> None:
        if self.pinned:
            self._set_waypoints(
                (*self.waypoints, *self.pinned.routes[-1].path[len(self.planner.so_far.path) :])
            )

    def cancel(self) -> bool:
        begun = self.begun
        if self.pinned or self._dragging:
            self.pinned, self._dragging = None, False
        elif self.waypoints:
            self._set_waypoints(())
        return begun

    # What is shown

    def _shown(self) -> RouteOffer | None:
        if self.pinned or not self.pointer:
            return self.pinned
        on_a_base = self._presenter.unit_at(self._state, self.pointer.at) and not self._dragging
        return None if on_a_base else self._offer(self.pointer)

    def _route_so_far(self) -> tuple[Route, ...]:
        return (self.planner.so_far,) if self.waypoints else ()

    def overlay(self) -> list[Item]:
        return self.routes_overlay(self._shown())

    def routes_overlay(self, offer: RouteOffer | None) -> list[Item]:
        """An offer's routes or, with none, the route through the waypoints."""
        pixel = self._presenter.ground.pixel
        routes = offer.routes if offer and offer.routes else self._route_so_far()
        if not routes:
            return []
        by_button = routes[self.highlighted % len(routes)] if self.highlighted is not None else None
        chosen = by_button or self._route_at(self.pointer) or routes[-1]
        token = self._presenter.token(self._state, self._squad)
        end = pixel(chosen.path[-1])
        items: list[Item] = [replace(token, at=end, ghost=True, halo=palette.ACCENT if self.pinned else None)]
        items += self._presenter.cover_beside(self._squad, chosen.path[-1])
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
        mode = "" if self._declared else f"{title(offer.mode if offer else self.mode)} · "
        for row, route in enumerate(routes):
            beside, offset = (end[0], end[1] + side * token.radius), (0, side * (18 + 24 * row))
            items.append(
                Tag(beside, mode + self._describe(route), "", palette.ACCENT, offset, route is chosen)
            )
        return items

    def _describe(self, route: Route) -> str:
        tests = f"{count(len(route.tests), 'test')} · {percent(route.chance)}" if route.tests else "no test"
        return f"{self._presenter.distance(route.length)} · {tests}"

    def tip(self) -> Tip | None:
        offer = None if self.pinned else self._shown()
        if not offer or not offer.refusal or (offer.refusal.rule == DISTANCE and offer.routes):
            return None
        return Tip(offer.refusal.text, rule=offer.refusal.rule, clearance=46)

    def hint(self) -> str:
        if self.pinned:
            may_shoot = (
                not self._state.fired and self._presenter.rules.setup.modes[self.mode].shooting != "none"
            )
            again = (
                "Click again to move, or an enemy to shoot from there" if may_shoot else "Click again to move"
            )
            return "" if len(self.pinned.routes) > 1 else again
        if self.waypoints:
            return f"{self._presenter.distance(self.planner.left)} left"
        if not self._declared:
            return f"Click where {self._squad.name} goes, or declare its mode"
        return f"{title(self.mode)}: click where to go. Ctrl+click bends the route"

    def bar(self) -> list[Choice]:
        choices = []
        if self.pinned:
            choices.append(
                Choice("Bend here", self._bend_at_pin, "Make the pinned spot a waypoint.", "b", "pin")
            )
        if self.waypoints:
            take_back = partial(self._set_waypoints, self.waypoints[:-1])
            choices.append(Choice("", take_back, "Take one waypoint back", "backspace", "erase"))
        routes = self.pinned.routes if self.pinned else self._route_so_far()
        for index, route in enumerate(routes):
            label, value = "Move", ""
            if len(routes) > 1:
                label = ("Cross", "Go round")[index]
                value = f"{self._presenter.distance(route.length)}, {percent(route.chance)}"
            safest, take = route is routes[-1], partial(self._commit, route)
            key = "enter" if safest else ""
            choices.append(
                Choice(label, take, key=key, value=value, primary=safest, tag=f"{ROUTE_TAG}{index}")
            )
        return choices
