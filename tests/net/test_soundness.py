"""A guest checks what a host sends against the ground and the game, before anything uses it."""

import json
from functools import cache

import pytest

from benchmarks.fuzz.guest_window import copy_of
from game.net import messages
from game.net.disclosure import SharedFiles
from game.net.feed import Feed
from game.net.mirror import Mirror
from game.session.company import Person
from game.session.host import Host
from game.session.opening import open_game
from game.session.requests import Draw, Say
from game.session.seats import REFEREE

FAR = 10**8
WATCHER = {"role": "watch", "side": None, "units": None}
ZIGZAG = {"kind": "wall", "points": "0,0 900,900 " * 500}
MARK = {"id": "fox", "name": "Fox", "side": "hunters", "token": "", "at": [1, 1], "round": 1}


@cache
def joined(name):
    """A mirror that holds a bundled game, and the id of its first unit."""
    host, files = Host(open_game(name, 1)), SharedFiles()
    host.set_people((Person("Rita", REFEREE),))
    host.submit(REFEREE, Draw(add=(((1, 2),),)))
    host.submit(REFEREE, Say("Hello"), "Rita")
    feed, view, mirror = Feed(files, is_referee=True), host.view(REFEREE), Mirror()
    mirror.take_scenario(feed.follow(view), files.by_digest)
    for text in feed.updates(None, view):
        mirror.take_update(messages.from_host(text), len(text))
    return mirror, view.state.units[0].id


def take(name, unit=None, event=None, fields=None, **record):
    """The view after one more moment, in which the first unit has these fields changed."""
    mirror, unit_id = joined(name)
    record |= {"units": {unit_id: unit}} if unit else {}
    record |= {"events": [{"rule": "game.turn", "text": "", "unit": unit_id} | event]} if event else {}
    fields = {"cursor": 1} | (fields or {})
    text = json.dumps({"type": "update", "keep": 1, "checksum": "", "moments": [record], "set": fields})
    return copy_of(mirror).take_update(messages.from_host(text), len(text))


def test_a_later_scenario_cannot_take_away_what_the_units_use():
    mirror = copy_of(joined("skirmish")[0])
    header = mirror._header
    setup = header.setup | {"tactics": {}, "types": {}, "units": []}
    sizes = {digest: len(content) for digest, content in mirror._files.items()}
    message = messages.ScenarioMessage(scenario=header.model_copy(update={"setup": setup}), sizes=sizes)
    mirror.take_scenario(message, {})
    with pytest.raises(ValueError, match="unknown tactic"):
        mirror.take_update(messages.Update(keep=1, checksum=""), 0)


def test_a_sound_update_is_taken():
    event = {"path": [[1, 1], [1, 2]], "facings": [0, 5], "rolls": [{"value": 20, "label": "", "sides": 20}]}
    state = {"round": 2, "knowledge": [{"side": "warren", "last_seen": [MARK]}]}
    view = take("skirmish", {"facing": 5}, event, {"marks": [[[-5, 5], [FAR, FAR]]]}, position=state)
    assert (view.state.round, view.state.units[0].facing, len(view.marks)) == (2, 5, 1)


@pytest.mark.parametrize(
    ("name", "unit", "reason"),
    [
        ("skirmish", {"at": [500, 1]}, "off the board"),
        ("skirmish", {"facing": -1}, "a facing that the grid lacks"),
        ("skirmish", {"facing": 6, "status": "out"}, "a facing that the grid lacks"),
        ("skirmish", {"stats": {"tactics": ["tickle"]}, "status": "out"}, "unknown tactic 'tickle'"),
        ("bocage", {"at": [-50, 1]}, "off the table"),
        ("bocage", {"mode": "hop"}, "unknown mode 'hop'"),
        ("walkers", {"at": [500, 1]}, "off the board"),
        ("walkers", {"counters": {}}, "counters are not those of its type"),
        ("walkers", {"progress": {"origin": [[1, 1], 9]}}, "began its move in a place"),
    ],
)
def test_a_unit_names_only_what_the_game_has(name, unit, reason):
    with pytest.raises(ValueError, match=reason):
        take(name, unit)


@pytest.mark.parametrize(
    ("name", "state", "reason"),
    [
        ("bocage", {"active": "nobody"}, "unknown unit 'nobody'"),
        ("bocage", {"picked": "nobody"}, "unknown unit 'nobody'"),
        ("skirmish", {"turn": {"unit": "nobody"}}, "unknown unit 'nobody'"),
        ("skirmish", {"round": 10**30}, "the round is out of range"),
        (
            "skirmish",
            {"knowledge": [{"side": "", "last_seen": [MARK | {"at": [FAR, 1]}]}]},
            "far off the map",
        ),
        ("skirmish", {"knowledge": [{"side": "", "explored": {"pages": [[10**30, 0, ""]]}}]}, "out of range"),
        ("skirmish", {"painting": {"shapes": [[n, ZIGZAG] for n in range(100)]}}, "longer"),
    ],
)
def test_a_state_names_only_what_the_game_has(name, state, reason):
    with pytest.raises(ValueError, match=reason):
        take(name, position=state)


@pytest.mark.parametrize(
    ("event", "reason"),
    [
        ({"path": [[1, 1], [1e308, 1]]}, "a path lies far off the map"),
        ({"path": [[1, 1], [1, 2]], "facings": [0]}, "facings do not fit"),
        ({"path": [[1, 1], [1, 2]], "facings": [0, 6]}, "facings do not fit"),
        ({"rolls": [{"value": 10**30, "label": ""}]}, "a die is out of range"),
        ({"rolls": [{"value": 1, "label": "", "sides": 0}]}, "sides is out of range"),
    ],
)
def test_an_event_happens_on_the_map_with_dice_that_exist(event, reason):
    with pytest.raises(ValueError, match=reason):
        take("skirmish", event=event)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"marks": [[[1e308, 2]]]}, "a mark is out of range"),
        ({"marks": [[]]}, "a mark is one point"),
        ({"queued_dice": [10**30]}, "a die is out of range"),
        ({"die_question": {"label": "", "sides": 10**9}}, "sides is out of range"),
        ({"seat": {"role": "player"}}, "a player's seat has a side"),
        ({"people": [{"name": "x" * 201, "seat": WATCHER}]}, "name is longer"),
        (
            {"chat": [{"number": 1, "name": "", "seat": WATCHER, "text": "x" * 1001, "after": 0}]},
            "chat is longer",
        ),
    ],
)
def test_a_views_fields_keep_to_the_hosts_own_limits(fields, reason):
    with pytest.raises(ValueError, match=reason):
        take("skirmish", fields=fields)
