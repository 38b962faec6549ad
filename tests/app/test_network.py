"""Hosting and joining from the window, over the loopback address."""

import socket
import time
from datetime import timedelta

import pygame
import pytest

from game.app.network.guest_scene import GuestScene
from game.app.network.host_scene import HostScene
from game.cli import main
from game.core.bundled import MAPS
from game.net import hosted_games
from game.net.invitation import parse_invitation
from game.net.joined_games import joined_games
from game.session.seats import REFEREE, Seat
from tests.app.player import Player

SCENARIO = """
name: A Fox in Hiding
map: '{map}'
rules: animals
round_limit: 2
units:
  - {{id: sorrel, name: Sorrel, type: rabbit, side: warren, at: [6, 4], facing: SE}}
  - {{id: teasel, name: Teasel, type: rabbit, side: warren, at: [5, 2], facing: SE}}
  - {{id: russet, name: Russet, type: fox, side: hunters, at: [12, 4], facing: SW, hidden: {hidden}}}
"""
SIZE = 1024, 640


class Windows:
    """Several windows, which all draw frames while a test waits for one of them."""

    def __init__(self, folder):
        self.folder, self.all = folder, []

    def open(self, target=None, opening="menu", **settings):
        self.all.append(Player(target, SIZE, opening, secrets=True, **settings))
        return self.all[-1]

    def until(self, done):
        deadline = time.monotonic() + 30
        while not done():
            assert time.monotonic() < deadline, [window.words for window in self.all]
            time.sleep(0.02)
            for window in self.all:
                if window.scene.poll() or window.ui.wait is not None:
                    window.frame(0.1)

    def host(self, part="Hunters", hidden=False, referees=True):
        path = self.folder / "hiding.yaml"
        path.write_text(SCENARIO.format(map=MAPS / "meadow.tmx", hidden=hidden), encoding="utf-8")
        host = self.open(path, "open")
        host.press("Host…")
        host.type("Rita")
        host.press(part)
        if not referees:
            host.press("I am the referee too")
        host.press("Port")
        host.type("0")
        host.press("Start hosting")
        assert isinstance(host.scene, HostScene), host.words
        return host

    def join(self, host, seat, name, **settings):
        guest = self.open(status(host, seat).invitation, "join", player_name=name, **settings)
        self.until(lambda: isinstance(guest.scene, GuestScene) and name in str(host.scene.client.view.people))
        guest.frame()
        return guest

    def close(self):
        for window in self.all:
            if isinstance(window.scene, GuestScene):
                window.scene.guest.close()
            elif isinstance(window.scene, HostScene):
                window.scene.hosting.close()


@pytest.fixture
def windows(home, tmp_path):
    opened = Windows(tmp_path)
    yield opened
    opened.close()


def status(host, seat):
    return next(one for one in host.scene.hosting.seats if one.name == seat)


def labels(window):
    return {area.label for area in window.ui.hit_areas if area.click}


def spots(window, label):
    return [area for area in window.ui.hit_areas if area.label == label]


def pos(window, at):
    return window.map_view.camera.to_screen(window.scene.client.presenter.ground.pixel(at))


def add_seat(host, unit):
    host.press("Seat for some units…")
    host.press(unit)
    host.press("Add the seat")


def pass_to(windows, host, unit_id):
    while host.game.to_act != (unit_id,):
        assert host.scene.client.act(f"{host.game.to_act[0]} end")
        host.frame()
    seated = [window for window in windows.all if window.scene.has_game]
    windows.until(lambda: all(window.scene.client.view.to_act == (unit_id,) for window in seated))


def test_a_guest_pastes_the_copied_invitation_and_is_listed_by_name(windows):
    host = windows.host()
    assert "forwarded port" in host.words
    host.press("Copy invitation")
    assert pygame.scrap.get_text() == status(host, "warren").invitation
    assert parse_invitation(pygame.scrap.get_text()).host == "127.0.0.1"

    guest = windows.open()
    guest.press("Join a game…")
    guest.press("Paste")
    guest.type("Ann")
    guest.keys("enter")
    windows.until(lambda: isinstance(guest.scene, GuestScene) and "Connected: Ann" in host.words)
    guest.frame()
    assert guest.scene.client.view.seat.side == "warren"
    assert not {"Undo", "Redo", "Save", "The referee's hand", "Seats"} & labels(guest)
    guest.press("Who is here")
    assert "Rita: Hunters" in guest.words


