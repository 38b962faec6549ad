"""Real dice, drawings and private notes, through the host."""

import time

import pytest

from game.core.schema import Drawing
from game.session import saves
from game.session.host import Host
from game.session.requests import AssignSide, Draw, DropAction, GiveDie, RollTheRest, Undo, UseRealDice
from game.session.seats import REFEREE, WATCHER, Seat
from tests.core.test_conditions import SKIRMISH
from tests.helpers import DUEL, FIREFIGHT, new_game

WARREN = Seat.for_side("warren")


def hosted(tmp_path, text, *actions):
    host = Host(new_game(tmp_path, text, *actions))
    host.submit(REFEREE, UseRealDice(True))
    return host


def asked(host, action, *dice):
    """The questions that an action asks, as it is given these dice."""
    view, questions = host.submit(REFEREE, action).view, []
    for value in dice:
        questions.append((view.die_question.label, view.die_question.sides))
        view = host.submit(REFEREE, GiveDie(value)).view
    assert view.die_question is None and view.moments[-1].dice == dice and not view.queued_dice
    return questions


def test_each_die_is_named_and_none_is_asked_for_that_is_not_needed(tmp_path):
    host = hosted(tmp_path, DUEL, "@next hazel")
    hit = asked(host, "hazel attack fox bite", 6, 1, 4)
    assert hit == [("Hazel's attack", 6), ("Fox's defense", 6), ("Hazel's damage", 6)]
    assert not host.submit(REFEREE, Undo()).view.queued_dice
    assert asked(host, "hazel attack fox bite", 1, 6) == hit[:2]


def test_a_custom_attack_asks_for_its_own_dice(tmp_path):
    host = hosted(tmp_path, SKIRMISH)
    assert asked(host, "ann attack bob sword", 20, 8) == [("Ann's attack", 20), ("Ann's damage", 8)]
    assert host.game.state.unit("bob").counters["hp"] == 22


def test_a_shot_asks_for_hits_saves_and_morale(tmp_path):
    host = hosted(tmp_path, FIREFIGHT, "@set alpha moving_rof 2", "@set alpha rof 2", "alpha declare normal")
    labels = [label for label, _ in asked(host, "alpha fire bravo", 6, 1, 1, 6)]
    assert labels == ["alpha's shot (1 of 2)", "alpha's shot (2 of 2)", "bravo's save", "bravo's morale"]


def test_a_dropped_action_leaves_nothing_and_the_seed_can_finish_one(tmp_path):
    host = hosted(tmp_path, DUEL, "@next hazel")
    before = host.game.state
    for request in ("hazel attack fox bite", GiveDie(6)):
        host.submit(REFEREE, request)
    assert host.submit(REFEREE, GiveDie(7)).refusal and host.submit(WARREN, GiveDie(1)).refusal
    assert host.view(WARREN).die_question is None
    host.submit(REFEREE, DropAction())
    assert host.game.state is before and host.submit(REFEREE, GiveDie(1)).refusal
    for request in ("hazel attack fox bite", GiveDie(2), RollTheRest()):
        view = host.submit(REFEREE, request).view
    assert view.moments[-1].dice[0] == 2 and len(view.moments[-1].dice) > 1


def test_the_computer_waits_for_real_dice_too(tmp_path):
    host = hosted(tmp_path, SKIRMISH)
    host.submit(REFEREE, AssignSide("west", True))
    while host.next_poll:
        host.poll()
        time.sleep(0.005)
    assert host.view(REFEREE).die_question.label.startswith("Ann's")
    host.submit(REFEREE, RollTheRest())
    assert " attack bob " in host.game.moments[-1].action


def test_no_die_is_asked_for_a_unit_that_the_players_do_not_know(tmp_path, monkeypatch):
    host = hosted(tmp_path, FIREFIGHT, "@set alpha hidden true", "alpha declare normal")
    monkeypatch.setattr("game.core.secrets.scouting.choose", lambda *_: "alpha move 18,20")
    host.submit(REFEREE, AssignSide("west", True))
    while not host.game.state.moved:
        host.poll()
        assert host.view(REFEREE).die_question is None
    assert host.game.state.dice.drawn


def test_drawings_and_the_switch_are_saved(tmp_path):
    host = hosted(tmp_path, DUEL)
    pin = Drawing(kind="pin", points=((5, 5),), colour="red", text="Trap")
    assert host.submit(WARREN, Draw(add=(pin, ((1, 1),)))).view.drawings == (pin,)
    again = saves.unpack(saves.pack(host.game), tmp_path)
    assert (again.drawings, again.marks, again.real_dice) == ([pin], [((1, 1),)], True)


@pytest.mark.parametrize("seat", [WARREN, WATCHER])
@pytest.mark.parametrize("fog", ["", "fog: true\n"])
def test_no_other_seat_is_given_a_note_or_learns_that_one_was_written(tmp_path, seat, fog):
    def seen(host):
        view = host.view(seat)
        return view.moments, view.cursor, view.scenario.setup, view.rules.setup

    plain = Host(new_game(tmp_path, DUEL + fog, "hazel end"))
    text = DUEL.replace("facing: N", "facing: N\n    note: cursed") + fog + "notes: rain at dusk\n"
    noted = Host(new_game(tmp_path, text, "@note fox old and slow", "hazel end", "@notes snow"))
    assert seen(noted) == seen(plain) and noted.view(seat).scenario.written is None
    assert noted.view(REFEREE).state.unit("fox").referee_note == "old and slow"
    assert noted.submit(seat, "@note hazel hello").refusal.rule == "game.seat"
