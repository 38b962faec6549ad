"""A hosted game: joining, acting, seats, drops and saves."""

import sys
from contextlib import closing
from dataclasses import fields, replace

import pytest

from benchmarks.soak import soak
from game.core.problems import BadCall, BadFile
from game.core.schema import Drawing
from game.net import codec, keeper
from game.net.hosted_games import hosted_games
from game.net.hosting import Hosting, Listening
from game.net.seating import AddSeat, GiveSeat, Withdraw
from game.session import requests, saves
from game.session.local import host_autosave, host_game
from game.session.opening import open_game
from game.session.requests import AnswerUndo, AskUndo, Draw, Ping, Say, Undo
from game.session.seat_view import SeatView
from game.session.seats import REFEREE, WATCHER, Seat
from tests.helpers import DUEL, SCENARIOS, new_game, wander
from tests.net.table import LOOPBACK, Table, eventually

pytestmark = pytest.mark.usefixtures("home")


@pytest.fixture
def table(tmp_path):
    with Table(new_game(tmp_path, DUEL, "@next hazel"), tmp_path / "kept") as table:
        yield table


def contents(view):
    return {field.name: getattr(view, field.name) for field in fields(SeatView) if field.name != "scenario"}


@pytest.mark.parametrize("rule_set", SCENARIOS)
def test_every_guest_has_its_seats_view_and_works_out_reach_itself(tmp_path, rule_set):
    game = wander(new_game(tmp_path, SCENARIOS[rule_set]), 6)
    with Table(game, tmp_path / "kept") as table:
        guests = [table.guest(seat.name) for seat in table.hosting.seats]
        line = Drawing(kind="line", points=((1, 2), (3, 4)), colour="#ff0000")
        for request in ("@roll 2d6", Draw(add=(((1, 2),), line)), Say("兎"), Ping((1, 2)), Undo(), "@fog on"):
            assert not guests[0].submit(request).refusal
        for guest in guests:
            own = table.host.view(guest.view().seat)
            eventually(lambda guest=guest, own=own: contents(guest.latest()) == contents(own))
    for guest in guests[2:]:
        view = guest.view()
        unit = next(unit.id for unit in view.state.units if view.seat.commands(unit))
        assert view.rules.reach_report(view.state, unit, None, None) == game.rules.reach_report(
            table.host.view(view.seat).state, unit, None, None
        )


def test_every_request_has_a_name_and_comes_back_as_it_went():
    sent = ["hazel end", requests.GoTo(3), Undo(), Ping((1.5, 2)), AddSeat("two", ("a", "b"))]
    assert [codec.load_request(*codec.dump_request(request)) for request in sent] == sent
    assert codec.dump_request(requests.GoTo(3)) == ("go_to", {"index": 3})


def test_names_are_shown_and_stay_one_line_of_text(table):
    ann, _ = table.guest("warren", " Ann\n\x1b[2J" + "n" * 99), table.guest("watch")
    eventually(lambda: len(ann.latest().people) == 2)
    assert [person.name for person in ann.view().people] == ["watch", "Ann  [2J" + "n" * 32]
    ann.close()
    eventually(lambda: [seat.people for seat in table.hosting.seats] == [(), ("watch",), (), ()])


def test_others_actions_are_shown_one_at_a_time(table):
    watcher, start = table.guest("watch"), table.host.game.cursor
    watcher.view()
    for request in ("hazel move L", "hazel end", Say("Your go")):
        table.host.submit(REFEREE, request)
    eventually(lambda: watcher.poll(ready=False) or watcher.view().chat)
    cursors = [watcher.view().cursor]
    for _ in range(3):
        watcher.poll()
        cursors.append(watcher.view().cursor)
    assert cursors == [start, start + 1, start + 2, start + 2]


def test_an_undo_is_asked_for_and_granted(table):
    warren, hunters = table.guest("warren", "Ann"), table.guest("hunters")
    warren.submit("hazel attack fox bite")
    assert warren.submit(AskUndo()).view.cursor == 2
    eventually(lambda: hunters.latest().undo_request)
    assert hunters.view().undo_request.name == "Ann"
    assert hunters.submit(AnswerUndo(True)).view.cursor == 1


