"""Follows a true action event by event, and works out what each side saw of it and knows afterwards."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.core.events import Event
from game.core.knowledge import WATCHERS
from game.core.ruleset import Accepted, AnyRules
from game.core.schema import NEUTRAL
from game.core.secrets import telling
from game.core.secrets.known import knowledge_of
from game.core.secrets.support import SIGHT, PathPoint
from game.core.secrets.viewer import Viewer
from game.core.state import AnyState, Piece

_EXPLORE_EVERY = 10
"""Between waypoints, ground is explored from every so many of the points at which sight is tested."""


def witnessed(
    rules: AnyRules, before: AnyState, result: Accepted[AnyState], by_unit: bool
) -> Accepted[AnyState]:
    """The result with each side's knowledge brought up to date, and the events that each side is told."""
    if not before.has_secrets and not result.state.has_secrets:
        return result
    witness = _Witness(rules, before, result.state)
    if by_unit:
        for event in result.events:
            witness.follow(event)
        witness.end_hiding()
        arrived = any(unit.waiting and result.state.unit(unit.id).in_play for unit in before.units)
        witness.look_around(everywhere=arrived or before.obstacles_off != result.state.obstacles_off)
        witness.tell_all(witness.discoveries)
    else:
        # The referee's sentences speak of the state afterwards.
        witness.look_around(everywhere=True)
        witness.tell_all(result.events)
    return witness.result((*result.events, *witness.discoveries))


def with_first_knowledge(rules: AnyRules, state: AnyState) -> AnyState:
    """The opening state, with what each side sees from where it starts."""
    if not state.has_secrets:
        return state
    witness = _Witness(rules, state, state)
    for viewer in witness.viewers:
        viewer.unknown = {unit.id for unit in state.units if unit.side != viewer.side}
        if not state.limits_sight:
            viewer.unknown &= witness.hidden
    witness.look_around(everywhere=True)
    return witness.result(()).state