def test_nothing_listens_before_the_button_and_a_taken_port_is_explained(windows):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        host = windows.open("skirmish", "play")
        host.press("Menu")
        host.press("Host this game…")
        assert host.scene.client.connection.host.storage.keeper is None
        host.press("Port")
        host.type(port := str(taken.getsockname()[1]))
        host.press("Start hosting")
    assert not isinstance(host.scene, HostScene)
    assert f"port {port}" in host.words or f":{port}" in host.words


def test_each_window_says_whose_turn_it_is_and_only_that_player_can_move(windows):
    host = windows.host()
    add_seat(host, "Sorrel")
    add_seat(host, "Teasel")
    host.press("To the game")
    ann, bob = windows.join(host, "Sorrel", "Ann", speed=1), windows.join(host, "Teasel", "Bob")
    pass_to(windows, host, "teasel")
    windows.until(lambda: "Waiting for Bob" in ann.words and "Waiting for Bob" in host.words)
    assert bob.scene.title == "Your turn – A Fox in Hiding"
    assert [window.scene.wants_attention for window in (host, ann, bob)] == [False, False, True]
    assert [window.scene.client.acting for window in (host, ann, bob)] == [(), (), ("teasel",)]

    assert bob.scene.client.act("teasel move F")
    windows.until(lambda: ann.scene.client.animating)
    assert host.unit("teasel").at != (5, 2)


@pytest.mark.parametrize(("part", "acting"), [("Hunters", ()), ("Referee only", ("sorrel",))])
def test_only_a_host_who_plays_no_side_stands_in_for_an_absent_player(windows, part, acting):
    host = windows.host(part)
    pass_to(windows, host, "sorrel")
    assert host.scene.client.acting == acting


def test_a_hidden_fox_is_kept_from_a_host_who_plays_the_rabbits(windows):
    host = windows.host("Warren", hidden=True)
    host.press("To the game")
    assert [unit.id for unit in host.scene.client.state.units] == ["sorrel", "teasel"]
    fox = windows.join(host, "hunters", "Fay")
    assert fox.scene.client.state.unit("russet").hidden


def test_chat_and_pings_reach_the_others_and_a_watcher_can_only_chat(windows):
    host = windows.host()
    host.press("To the game")
    ann, wes = windows.join(host, "warren", "Ann"), windows.join(host, "watch", "Wes")
    assert not {"Point at a place", "Arrows and marks", "Ask for an undo"} & labels(wes)
    wes.press("Chat")
    wes.type("<b>run</b> {0}")
    wes.keys("enter")
    windows.until(lambda: all("Wes: <b>run</b> {0}" in window.words for window in windows.all))

    ann.press("Point at a place")
    ann.tap(pos(ann, (7, 4)))
    windows.until(lambda: "Ann" in wes.ui.words)
    assert tuple(wes.scene.client.view.pings[-1].at) == (7, 4)
    windows.until(lambda: "Ann" not in wes.ui.words)


@pytest.mark.parametrize(("answer", "undone"), [("Allow", True), ("Refuse", False)])
def test_the_referee_answers_a_request_for_an_undo(windows, answer, undone):
    host = windows.host()
    host.press("To the game")
    ann = windows.join(host, "warren", "Ann")
    pass_to(windows, host, "sorrel")
    assert ann.scene.client.act("sorrel move F")
    windows.until(lambda: ann.scene.client.state.unit("sorrel").at != (6, 4))
    ann.press("Ask for an undo")
    windows.until(lambda: "Waiting for the referee" in ann.words and "Ann asks for an undo" in host.words)
    assert host.scene.wants_attention
    host.press(answer)
    windows.until(lambda: ("The undo was granted" if undone else "Nothing was undone") in ann.words)
    assert (ann.scene.client.state.unit("sorrel").at == (6, 4)) == undone


def test_a_guest_waits_for_a_host_that_leaves_and_goes_on_from_the_menu(windows):
    host = windows.host()
    host.press("To the game")
    ann = windows.join(host, "warren", "Ann")
    pass_to(windows, host, "sorrel")
    host.scene.before_leaving(host.app.back)
    host.frame()
    host.press("Stop")
    windows.until(lambda: "Reconnecting…" in ann.words)
    assert ann.scene.client.acting == ()

    host.press("Host a game…")
    host.press("A Fox in Hiding")
    windows.until(lambda: "Connected: Ann" in host.words and "Your turn" in ann.words)


