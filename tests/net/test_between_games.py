"""What outlasts a game: its invitations, its folder, and a guest's memory of it."""

import os
import sys
import time
from contextlib import closing
from dataclasses import replace

import pytest

from game.core.problems import BadCall
from game.net import hosted_games, joined_games
from game.net.hosting import Hosting
from game.net.invitation import parse_invitation
from game.net.seating import AddSeat, GiveSeat
from game.session import saves
from game.session.local import host_game
from game.session.seats import REFEREE, WATCHER, Seat
from tests.helpers import DUEL, new_game
from tests.net.table import LOOPBACK, Table, eventually

pytestmark = pytest.mark.usefixtures("home")
WARREN, HUNTERS = Seat.for_side("warren"), Seat.for_side("hunters")
INVITATION = parse_invitation(f"hexside://127.0.0.1:7413/{'a' * 64}")


def follow(table, tmp_path, text):
    table.hosting = Hosting.follow(table.hosting.close_for_the_next(), host_game(new_game(tmp_path, text)))


def test_a_guest_is_told_of_the_next_game_and_no_request_of_the_last_gets_into_it(tmp_path):
    with Table(new_game(tmp_path, DUEL), tmp_path / "kept", name="Rita") as table:
        guest, invitation = table.guest("warren"), table.invitation("warren")
        last = table.hosting.close_for_the_next()
        eventually(lambda: guest.next_game == "coming")
        late = guest._link.send("@roll d6")
        table.hosting = Hosting.follow(last, host_game(new_game(tmp_path, DUEL)))
        eventually(late.refusal.done)
        assert (guest.next_game, guest.status.phase, table.host.game.cursor) == ("begun", "ended", 0)
        assert isinstance(late.refusal.exception(), BadCall)
        assert table.join(invitation).view().seat == WARREN


@pytest.mark.parametrize(
    ("text", "warren", "hunters"),
    [
        (DUEL, WARREN, HUNTERS),
        (DUEL.replace("warren", "blue").replace("hunters", "warren"), Seat.for_side("blue"), WARREN),
        (DUEL.replace("hunters", "wolves").replace("id: fox", "id: wolf"), WARREN, Seat.for_side("wolves")),
        (DUEL.replace("hunters", "neutral"), WARREN, WATCHER),
    ],
    ids=["the same", "by units", "left over", "no side"],
)
def test_an_invitation_follows_its_units_into_the_next_game(tmp_path, text, warren, hunters):
    with Table(new_game(tmp_path, DUEL), tmp_path / "kept", name="Rita") as table:
        table.hosting.manage(AddSeat("Ann", ("hazel",)))
        before = {one.name: one.invitation for one in table.hosting.seats}
        follow(table, tmp_path, text)
        seats = {one.invitation: one.seat for one in table.hosting.seats}
    assert len(seats) == len(before)
    assert [seats[before[name]] for name in ("warren", "hunters", "referee")] == [warren, hunters, REFEREE]
    assert seats[before["Ann"]] == replace(warren, units={"hazel"})


def test_a_screen_without_the_referees_seat_holds_one_seat(tmp_path):
    with Table(new_game(tmp_path, DUEL), tmp_path / "kept", name="Rita") as table:
        for name, holder in (("warren", "screen"), ("referee", "person"), ("hunters", "screen")):
            table.hosting.manage(GiveSeat(name, holder))
        assert table.hosting.screen_seats == (HUNTERS,) and table.hosting.connection.seat == HUNTERS


def hosted_days_ago(tmp_path, days):
    with closing(Hosting.start(host_game(new_game(tmp_path, DUEL)), "Rita", LOOPBACK)) as hosting:
        hosting.connection.submit("@roll d6")
    age(hosting.folder, days)
    return hosting


def age(folder, days):
    for path in folder.iterdir():
        os.utime(path, (time.time() - days * 86400,) * 2)


def test_an_old_folder_becomes_a_save_unless_anything_would_be_lost(tmp_path, monkeypatch):
    monkeypatch.setattr(hosted_games, "GAMES_KEPT", 1)
    latest, recent, old, damaged, noted, open_now = (
        hosted_days_ago(tmp_path, days) for days in (1, 89, 91, 92, 93, 94)
    )
    (damaged.folder / "game-1.journal").write_bytes(b"damaged\n" * 3)
    (noted.folder / "notes.txt").write_bytes(b"mine")
    with closing(Hosting.reopen(open_now.folder, "Rita", LOOPBACK)):
        for one in (damaged, noted, open_now):
            age(one.folder, 100)
        hosted_games.retire_old_games()
    kept = {one.folder for one in (latest, recent, damaged, noted, open_now)}
    assert {game.folder for game in hosted_games.hosted_games()} == kept and not old.folder.exists()
    (save,) = hosted_games.retired_folder().iterdir()
    assert saves.read_save(save).moments == old.connection.host.game.moments


def test_the_last_played_games_are_kept_however_old(tmp_path):
    old = hosted_days_ago(tmp_path, 1000)
    hosted_games.retire_old_games()
    assert [game.folder for game in hosted_games.hosted_games()] == [old.folder]


def test_joined_games_are_remembered_once_each_and_privately(home):
    other = replace(INVITATION, ticket="b" * 32)
    joined_games.remember(INVITATION, "Duel", "Warren")
    joined_games.remember(other, "Hügel\n\u2028兎", "referee")
    joined_games.remember(moved := replace(INVITATION, host="localhost"), "Duel", "Warren")
    listed = [(game.invitation, game.name) for game in joined_games.joined_games()]
    assert listed == [(moved.text, "Duel"), (other.text, "Hügel\n\u2028兎")]
    assert sys.platform == "win32" or not (home / "data/joined").stat().st_mode & 0o077
    joined_games.forget(other)
    assert [game.invitation for game in joined_games.joined_games()] == [moved.text]


def test_a_damaged_line_costs_only_its_own_game(home):
    joined_games.remember(INVITATION, "Duel", "Warren")
    path = home / "data/joined/games.jsonl"
    line = path.read_bytes().replace(b"\n", b"\r\n")
    path.write_bytes(b"\xef\xbb\xbf" + line + b"\xff{\n" + line.replace(b"aaaa", b"a"))
    assert [game.name for game in joined_games.joined_games()] == ["Duel"]