def test_a_request_that_is_sent_twice_is_taken_once_even_after_a_restart(table):
    for _ in range(2):
        bot = table.bot("warren", guest="x" * 16)
        bot.until("update")
        assert [bot.ask("action", 1, text="@roll d6")["refusal"] for _ in range(2)] == [None, None]
        assert table.host.game.cursor == 2
        table.hosting.close()
        table.resume()
    other_seat = table.bot("hunters", guest="x" * 16)
    other_seat.until("update")
    other_seat.ask("action", 1, text="@roll d6")
    assert table.host.game.cursor == 3


def test_a_guest_rejoins_by_itself_and_is_sent_only_what_it_missed(table, monkeypatch):
    monkeypatch.setattr(keeper, "JOURNAL_BYTES", 1000)
    guest, invitation = table.guest("warren", patience=0.01), table.invitation("warren")
    table.host.submit(REFEREE, Say("Back soon"))
    for _ in range(5):
        table.host.submit(REFEREE, "@roll d6")
    eventually(lambda: guest.latest().cursor == 6)
    before = guest.view()
    table.hosting.close()
    eventually(lambda: guest.status.phase == "rejoining")
    with pytest.raises(BadCall, match="nothing was sent"):
        guest.submit("hazel end")
    table.resume()
    table.host.submit(REFEREE, "hazel end")
    eventually(lambda: guest.latest().cursor == 7)
    after = guest.view()
    assert after.moments[6] is before.moments[6] and after.scenario is before.scenario
    assert ([line.text for line in after.chat], table.invitation("warren")) == (["Back soon"], invitation)


def test_half_a_line_in_the_journal_loses_nothing_that_was_accepted(table):
    table.guest("warren").submit("hazel end")
    table.hosting.close()
    with next(table.folder.glob("*.journal")).open("ab") as journal:
        journal.write(b'01234567 {"kept":3,"rec')
    table.resume()
    assert table.host.game.to_act == ("fox",)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows renames no folder that holds an open file")
def test_with_no_disk_an_action_is_refused_and_no_path_is_told(table):
    referee = table.guest("referee")
    away = table.folder.rename(table.folder.with_name("away"))
    answer = referee.submit("hazel end")
    assert answer.refusal and answer.view.to_act == ("hazel",)
    assert answer.view.save_error and "kept" not in answer.view.save_error
    away.rename(table.folder)
    assert referee.submit("hazel end").view.to_act == ("fox",)
    assert keeper.read_kept(table.folder)[0].to_act == ("fox",)


def test_a_withdrawn_invitation_sends_its_guests_away(table):
    guest, old = table.guest("warren"), table.invitation("warren")
    table.guest("referee").manage(Withdraw("warren"))
    eventually(lambda: guest.status.phase == "ended")
    assert "withdrawn" in guest.status.text
    with pytest.raises(BadCall, match="refuses this invitation's secret"):
        table.join(old)
    with pytest.raises(BadCall, match="Only the referee"):
        table.guest("warren").manage(Withdraw("referee"))


def test_a_seat_goes_to_the_computer_and_back(table):
    guest = table.guest("warren")
    table.hosting.manage(GiveSeat("warren", "computer"))
    eventually(lambda: table.host.acting_side == "hunters" and guest.status.phase == "rejoining")
    assert table.invitation("warren") == ""
    table.hosting.manage(GiveSeat("warren", "person"))
    eventually(lambda: guest.status.phase == "connected")


def test_a_side_that_is_added_gets_an_invitation_and_only_the_referee_sees_it(table):
    referee, player = table.guest("referee"), table.guest("warren")
    referee.submit("@add tod fox watch 6,1 facing=S")
    eventually(lambda: len(referee.seats) == 5)
    assert table.join(referee.seats[-1].invitation).view().seat == Seat.for_side("watch")
    assert (referee.seats[-1].name, player.seats) == ("watch side", ())


