"""Shows an action's events over time. The state has already changed, so this decides nothing."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from game.core.events import Event, Roll
from game.core.ground import Board, Ground
from game.core.secrets.support import AMBUSH
from game.geometry.plane import Point, between, shifted
from game.view import palette
from game.view.overlay import Circle, Item, Line, Tag, Token

TUMBLE = 0.35
"""Seconds for which a die rolls before it shows its face."""
_NEXT_DIE, _READING, _LINGER, _FLOAT, _LONGEST_GLIDE = 0.2, 0.45, 3.5, 1.3, 1.8
_SPRING = 0.8
"""Seconds for which play stands still when an ambush is sprung."""


@dataclass(frozen=True)
class _Beat:
    """The stretch of time in which one event is shown: first its move, then its dice."""

    event: Event
    start: float
    arrived: float
    end: float
    stops: tuple[float, ...]
    """When the unit reaches each point of its path."""


class ActionAnimation:
    """Time runs from 0 at the start of the action, in seconds at normal speed.

    Events that have a unit in common follow each other. Others overlap, so that a group moves as one.
    """

    def __init__(
        self, ground: Ground, before: Sequence[Token], events: Sequence[Event], after: Sequence[Token] = ()
    ) -> None:
        """A token that is only in `after` was unknown, and appears with the first event that names it."""
        self._ground = ground
        self._before = {token.id: token for token in before}
        self._tokens = {token.id: token for token in after} | self._before
        self._beats: list[_Beat] = []
        self.duration = 0.0
        """Until then, tokens are drawn from here; afterwards only dice and callouts linger."""
        busy_until: dict[str, float] = {}
        for event in events:
            parties = [party for party in (event.unit, event.target) if party]
            start = max(busy_until.get(party, 0) for party in parties) if event.unit else self.duration
            stops = self._stops(event, start)
            arrived = stops[-1] if stops else start
            rolling = TUMBLE + _NEXT_DIE * min(len(event.rolls) - 1, 6) + _READING if event.rolls else 0
            if event.rule == AMBUSH:
                rolling = _SPRING
            self._beats.append(_Beat(event, start, arrived, arrived + rolling, stops))
            busy_until |= dict.fromkeys(parties, arrived + rolling)
            self.duration = max(self.duration, arrived + rolling)
        floating = any(event.callout for event in events)
        self.moving_until = self.duration + _FLOAT if floating else self.duration
        self.end = self.duration + _LINGER if any(event.rolls for event in events) else self.moving_until

    @cached_property
    def focus(self) -> Point:
        """Where the last roll has its effect."""
        rolled = [beat.event for beat in self._beats if beat.event.rolls]
        return (rolled and self._where(rolled[-1].target or rolled[-1].unit, self.duration)) or (0, 0)

    def _stops(self, event: Event, start: float) -> tuple[float, ...]:
        if event.unit not in self._tokens or len(event.path) < 2:
            return ()
        radius, pixels = self._tokens[event.unit].radius, map(self._ground.pixel, event.path)
        legs = [math.dist(a, b) / radius * 0.085 if a != b else 0.11 for a, b in pairwise(pixels)]
        speed_up, stops = min(1, _LONGEST_GLIDE / sum(legs)), [start]
        for leg in legs:
            stops.append(stops[-1] + leg * speed_up)
        return tuple(stops)

    def tokens(self, time: float) -> list[Token]:
        tokens = dict(self._before)
        for beat in self._beats:
            event = beat.event
            if beat.start > time:
                continue
            for party in (event.unit, event.target):
                if party in self._tokens:
                    tokens.setdefault(party, self._tokens[party])
            if event.unit not in tokens:
                continue
            token = self._moved(tokens[event.unit], beat, time) if beat.stops else tokens[event.unit]
            if event.rule == AMBUSH and time < beat.end:
                leap = math.sin(math.pi * min(2 * (time - beat.start) / _SPRING, 1))
                token = replace(token, halo=palette.DANGER, lift=0.6 * leap, hidden=False)
            if event.rolls and event.target in tokens and token.heading is not None:
                lunge = math.sin(math.pi * min(max(time - beat.arrived, 0) / TUMBLE, 1))
                token = replace(token, at=between(token.at, tokens[event.target].at, 0.35 * lunge))
            # Re-inserted, so that the mover is drawn over those that it passes.
            del tokens[token.id]
            tokens[token.id] = token
        return list(tokens.values())

    def _moved(self, token: Token, beat: _Beat, time: float) -> Token:
        leg = min(sum(stop <= time for stop in beat.stops), len(beat.stops) - 1)
        start, end = beat.stops[leg - 1 : leg + 1]
        share = min((time - start) / max(end - start, 1e-9), 1)
        a, b = map(self._ground.pixel, beat.event.path[leg - 1 : leg + 1])
        bounce = {"hop": 0.55, "fly": 0.2, "walk": 0.06}.get(token.gait, 0) if a != b and share < 1 else 0
        token = replace(
            token, at=shifted(between(a, b, share), token.shift), lift=bounce * math.sin(math.pi * share)
        )
        if beat.event.facings and isinstance(self._ground, Board):
            first, last = map(self._ground.layout.heading, beat.event.facings[leg - 1 : leg + 1])
            token = replace(token, heading=first + math.remainder(last - first, math.tau) * share)
        return token

    def effects(self, time: float) -> list[Item]:
        """Lines of fire, and callouts that float up."""
        items: list[Item] = []
        for beat in self._beats:
            event, age = beat.event, (time - beat.end) / _FLOAT
            if event.rule == AMBUSH:
                items += self._ambush(beat, time)
                continue
            if beat.arrived <= time < beat.end and event.target and not isinstance(self._ground, Board):
                ends = self._where(event.unit, time), self._where(event.target, time)
                items += (
                    [Line((ends[0], ends[1]), palette.DANGER, 2.5, True, True)] if ends[0] and ends[1] else []
                )
            if event.callout and 0 <= age < 1 and (at := self._where(event.target or event.unit, beat.end)):
                hurt = event.callout[0] in "-−"
                queue = sum(
                    other.end == beat.end and bool(other.event.callout)
                    for other in self._beats[: self._beats.index(beat)]
                )
                rise, fade = (0, -26 - 30 * age - 26 * queue), min(1, 4 * (1 - age))
                colour = palette.DANGER if hurt else palette.CREAM
                items.append(
                    Tag(
                        at,
                        f"−{event.callout[1:]}" if hurt else event.callout,
                        "",
                        colour,
                        rise,
                        True,
                        15,
                        fade,
                    )
                )
        return items

    def _ambush(self, beat: _Beat, time: float) -> list[Item]:
        """A ring that spreads from the ambusher, under a callout."""
        since, token = time - beat.start, self._tokens.get(beat.event.unit or "")
        if not token or not 0 <= since < _SPRING + _FLOAT:
            return []
        above, fade = (token.at[0], token.at[1] - token.radius), min(1, 4 * (_SPRING + _FLOAT - since))
        items: list[Item] = [
            Tag(above, beat.event.callout, "alert", palette.DANGER, (0, -34), True, 18, fade)
        ]
        if (share := since / _SPRING) < 1:
            radius = token.radius * (1.2 + 3 * math.sqrt(share))
            items.append(Circle(token.at, radius, palette.DANGER, 0.4 * (1 - share), 6 * (1 - share)))
        return items

    def _where(self, unit_id: str | None, time: float) -> Point | None:
        return next((token.at for token in self.tokens(time) if token.id == unit_id), None)

    def dice(self, time: float) -> list[tuple[Roll, float]]:
        """Each die that has been thrown, with the seconds since."""
        thrown = (
            (roll, time - beat.arrived - _NEXT_DIE * min(index, 6))
            for beat in self._beats
            for index, roll in enumerate(beat.event.rolls)
        )
        return [(roll, age) for roll, age in thrown if age >= 0] if time < self.end else []