class _Witness:
    def __init__(self, rules: AnyRules, before: AnyState, after: AnyState) -> None:
        self._rules, self._support = rules, rules.secret_support
        self._before, self._after = before, after
        self._units = {unit.id: unit for unit in before.units}
        """Each unit where it stands at this point of the action."""
        self.hidden = {unit.id for unit in after.units if unit.hidden}
        self.discoveries: list[Event] = []
        names = dict.fromkeys([*(entry.side for entry in before.knowledge), *after.sides, *rules.setup.sides])
        # Rule sets leave `knowledge` alone, so `after` has the old one, with what the referee's brush did.
        self._sides = [Viewer.of(side, knowledge_of(after, side)) for side in names if side != WATCHERS]
        self._watchers = Viewer.of(WATCHERS, knowledge_of(after, WATCHERS))
        self.viewers = [*self._sides, self._watchers]
        playing = set(after.sides) - {NEUTRAL}
        self._players = [viewer for viewer in self._sides if viewer.side in playing] or self._sides
        """The sides whose shared knowledge is the watchers'."""

    # During the action

    def follow(self, event: Event) -> None:
        if event.path and event.unit in self._units:
            self._follow_move(event, self._units[event.unit])
            return
        if event.attack and event.unit in self._units and event.target in self._units:
            self._give_away(self._units[event.unit], self._units[event.target].side)
        self.tell_all([event])

    def tell_all(self, events: Iterable[Event]) -> None:
        for event in events:
            for viewer in self.viewers:
                if told := telling.retold(event, viewer.unknown):
                    viewer.told.append(told)

    def _give_away(self, attacker: Piece, attacked_side: str) -> None:
        self.hidden.discard(attacker.id)
        for viewer in self._sides:
            if viewer.side == attacked_side != attacker.side:
                viewer.exposed.add(attacker.id)
            if self._notices(viewer, self._units.values(), [attacker])[0]:
                viewer.gain(attacker.id)
        if all(attacker.id not in viewer.unknown for viewer in self._players):
            self._watchers.gain(attacker.id)

    def _follow_move(self, event: Event, start: Piece) -> None:
        points = self._support.path_points(event.path, event.facings)
        # The unit after the action tells how it moved, such as by stealth.
        moving = next((unit for unit in self._after.units if unit.id == start.id), start)
        steps = [start, *(self._support.placed(moving, point) for point in points[1:])]
        seen = {
            viewer.side: [
                start.id not in viewer.unknown,
                *self._notices(viewer, self._units.values(), steps[1:]),
            ]
            for viewer in self._sides
        }
        seen[WATCHERS] = [
            all(by) for by in zip(*(seen[viewer.side] for viewer in self._players), strict=True)
        ]
        for viewer in self.viewers:
            self._watch_move(viewer, event, points, steps, seen[viewer.side])
        self._units[start.id] = self._support.placed(start, points[-1])
        for viewer in self._sides:
            if viewer.side == start.side and self._after.limits_sight:
                self._look_on_the_way(viewer, points, steps)

    def _watch_move(
        self, viewer: Viewer, event: Event, points: list[PathPoint], steps: list[Piece], seen: list[bool]
    ) -> None:
        mover = steps[0]
        if not all(seen):
            viewer.missed.add(mover.id)
        viewer.told += telling.seen_stretches(mover, points, seen) if mover.id in viewer.missed else [event]
        if seen[-1]:
            viewer.gain(mover.id)
        elif any(seen):
            last = max(index for index, is_seen in enumerate(seen) if is_seen)
            viewer.lose(steps[last], self._before.round)

    def _look_on_the_way(self, viewer: Viewer, points: list[PathPoint], steps: list[Piece]) -> None:
        """The mover's side knows whatever the mover sees, until `look_around` leaves only marks of it."""
        in_fog = viewer.unknown - self.hidden
        unseen = [unit for unit in self._units.values() if unit.in_play and unit.id in in_fog]
        for unit, is_seen in zip(unseen, self._support.sees(self._after, steps, unseen), strict=True):
            if is_seen:
                viewer.gain(unit.id)
        if self._after.shroud:
            stops = enumerate(zip(points, steps, strict=True))
            self._explore(
                viewer, [step for n, (point, step) in stops if point.is_waypoint or n % _EXPLORE_EVERY == 0]
            )

    # After the action

    def end_hiding(self) -> None:
        """Discovers each hidden unit that an enemy sees from close by."""
        state, support = self._after, self._support
        in_play = [unit for unit in state.units if unit.in_play and unit.side != NEUTRAL]
        for unit in in_play:
            if unit.id in self.hidden:
                near = [
                    other
                    for other in in_play
                    if other.side != unit.side and support.is_close(state, unit, other)
                ]
                if near and support.sees(state, near, [unit])[0]:
                    self.hidden.discard(unit.id)
                    self.discoveries.append(Event.of(SIGHT, "{unit} is discovered.", unit, callout="Found"))

    def look_around(self, everywhere: bool) -> None:
        """Settles what each side knows. Ground is explored only by the movers, unless `everywhere`."""
        state = self._after
        acting = self._rules.to_act(state)
        same_turn = acting == self._rules.to_act(self._before)
        for viewer in self._sides:
            if state.round != self._before.round:
                viewer.exposed.clear()
            elif not same_turn:
                viewer.exposed.intersection_update(acting)
            self._settle(viewer, self._notices(viewer, state.units, state.units))
            self._search(viewer)
            if everywhere and state.shroud:
                self._explore(viewer, _lookers(state.units, viewer.side))
        shared = [all(unit.id not in viewer.unknown for viewer in self._players) for unit in state.units]
        self._settle(self._watchers, shared)
        if state.shroud:
            self._watchers.explored = self._players[0].explored
            for viewer in self._players[1:]:
                self._watchers.explored &= viewer.explored

    def _settle(self, viewer: Viewer, noticed: Sequence[bool]) -> None:
        for unit, is_noticed in zip(self._after.units, noticed, strict=True):
            earlier = self._units.get(unit.id)
            was_known = earlier is not None and unit.id not in viewer.unknown
            if unit.in_play or unit.side == viewer.side or not self._after.limits_sight:
                is_known = is_noticed
            elif unit.waiting:
                is_known = False
            else:
                is_known = was_known and unit.id not in self.hidden
            if is_known:
                viewer.gain(unit.id)
            elif earlier and was_known and earlier.in_play:
                viewer.lose(earlier, self._before.round)
            else:
                viewer.unknown.add(unit.id)

    def _search(self, viewer: Viewer) -> None:
        """Notes the marks that one of the side's units has just come up to."""
        stood = {unit.id: unit.at for unit in self._before.units}
        for unit in _lookers(self._after.units, viewer.side):
            if stood.get(unit.id) == unit.at:
                continue
            for mark in [mark for mark in viewer.last_seen.values() if not mark.searched]:
                if self._support.is_close(self._after, unit, self._support.placed(unit, PathPoint(mark.at))):
                    viewer.last_seen[mark.id] = replace(mark, searched=True)

    def result(self, events: tuple[Event, ...]) -> Accepted[AnyState]:
        state = self._after
        units = tuple(
            replace(unit, hidden=False) if unit.hidden and unit.id not in self.hidden else unit
            for unit in state.units
        )
        present = {unit.id for unit in units}
        for viewer in self.viewers:
            viewer.unknown &= present
        knowledge = tuple(viewer.knowledge() for viewer in self.viewers)
        told = tuple(
            (viewer.side, tuple(viewer.told)) for viewer in self.viewers if tuple(viewer.told) != events
        )
        return Accepted(replace(state, units=units, knowledge=knowledge), events, told)

    # Sight

    def _notices(self, viewer: Viewer, units: Iterable[Piece], targets: Sequence[Piece]) -> list[bool]:
        """For each target, whether the side knows it while its own units stand as they do in `units`."""
        sure = [
            target.side == viewer.side
            or (
                target.id not in self.hidden and (target.id in viewer.exposed or not self._after.limits_sight)
            )
            for target in targets
        ]
        doubtful = [n for n, target in enumerate(targets) if not sure[n] and target.id not in self.hidden]
        if doubtful:
            seen = self._support.sees(
                self._after, _lookers(units, viewer.side), [targets[n] for n in doubtful]
            )
            for n, is_seen in zip(doubtful, seen, strict=True):
                sure[n] = is_seen
        return sure

    def _explore(self, viewer: Viewer, lookers: Sequence[Piece]) -> None:
        viewer.explored = viewer.explored.painted(*self._support.ground_seen(self._after, lookers))


def _lookers(units: Iterable[Piece], side: str) -> list[Piece]:
    return [unit for unit in units if unit.side == side and unit.in_play]