@pytest.mark.parametrize(
    ("seat", "reason"),
    [
        (AddSeat("Warren", ("hazel",)), "is taken"),
        (AddSeat("both", ("hazel", "fox")), "all of one side"),
        (AddSeat("typo", ("hazle",)), "unknown unit"),
        (GiveSeat("watch", "computer"), "whole side"),
        (GiveSeat("warren", "screen"), "no screen"),
    ],
)
def test_a_seat_that_makes_no_sense_is_a_bad_call(table, seat, reason):
    with pytest.raises(BadCall, match=reason):
        table.hosting.manage(seat)


def test_the_window_hosts_its_game_and_takes_the_seat_that_it_is_given(tmp_path):
    connection = host_game(new_game(tmp_path, DUEL, "@roll d6"))
    hosting = Hosting.start(connection, "Ann", LOOPBACK)
    try:
        assert [(one.name, one.seat) for one in connection.view().people] == [("Ann", REFEREE)]
        assert 1 not in {moment.state.dice.seed for moment in connection.host.game.moments}
        hosting.manage(GiveSeat("referee", "person"))
        assert connection.seat == WATCHER
        hosting.manage(GiveSeat("warren", "screen"))
        assert connection.seat == Seat.for_side("warren") and not connection.host.referee_present
        hosting.address = "example.org"
        seats = hosting.seats
    finally:
        hosting.close()
    assert seats[0].invitation.startswith("hexside://example.org:")
    (listed,), where = hosted_games(), Listening("127.0.0.1")
    with closing(Hosting.start(connection, "Ann", where)) as again:
        assert again.seats == seats
    with closing(Hosting.reopen(listed.folder, "Ann", where)) as resumed:
        assert resumed.seats == seats
    with closing(Hosting.start(host_autosave(), "Ann", where)) as continued:
        assert continued.seats == seats


def test_the_hosts_folder_is_private_and_is_one_games_alone(table, tmp_path):
    if sys.platform != "win32":
        assert {path.stat().st_mode & 0o077 for path in (table.folder, *table.folder.iterdir())} == {0}
    with pytest.raises(BadFile, match="hosted already"):
        Hosting.reopen(table.folder, None, LOOPBACK)
    with pytest.raises(BadFile, match="holds other files"):
        Table(table.host.game, tmp_path)


def test_a_player_saves_a_game_with_no_secrets_but_gets_no_seed_dice_or_notes(tmp_path):
    text = DUEL.replace("units:", "notes: The well is poisoned\nunits:")
    orders = (
        "@next hazel",
        "hazel attack fox bite",
        "@dice 6,5,6",
        "@note fox poisoned",
        "@notes poisoned too",
    )
    with Table(new_game(tmp_path, text, *orders, seed=987654321), tmp_path / "kept") as table:
        guest = table.guest("hunters")
        guest.save(tmp_path / "mine.hexside")
        guest.write_scenario(tmp_path / "position.yaml")
    copy, truth = saves.read_save(tmp_path / "mine.hexside"), table.host.game
    written = b"".join(saves.history_lines(copy)).decode() + copy.scenario.setup.model_dump_json()
    assert not any(secret in written for secret in ("987654321", "poisoned", "6,5,6", "6, 5, 6"))
    assert copy.state.units == tuple(replace(unit, referee_note="") for unit in truth.state.units)
    assert copy.play("hazel end").state.turn.unit == "fox"
    assert open_game(tmp_path / "position.yaml").state.unit("fox").hp == truth.state.unit("fox").hp


def test_only_the_referee_saves_a_game_with_secrets(table, tmp_path):
    table.host.submit(REFEREE, "@set fox hidden true")
    with pytest.raises(BadCall, match="only the referee"):
        table.guest("warren").save(tmp_path / "game.hexside")
    table.guest("referee").save(tmp_path / "game.hexside")
    copy = saves.read_save(tmp_path / "game.hexside")
    assert copy.state.unit("fox").hidden and copy.state.dice.seed != table.host.game.state.dice.seed


def test_a_short_soak(tmp_path):
    tally = soak(tmp_path, seed=1, kills=2, longest_stall=0.5)
    assert tally["actions"] > 10 and tally["delays"]
