"""Plays a guest's window a game's updates with one of them mutated, with no socket.

The mutations keep a value's type more often than not, so that many of them get past the reader.
"""

import copy
import json
import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any
from unittest import mock

import pygame

from benchmarks.fuzz.runner import ODD_TEXT, scenarios
from benchmarks.fuzz.saves import mutate_json, slots
from game.app.application import App
from game.app.network.guest_scene import GuestScene
from game.app.router import Router
from game.app.settings import PassingSettings
from game.core.problems import BadCall
from game.core.schema import Drawing
from game.net import messages
from game.net.disclosure import SharedFiles
from game.net.feed import Feed
from game.net.guest import GuestConnection
from game.net.host_link import LinkStatus
from game.net.mirror import Mirror
from game.render.map import MapPainter
from game.session.company import Person
from game.session.game import Game
from game.session.host import Host
from game.session.requests import AskUndo, Draw, Ping, Request, Say, UseRealDice
from game.session.seat_view import SeatView
from game.session.seats import REFEREE, Seat

_MUTATIONS = 8
_ACTIONS = 12
_EDGES = (-(10**9), -1000, -1, 0, 1, 2, 7, 99, 999, 1000, 10**5, 10**9, 0.5, 1e-300)
_FRAME_SECONDS = (0.02, 0.1, 0.1)
_SPEED = 6
"""So that those few frames fall at different points of an animation."""


@dataclass(frozen=True)
class _Recording:
    mirror: Mirror
    """It has taken the scenario and no update."""
    updates: tuple[str, ...]


def play_in_a_window(chance: random.Random) -> None:
    recording = _recording(chance.randrange(len(scenarios())), chance.random() < 0.5, chance.random() < 0.3)
    mirror = copy_of(recording.mirror)
    damaged = chance.sample(range(len(recording.updates)), _MUTATIONS)
    window = None
    for index, text in enumerate(recording.updates[: max(damaged) + 1]):
        if index in damaged:
            _mutate(data := json.loads(text), chance)
            if view := view_after(copy_of(mirror), json.dumps(data)):
                before = mirror.view or view
                window = window or _Window(before)
                window.show(before, view)
        assert view_after(mirror, text), "an update was refused as the host sent it"


def view_after(mirror: Mirror, text: str) -> SeatView | None:
    """None if the text is refused, or is no update that completes a view."""
    with suppress(ValueError):
        if isinstance(update := messages.from_host(text), messages.Update):
            return mirror.take_update(update, len(text))
    return None


def copy_of(mirror: Mirror) -> Mirror:
    """A mirror that shares the other's map, which is slow to read."""
    other = Mirror()
    vars(other).update(
        {name: copy.copy(it) if isinstance(it, list | dict) else it for name, it in vars(mirror).items()}
    )
    return other


class _Window:
    """A guest's real scene on a surface, with a mock in place of its link."""

    def __init__(self, view: SeatView) -> None:
        pygame.display.init()
        with mock.patch("game.net.guest.HostLink") as link_class:
            self._link = link_class.return_value
            self._link.configure_mock(view=view, status=LinkStatus("connected"), next_game="")
            guest = GuestConnection(mock.Mock())
        self._app = App(PassingSettings(speed=_SPEED, auto_end=False), Router)
        self._scene = GuestScene(self._app, guest)
        self._app.push(self._scene)
        self._surface, self._now = pygame.Surface((1024, 640)), 0.0

    @mock.patch.object(MapPainter, "advance", lambda *_: [])  # The map's art is slow, and in no update.
    def show(self, before: SeatView, after: SeatView) -> None:
        """Jumps to one view, and draws the way from it to the next."""
        self._link.view = before
        self._scene.guest.latest()
        self._scene.client.change_seat()
        self._link.view = after
        for seconds in _FRAME_SECONDS:
            self._now += seconds
            self._app.draw(self._surface, self._now)
        self._scene.client.playback.skip()
        self._app.draw(self._surface, self._now)
        self._app.dialogs.clear()


def _mutate(data: dict[str, Any], chance: random.Random) -> None:
    if chance.random() < 0.25:
        mutate_json(data, chance)
        return
    places = [(parent, key) for parent, key in slots(data) if not isinstance(parent[key], dict | list)]
    texts = [parent[key] for parent, key in places if isinstance(parent[key], str)]
    parent, key = chance.choice(places)
    if isinstance(parent[key], bool):
        parent[key] = not parent[key]
    elif isinstance(parent[key], int | float):
        parent[key] = chance.choice(_EDGES)
    else:
        parent[key] = chance.choice(chance.choice((texts, ODD_TEXT, [None])))


@cache
def _recording(index: int, as_referee: bool, with_fog: bool) -> _Recording:
    """What a host sends to one seat, update by update, in a game that uses every field of a view."""
    host, files = Host(Game(scenarios()[index], seed=1)), SharedFiles()
    player = Seat.for_side(host.game.sides[0])
    seat = REFEREE if as_referee else player
    host.set_people((Person("Ann", player), Person("Rita", REFEREE)))
    feed, old, updates = Feed(files, as_referee), None, []
    for asker, request in _requests(host, player, with_fog, random.Random(index)):
        with suppress(BadCall):  # A table has no paint.
            host.submit(asker, request, "Ann")
        scenario = feed.follow(view := host.view(seat))
        updates += feed.updates(old, view)
        old = view
    mirror = Mirror()
    mirror.take_scenario(scenario, files.by_digest)
    return _Recording(mirror, tuple(updates))


def _requests(
    host: Host, player: Seat, with_fog: bool, chance: random.Random
) -> Iterator[tuple[Seat, Request]]:
    game, unit = host.game, host.game.state.units[0]
    x, y = map(round, unit.at)
    yield player, Say("Hello")
    if with_fog:
        yield REFEREE, "@shroud on"
    yield player, Ping(unit.at)
    line = Drawing(kind="line", points=((1, 1), (30, 40)), colour="#ff0000")
    yield player, Draw(add=((unit.at, (x + 1, y + 1)), (unit.at,), line))
    for order in (f"@height 1 {x},{y}", "@draw wall 0,0 60,60", f"@condition {unit.id} stunned", "@roll 2d6"):
        yield REFEREE, order
    for _ in range(_ACTIONS):
        if game.to_act:
            yield REFEREE, str(chance.choice(game.rules.offers(game.state)))
    yield player, AskUndo()
    yield REFEREE, "@dice 3 4"
    yield REFEREE, UseRealDice(True)
    for _ in range(_ACTIONS):
        if game.to_act and not host.view(REFEREE).die_question:
            offers = game.rules.offers(game.state)
            yield REFEREE, str(max(offers, key=lambda it: "attack" in str(it) or "fire" in str(it)))
