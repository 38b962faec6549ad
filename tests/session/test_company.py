"""Chat, pings, undo by consent, doors, and a change that must be on disk first."""

from unittest.mock import Mock

import pytest

from game.core.problems import BadFile
from game.session.company import CHAT_LINES, Person
from game.session.host import Host
from game.session.opening import open_game
from game.session.requests import AnswerUndo, AskUndo, AssignSide, Ping, Say
from game.session.seats import REFEREE, WATCHER, Seat
from tests.helpers import DUEL, new_game

WARREN, HUNTERS = Seat.for_side("warren"), Seat.for_side("hunters")
CLOVER = Seat.for_side("warren", frozenset({"clover"}))
WITH_CLOVER = DUEL + "  - {id: clover, type: rabbit, side: warren, at: [6, 4], facing: N}\n"


@pytest.fixture
def host(tmp_path):
    return Host(new_game(tmp_path, WITH_CLOVER, "@next hazel"))


def seat_people(host, *seats):
    host.set_people(tuple(Person("Somebody", seat) for seat in seats))


def refused(host, seat, request):
    return host.submit(seat, request, "Ann").refusal is not None


def test_chat_is_one_line_of_text_that_a_watcher_may_write_too(host):
    assert not refused(host, WATCHER, Say(" well\nplayed\x1b "))
    (line,) = host.view(HUNTERS).chat
    assert (line.name, line.seat, line.text, line.after) == ("Ann", WATCHER, "well played", 1)
    assert refused(host, WARREN, Say(" ")) and refused(host, WARREN, Say("x" * 1001))


def test_old_chat_is_dropped(host):
    for number in range(CHAT_LINES + 1):
        host.submit(WARREN, Say(str(number)))
    chat = host.view(WARREN).chat
    assert (len(chat), chat[-1].text) == (CHAT_LINES // 2 + 1, str(CHAT_LINES))


def test_chat_does_not_count_unseen_actions(host):
    for request in ("@dice 1", "@dice 2", Say("hello")):
        host.submit(REFEREE, request)
    assert host.view(WARREN).chat[0].after == host.view(WARREN).cursor == 1


def test_players_point_and_watchers_do_not(host):
    assert not refused(host, WARREN, Ping((2, 3))) and refused(host, WATCHER, Ping((1, 1)))
    assert [(ping.name, ping.at) for ping in host.view(WATCHER).pings] == [("Ann", (2, 3))]


def test_an_own_move_that_rolled_nothing_is_undone_at_once(host):
    seat_people(host, WARREN, HUNTERS)
    host.submit(WARREN, "hazel move L")
    view = host.submit(WARREN, AskUndo()).view
    assert (view.cursor, view.undo_request) == (1, None)


def test_a_connected_referee_decides(host):
    seat_people(host, WARREN, HUNTERS, REFEREE)
    host.submit(WARREN, "hazel move L")
    assert host.submit(WARREN, AskUndo()).view.undo_request.waiting == (REFEREE,)
    assert refused(host, HUNTERS, AnswerUndo(True))
    view = host.submit(REFEREE, AnswerUndo(True)).view
    assert (view.cursor, view.undo_request) == (1, None)


def test_every_other_player_must_agree_to_undo_a_roll(host):
    seat_people(host, WARREN, CLOVER, WATCHER)
    host.submit(WARREN, "@roll d6")
    assert host.submit(WARREN, AskUndo()).view.undo_request.waiting == (CLOVER, HUNTERS)
    assert refused(host, WARREN, AnswerUndo(True)) and refused(host, WATCHER, AnswerUndo(True))
    assert host.submit(CLOVER, AnswerUndo(True)).view.cursor == 2
    assert host.submit(HUNTERS, AnswerUndo(True)).view.cursor == 1


def test_the_computer_is_not_asked(host):
    host.submit(REFEREE, AssignSide("hunters", True))
    host.submit(WARREN, "@roll d6")
    assert host.submit(WARREN, AskUndo()).view.cursor == 1


@pytest.mark.parametrize(
    ("seat", "request_"), [(HUNTERS, AnswerUndo(False)), (WARREN, AnswerUndo(False)), (WARREN, "hazel end")]
)
def test_a_request_ends_when_it_is_turned_down_or_the_game_goes_on(host, seat, request_):
    host.submit(WARREN, "@roll d6")
    host.submit(WARREN, AskUndo())
    view = host.submit(seat, request_).view
    assert view.undo_request is None and view.cursor >= 2


def test_a_change_that_cannot_be_kept_is_not_made(host):
    class FullDisk:
        def save(self):
            raise BadFile.at("disk", "is full")

    host.storage.keeper, before = FullDisk(), host.game.state
    assert refused(host, WARREN, "hazel move L")
    assert host.game.state is before and not host.game.can_redo
    assert not refused(host, WARREN, Say("What now?"))


def test_the_keeper_is_asked_to_write_once_for_each_action(host):
    host.storage.keeper = Mock()
    assert not refused(host, WARREN, "hazel move L")
    host.storage.keeper.save.assert_called_once()


def test_a_player_opens_only_a_door_that_their_acting_unit_stands_at():
    host = Host(open_game("dungeon"))
    board, hero = host.game.rules.ground, host.game.state.unit(host.game.to_act[0])
    seat = Seat.for_side(hero.side)
    door = next(line for line in board.lines if line.kind.opens)
    wall = next(line for line in board.lines if not line.kind.opens)
    beside = board.edges.traced.cells_beside(door.id)
    assert hero.at not in beside and refused(host, seat, f"@obstacle {door.id} off")
    assert any(not refused(host, REFEREE, f"@place {hero.id} {x},{y}") for x, y in sorted(beside))
    assert refused(host, seat, f"@obstacle {wall.id} off")
    assert not refused(host, seat, f"@obstacle {door.id} off")
    assert door.id in host.game.state.obstacles_off
