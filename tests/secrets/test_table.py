"""Secrets on a table 60 by 40 cm, with a hedge down x = 15 and a screen from 40,6 to 40,34."""

import pytest
from shapely import Point
from shapely.geometry import shape

from game.core.secrets.known import knowledge_of
from game.session.host import Host
from game.session.seats import WATCHER, Seat
from tests.helpers import played
from tests.secrets.games import game_of

SPRINT = "ann declare sprint"


def squad(name, side, at, **fields):
    return {"id": name, "type": "rifle_squad", "side": side, "at": at, "base_cm": 2} | fields


def table(folder, ours, theirs, *more, **fields):
    hidden = not fields
    units = [squad("ann", "us", ours), squad("eve", "them", theirs, hidden=hidden), *more]
    return game_of(folder, "infantry", units, **fields)


def view(game, side="us"):
    return Host(game).view(Seat.for_side(side))


def known(game, side="us"):
    return [unit.id for unit in view(game, side).state.units]


def test_an_ambush_stops_the_base_in_contact(tmp_path):
    game = played(table(tmp_path, (20, 20), (32, 20)), SPRINT, "ann move 38,20")
    assert game.state.unit("ann").at == pytest.approx((30, 20), abs=0.01)
    assert view(game).moments[-1].events[-1].rule == "game.ambush" and known(game) == ["ann", "eve"]
    assert game.play("ann move 29,20").rule == "infantry.distance"


def test_an_ambush_behind_a_hedge_stops_the_base_short_of_the_hedge(tmp_path):
    game = played(table(tmp_path, (8, 20), (16.5, 20)), SPRINT, "ann move 22,20")
    assert game.state.unit("ann").at == pytest.approx((14, 20), abs=0.06) and game.state.dice.drawn == 0


def test_no_ambush_is_sprung_on_a_squad_that_a_hedge_holds_up(tmp_path):
    game = played(table(tmp_path, (8, 20), (25, 20)), "@dice 1,1", SPRINT, "ann move 27,20")
    assert game.state.unit("ann").at[0] == pytest.approx(14, abs=0.01) and known(game) == ["ann"]


@pytest.mark.parametrize(("x", "found"), [(24.9, False), (25, True)])
def test_a_hidden_squad_is_found_from_5_cm(tmp_path, x, found):
    game = played(table(tmp_path, (20, 20), (32, 20)), SPRINT, f"ann move {x},20")
    assert ("eve" in known(game)) == found


def test_a_near_enemy_with_no_line_of_sight_finds_nobody(tmp_path):
    assert known(played(table(tmp_path, (38, 20), (42, 20)), SPRINT)) == ["ann"]


def test_a_shot_from_beyond_sight_shows_the_firer_until_its_turn_ends(tmp_path):
    units = [
        squad("eve", "them", (35, 20)),
        squad("ann", "us", (20, 20), sight_cm=5),
        squad("cy", "third", (20, 23), sight_cm=5),
    ]
    game = played(
        game_of(tmp_path, "infantry", units, fog=True), "@dice 1,1,1", "eve declare hold", "eve fire ann"
    )
    assert "eve" in known(game) and "eve" not in known(game, "third")
    assert [unit.id for unit in Host(game).view(WATCHER).state.units] == ["ann", "cy"]
    (shot,) = view(game, "third").moments[-1].events
    assert shot.text.startswith("Somebody fires at ann") and shot.unit is None and "cm" not in shot.text
    assert "eve" not in known(played(game, "eve end"))
    assert [(mark.id, mark.at) for mark in knowledge_of(game.state, "us").last_seen] == [("eve", (35, 20))]


def test_the_seen_part_of_a_path_does_not_tell_where_it_began(tmp_path):
    told = []
    for start in (20, 18.37):
        game = played(
            table(tmp_path, (30, 34), (45, start), fog=True),
            "@next eve",
            "eve declare sprint",
            "eve move 45,37",
        )
        told.append(view(game).moments[-1].events)
    assert told[0] == told[1] and told[0][0].path == ((45, 34), (45, 37))


def test_under_a_shroud_a_move_keeps_to_explored_ground(tmp_path):
    game = played(table(tmp_path, (36, 20), (55, 5), shroud=True), SPRINT)
    assert game.play("ann move 46,20").rule == "game.sight"
    assert game.rules.reach_report(game.state, "ann", None, (46, 20))["routes"] == []
    clear = shape(game.rules.reach_report(game.state, "ann", None, None)["regions"]["clear"])
    assert clear.contains(Point(30, 20)) and not clear.contains(Point(46, 20))
    played(game, "@reveal us 8 44,20", "ann move 46,20")


def test_under_a_shroud_routes_and_regions_go_round_dark_ground(tmp_path):
    units = [squad("ann", "us", (20, 20), sight_cm=2), squad("eve", "them", (55, 5))]
    game = game_of(tmp_path, "infantry", units, shroud=True)
    # A corridor south from the squad, east, and north again; and an island that nothing joins to it.
    corridor = "20,22 20,24 20,26 22,26 24,26 26,26 28,26 28,24 28,22 28,20"
    played(game, f"@reveal us 2 {corridor}", "@reveal us 2 28,12", SPRINT)
    assert game.play("ann move 28,20").rule == "game.sight"
    planner = game.rules.planner(game.state, "ann")
    clear, _ = planner.regions()
    assert clear.contains(Point(28, 20)) and not clear.intersects(Point(24.5, 20).buffer(0.4))
    assert not clear.contains(Point(28, 12)) and planner.why_not((28, 12)).rule == "game.sight"
    assert planner.nearest((20, 10)).path[-1] == pytest.approx((20, 17), abs=0.1)
    (route,) = planner.routes((28, 20))
    assert max(y for _, y in route.path) == pytest.approx(24, abs=0.1)
    assert played(game, game.rules.move_text("ann", route)).state.unit("ann").at == (28, 20)