def test_a_withdrawn_invitation_ends_the_visit_and_admits_nobody(windows):
    host = windows.host()
    old = status(host, "warren").invitation
    ann = windows.join(host, "warren", "Ann")
    host.press("Withdraw the invitation for Warren")
    host.press("Withdraw")
    windows.until(lambda: "The host has withdrawn this invitation." in ann.words)
    late = windows.open(old, "join", player_name="Lee")
    windows.until(lambda: "ask for another" in late.words)
    assert "Try again" in labels(late)


def test_a_side_is_given_to_the_computer_during_play(windows):
    host = windows.host()
    pass_to(windows, host, "sorrel")
    before = len(host.actions)
    host.press("Computer")
    windows.until(lambda: len(host.actions) > before)
    assert host.actions[before].startswith("sorrel ")
    assert not status(host, "warren").invitation


def test_a_failed_join_says_what_to_try(windows):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        guest = windows.open(f"hexside://127.0.0.1:{unused.getsockname()[1]}/{'a' * 64}", "join")
        guest.press("Join")
        windows.until(lambda: "forwarded port" in guest.words)


def test_the_command_refuses_a_damaged_invitation_before_it_opens_a_window(capsys):
    assert main(["join", "hexside://127.0.0.1:7413/abc"]) == 2
    assert "cut short" in capsys.readouterr().err


def test_a_referee_elsewhere_manages_the_seats_and_sees_a_players_drawing(windows):
    host = windows.host()
    ref, ann = windows.join(host, "referee", "Ray"), windows.join(host, "warren", "Ann")
    ann.press("Arrows and marks")
    ann.tap(pos(ann, (7, 4)))
    windows.until(lambda: ref.scene.client.view.marks or ref.scene.client.view.drawings)
    ref.press("Seats")
    add_seat(ref, "Teasel")
    windows.until(lambda: "To the game" in labels(ref))
    assert status(host, "Teasel").seat.units == {"teasel"}
    ref.press("To the game")
    ref.press("Menu")
    assert "Host this game…" not in labels(ref)


@pytest.mark.parametrize("hidden", [False, True])
def test_a_player_can_save_only_a_game_with_no_secrets(windows, hidden, tmp_path):
    ann = windows.join(windows.host(hidden=hidden), "warren", "Ann", folder=str(tmp_path))
    ann.press("Menu")
    ann.press("Save as…")
    ann.keys("enter")
    windows.until(lambda: "Saved" in ann.words or "That cannot be done" in ann.words)
    assert (tmp_path / "a-fox-in-hiding.hexside").exists() != hidden
    assert ("That cannot be done" in ann.words) == hidden
    ann.keys("escape")
    ann.press("Menu")
    ann.press("Leave the game")
    windows.until(lambda: "Connected: Ann" not in windows.all[0].words)


def test_a_host_who_is_no_referee_has_only_a_players_view_and_rights(windows):
    host = windows.host("Warren", hidden=True, referees=False)
    host.press("To the game")
    fay = windows.join(host, "hunters", "Fay")
    assert host.scene.client.view.seat == Seat.for_side("warren") and not host.scene.viewpoint.can_choose
    assert [unit.id for unit in host.scene.client.state.units] == ["sorrel", "teasel"]
    assert not any(person.seat.is_referee for person in fay.scene.client.view.people)
    assert "The referee's hand" not in labels(host) and not host.scene.client.act("@set sorrel hp 1")

    assert host.scene.client.act("@roll d6")
    host.frame()
    host.press("Ask for an undo")
    windows.until(lambda: "Rita asks for an undo" in fay.words)
    fay.press("Allow")
    windows.until(lambda: host.game.cursor == 0)

    host.press("Seats")
    host.tap([part * host.ui.scale for part in spots(host, "Here")[-1].rect.centre])
    host.press("Take the seat")
    assert host.scene.viewpoint.can_choose
    windows.until(lambda: any(person.seat.is_referee for person in fay.scene.client.view.people))


def test_a_host_who_is_no_referee_stops_hosting_and_can_play_both_sides(windows):
    host = windows.host("Warren", referees=False)
    host.press("Stop hosting")
    assert not isinstance(host.scene, HostScene) and host.scene.client.acting == host.game.to_act


