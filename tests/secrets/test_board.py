"""Secrets on an open board. Ann starts at 4,8 and faces north, up column 4."""

import random

import pytest

from game.core.events import Refusal
from game.core.problems import BadCall
from game.core.secrets import scouting
from game.core.secrets.known import knowledge_of
from game.session import export, saves
from game.session.host import Host
from game.session.opening import open_game
from game.session.requests import Undo
from game.session.seats import REFEREE, WATCHER, Seat
from tests.helpers import played
from tests.secrets.games import RULE_SETS, game_of, unit

US = Seat.for_side("us")


def meadow(folder, at, ann=(), *more, eve=(), **fields):
    """Eve is hidden, unless the scenario has other secrets."""
    secrecy = {"hidden": not ({"fog", "shroud"} & set(fields))}
    units = [
        unit("animals", "ann", "us", (4, 8), **{"spd_rating": 2} | dict(ann)),
        unit("animals", "eve", "them", at, **{"spd_rating": 1, "facing": "S"} | secrecy | dict(eve)),
    ]
    return game_of(folder, "animals", [*units, *more], **fields)


def known(game, seat=US):
    return [unit.id for unit in Host(game).view(seat).state.units]


def last_events(game, seat=US):
    return Host(game).view(seat).moments[-1].events


def marks(game):
    return {mark.id: mark.at for mark in knowledge_of(game.state, "us").last_seen}


def test_an_ambush_stops_the_move_and_shows_the_ambusher(tmp_path):
    game = played(meadow(tmp_path, (4, 5)), "ann move FFFF")
    assert (game.state.unit("ann").at, game.state.unit("eve").hidden) == ((4, 6), False)
    assert [event.text for event in last_events(game)][-1] == "Eve springs an ambush, and Ann stops short."
    assert game.play("ann move L").rule == "animals.turn"
    game.undo()
    assert known(game) == ["ann"]


def test_an_ambushed_unit_does_not_stop_on_a_friend(tmp_path):
    game = meadow(tmp_path, (4, 5), (), unit("animals", "bob", "us", (4, 6), sight=0, spd_rating=0))
    assert played(game, "ann move FFFF").state.unit("ann").at == (4, 7)


def test_the_ambusher_is_the_unit_in_the_way_and_not_the_nearest(tmp_path):
    aside = unit("animals", "ida", "them", (3, 7), hidden=True, spd_rating=0)
    game = meadow(
        tmp_path, (4, 5), {"sight": 0}, unit("animals", "bob", "us", (4, 6), sight=0, spd_rating=0), aside
    )
    assert known(played(game, "ann move FFFF")) == ["ann", "eve", "bob"]


def test_a_large_unknown_enemy_is_not_walked_through(tmp_path):
    assert played(meadow(tmp_path, (4, 6), eve={"large": True}), "ann move FFF").state.unit("ann").at == (
        4,
        7,
    )


def test_an_ambush_catches_nobody(tmp_path):
    game = meadow(tmp_path, (4, 6), {"role": "pursuer"}, eve={"role": "fugitive"}, phase="pursuit")
    played(game, "eve end", "ann move FF")
    assert (game.state.unit("ann").at, game.state.unit("eve").status) == ((4, 7), "active")


def test_an_attack_on_the_unknown_is_refused_and_to_a_seat_is_a_bad_call(tmp_path):
    host = Host(meadow(tmp_path, (4, 7)))
    assert host.submit(REFEREE, "ann attack eve bite").refusal.rule == "game.sight"
    with pytest.raises(BadCall, match="unknown unit"):
        host.submit(US, "ann attack eve bite")


def test_hiding_ends_beside_an_enemy_for_good_and_the_referee_can_hide_again(tmp_path):
    game = played(meadow(tmp_path, (4, 5)), "ann move FF")
    assert known(game, WATCHER) == ["ann", "eve"] and last_events(game)[-1].text == "Eve is discovered."
    assert known(played(game, "ann end", "eve end", "ann move B")) == ["ann", "eve"]
    assert known(played(game, "@set eve hidden true")) == ["ann"] and marks(game) == {"eve": (4, 5)}
    assert last_events(game) == ()


def test_a_hidden_mover_draws_no_attack_of_opportunity(tmp_path):
    game = meadow(tmp_path, (4, 7), options={"opportunity": True})
    assert played(game, "@next eve", "eve move RRF").state.dice.drawn == 0


def test_a_partly_seen_move_has_no_cost_and_only_the_seen_path(tmp_path):
    game = played(meadow(tmp_path, (4, 3), fog=True), "ann end", "eve move FFF")
    (event,) = last_events(game)
    assert (event.text, event.path) == ("Eve comes into view at 4,5, and moves to 4,6.", ((4, 5), (4, 6)))


@pytest.mark.parametrize("rule_set", ["animals", "custom"])
def test_a_unit_that_comes_into_view_does_not_tell_where_it_came_from(tmp_path, rule_set):
    views = []
    for start, steps in (((4, 3), 2), ((4, 2), 3)):
        units = [unit(rule_set, "ann", "us", (4, 8)), unit(rule_set, "eve", "them", start, facing="S")]
        move = "F" * steps if rule_set == "animals" else " ".join("S" * steps)
        views.append(
            Host(played(game_of(tmp_path, rule_set, units, fog=True), "ann end", f"eve move {move}")).view(US)
        )
    assert views[0].moments == views[1].moments and views[0].state.unit("eve").at == (4, 5)


def test_an_unknown_zone_of_control_is_an_ambush(tmp_path):
    units = [unit("custom", "ann", "us", (4, 8), sight=0), unit("custom", "eve", "them", (5, 5), hidden=True)]
    game = played(game_of(tmp_path, "custom", units), "ann move N N N N")
    assert (game.state.unit("ann").at, known(game)) == ((4, 6), ["ann", "eve"])
    assert isinstance(game.play("ann move R"), Refusal)


def test_a_side_marks_where_it_lost_sight_of_a_unit(tmp_path):
    game = played(meadow(tmp_path, (4, 6), eve={"facing": "N"}, fog=True), "ann end", "eve move FFF")
    assert (known(game), marks(game)) == (["ann"], {"eve": (4, 5)})
    assert (known(played(game, "eve end", "ann move FF")), marks(game)) == (["ann", "eve"], {})


def test_sight_is_tested_at_every_step_of_the_lookers_move(tmp_path):
    game = meadow(tmp_path, (7, 5), {"spd_rating": 8}, fog=True)
    assert (known(game), marks(game)) == (["ann"], {})
    assert (known(played(game, "ann move FFFFFFF")), marks(game)) == (["ann"], {"eve": (7, 5)})


@pytest.mark.parametrize(("sight", "seen"), [(7, False), (8, True)])
def test_stealth_halves_sight_rounding_down(tmp_path, sight, seen):
    game = meadow(tmp_path, (4, 3), {"sight": sight}, fog=True, phase="exploration")
    assert ("eve" in known(played(game, "ann end", "eve declare stealth", "eve move F"))) == seen


def test_a_unit_that_was_seen_to_fall_stays_known_and_no_other_does(tmp_path):
    far = [unit("animals", name, "them", (x, 0), spd_rating=0) for name, x in (("ida", 10), ("una", 11))]
    game = played(
        meadow(tmp_path, (4, 7), (), *far, fog=True), "@set eve hp 0", "@set ida hp 0", "@place ann 0,0"
    )
    assert known(game) == ["ann", "eve"]


def test_the_referee_gives_nothing_away(tmp_path):
    game = meadow(tmp_path, (4, 5))
    played(
        game,
        "@set eve hp 1",
        "@place eve 0,0",
        "@add ida fox them 9,9 facing=N hidden=yes",
        "@remove eve",
        "@dice 6",
    )
    assert len(Host(game).view(US).moments) == 1


def test_a_player_cannot_undo_unasked_in_a_game_with_secrets(tmp_path):
    host = Host(played(meadow(tmp_path, (4, 2)), "ann move F"))
    assert host.submit(US, Undo()).refusal.rule == "game.seat"


def test_a_shroud_closes_unseen_ground_and_the_referee_paints_it(tmp_path):
    game = meadow(tmp_path, (11, 0), {"sight": 2}, shroud=True)

    def lit():
        return set(game.rules.reach(Host(game).view(US).state, "ann").cells)

    assert (4, 6) in lit() and (4, 5) not in lit() and game.play("ann move FFF").rule == "game.sight"
    played(game, "@reveal us 0 4,5 4,4")
    assert (4, 4) in lit()
    played(game, "@cover all 1 4,5")
    assert (4, 6) in lit() and (4, 5) not in lit()
    assert (4, 4) in played(game, "ann move FF").state.explored_by("us")


def test_knowledge_and_what_each_side_saw_are_saved(tmp_path):
    game = played(meadow(tmp_path, (4, 6), eve={"facing": "N"}, shroud=True), "ann end", "eve move FFF")
    saves.write_save(game, tmp_path / "game.hexside")
    again = saves.read_save(tmp_path / "game.hexside")
    assert again.moments == game.moments and Host(again).view(US).moments == Host(game).view(US).moments


def test_a_position_keeps_its_secrets(tmp_path):
    export.write_scenario(played(meadow(tmp_path, (4, 6)), "@fog on"), tmp_path / "later.yaml")
    later = open_game(tmp_path / "later.yaml")
    assert later.state.fog and known(later) == ["ann"]


def computer_plays(game, side, rounds):
    """The other side only ends its turns."""
    while game.state.round <= rounds and game.to_act and not game.state.outcome.over:
        view = scouting.computer_view(game.rules, game.state)
        if game.state.unit(game.to_act[0]).side == side:
            played(game, str(scouting.choose(game.rules, view)))
            yield
        else:
            offers = [str(offer) for offer in game.rules.offers(view)]
            played(game, next((it for it in offers if it.endswith((" end", " hold"))), offers[0]))


def test_the_computer_goes_to_where_it_last_saw_an_enemy(tmp_path):
    game = played(meadow(tmp_path, (10, 1), eve={"hidden": False}), "@set eve hidden true", "@place eve 0,0")
    distances = [
        game.rules.ground.grid.distance(game.state.unit("ann").at, (10, 1))
        for _ in computer_plays(game, "us", 5)
    ]
    assert min(distances) <= 1


@pytest.mark.parametrize("secrecy", ["fog", "shroud"])
@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_the_computer_scouts_until_it_finds_the_enemy(tmp_path, rule_set, secrecy):
    at = random.Random(secrecy).randrange(9, 12), 1
    units = [unit(rule_set, "ann", "us", (1, 10)), unit(rule_set, "eve", "them", at)]
    game = game_of(tmp_path, rule_set, units, **{secrecy: True})
    assert any("eve" not in knowledge_of(game.state, "us").unknown for _ in computer_plays(game, "us", 40))


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_unit_that_no_objective_needs_goes_scouting(tmp_path, rule_set):
    ann, bob = unit(rule_set, "ann", "us", (1, 10)), unit(rule_set, "bob", "us", (1, 8))
    units = [ann, bob, unit(rule_set, "eve", "them", (10, 1))]
    game = game_of(tmp_path, rule_set, units, fog=True, objectives=[ann["at"]], round_limit=40)
    assert any("eve" not in knowledge_of(game.state, "us").unknown for _ in computer_plays(game, "us", 36))
    assert game.rules.holders(game.state) == ["us"]