def test_a_guests_window_goes_on_while_the_host_is_silent(windows, tmp_path):
    host = windows.host()
    host.press("To the game")
    ann = windows.join(host, "warren", "Ann", speed=1, folder=str(tmp_path))
    pass_to(windows, host, "sorrel")
    client, start = ann.scene.client, host.game.cursor
    with host.scene.client.connection.host.lock:  # The server's thread can do nothing without it.
        assert client.act("sorrel move F", "sorrel end")
        ann.frame()  # As after the click that would have made those actions.
        windows.until(lambda: "Waiting for the host…" in ann.words)
        assert not client.act("sorrel move F") and "yet to answer" in client.refusal.text
        ann.press("Menu")
        ann.press("Save as…")
        ann.keys("enter")
        assert "Fetching the game" in ann.words and host.game.cursor == start
    windows.until(lambda: client.view.cursor == start + 2)
    assert host.actions[start:] == ["sorrel move F", "sorrel end"] and client.shown == start
    windows.until(lambda: "Saved a-fox-in-hiding.hexside" in ann.words)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.parametrize("referees", [True, False])
def test_the_guests_come_along_to_play_again(windows, referees):
    host = windows.host(referees=referees)
    host.press("To the game")
    ann, invitation = windows.join(host, "warren", "Ann"), status(host, "warren").invitation
    first, seat = ann.scene, host.scene.client.view.seat
    host.scene.client.connection.host.submit(REFEREE, "@set russet hp 0")
    windows.until(lambda: "Play again" in labels(host) and "Victory" in ann.words)
    host.press("Play again")
    windows.until(lambda: isinstance(ann.scene, GuestScene) and ann.scene is not first)
    assert not ann.scene.client.state.outcome.over and [len(it.app.scenes) for it in (host, ann)] == [2, 2]
    assert (status(host, "warren").invitation, host.scene.client.view.seat) == (invitation, seat)


def go_on_to_the_garden(windows):
    host = windows.host()
    host.press("To the game")
    ann, port = windows.join(host, "warren", "Ann"), host.scene.hosting.port
    for label in ("Menu", "Go on to…", "Warren", "Garden"):
        host.press(label)
    windows.until(lambda: "The host is setting up the next game" in ann.words)
    assert not is_listening(port)
    return host, ann, port


def test_the_guests_come_along_to_another_map(windows):
    host, ann, port = go_on_to_the_garden(windows)
    first = ann.scene
    host.press("Save and play")
    host.press("Start")
    windows.until(lambda: isinstance(ann.scene, GuestScene) and ann.scene is not first)
    view = ann.scene.client.view
    assert "Garden" in view.scenario.setup.name and view.seat.commands(view.state.unit("sorrel"))
    assert host.scene.hosting.port == port and len(host.app.scenes) == 2


def test_a_next_game_that_is_given_up_hosts_no_later_one(windows):
    host, _, port = go_on_to_the_garden(windows)
    host.app.back()
    host.frame()
    host.app.navigator.open_file(windows.folder / "hiding.yaml")
    host.frame()
    host.press("Start")
    assert len(host.app.scenes) == 2 and not isinstance(host.scene, HostScene) and not is_listening(port)


def test_a_guest_goes_back_to_a_game_without_its_invitation_until_it_is_forgotten(windows):
    host = windows.host()
    windows.join(host, "warren", "Ann").app.quit()
    again = windows.open()
    again.press("Join a game…")
    assert "As Warren, at 127.0.0.1:" in again.words
    again.press("A Fox in Hiding")
    windows.until(lambda: isinstance(again.scene, GuestScene))

    later = windows.open()
    later.press("Join a game…")
    later.press("Forget A Fox in Hiding")
    assert "A Fox in Hiding" not in labels(later) and not joined_games()


def test_a_retired_game_is_opened_from_the_hosted_games(windows, monkeypatch):
    host = windows.host()
    assert host.scene.client.act("@roll d6")
    host.scene.before_leaving(host.app.back)
    monkeypatch.setattr(hosted_games, "GAMES_KEPT", 0)
    monkeypatch.setattr(hosted_games, "TIME_KEPT", timedelta(days=-1))
    hosted_games.retire_old_games()
    (save,) = hosted_games.retired_folder().iterdir()
    host.frame()
    host.press("Host a game…")
    assert "A Fox in Hiding" not in labels(host)
    host.press("Older games…")
    host.type(save.name)
    host.keys("enter")
    assert host.actions == ["@roll d6"]
