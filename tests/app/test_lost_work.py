"""The window never lets work go without a word."""

import pygame
import pytest

from game.app.menu import MenuScene
from game.app.setup import SetupScene
from game.content import file_io
from game.core.problems import BadFile
from game.session import storage
from game.session.autosave import resume
from game.session.saves import read_save
from tests.app.player import Player
from tests.helpers import scenario_file

pytestmark = pytest.mark.usefixtures("home")


@pytest.fixture
def disk(monkeypatch):
    """Autosaves fail while `disk.full`."""

    class Disk:
        full = False

    def failing(write):
        def attempt(path, data):
            if Disk.full and "autosaves" in path.parts:
                raise BadFile.at(path, "cannot be written: no space left on device")
            write(path, data)

        return attempt

    for name in ("write_bytes", "append_bytes"):
        monkeypatch.setattr(file_io, name, failing(getattr(file_io, name)))
    return Disk


def take_turns(player, count):
    for _ in range(count):
        player.scene.client.act(f"{player.game.to_act[0]} end")
        player.frame()


def unsaved_game(tmp_path, disk):
    player = Player(scenario_file(tmp_path), folder=str(tmp_path))
    take_turns(player, 1)
    disk.full = True
    take_turns(player, 1)
    assert "could not be autosaved" in player.words
    player.keys("escape")
    take_turns(player, 10)
    assert "Not saved" in player.words and not player.app.dialogs
    return player


def leave(player):
    player.press("Menu")
    player.press("Leave the game")


def test_autosaving_is_tried_again_with_no_further_action(tmp_path, disk, monkeypatch):
    monkeypatch.setattr(storage, "RETRY_SECONDS", 0)
    player = unsaved_game(tmp_path, disk)
    assert player.ui.wait is not None
    disk.full = False
    player.frame()
    assert resume().cursor == 12 and "Not saved" not in player.words


def test_leaving_saves_the_game_if_it_now_can(tmp_path, disk):
    player = unsaved_game(tmp_path, disk)
    disk.full = False
    leave(player)
    assert isinstance(player.scene, MenuScene) and resume().cursor == 12


def test_leaving_or_closing_an_unsaved_game_asks_first(tmp_path, disk):
    player = unsaved_game(tmp_path, disk)
    player.app.quit()
    player.frame()
    player.press("Stay")
    assert player.app.running
    leave(player)
    player.press("Save as…")
    player.keys("enter")
    assert isinstance(player.scene, MenuScene) and read_save(tmp_path / "duel.hexside").cursor == 12


def test_continue_tells_of_a_damaged_journal(tmp_path, home):
    take_turns(Player(scenario_file(tmp_path)), 5)
    (journal,) = home.glob("data/autosaves/*.journal")
    journal.write_bytes(journal.read_bytes().replace(b"kept", b"????", 1))
    player = Player()
    player.press("Continue")
    assert "The autosave was damaged" in player.words and "action 1" in player.words


def test_save_goes_to_the_games_own_file_after_continue(tmp_path):
    player = Player(scenario_file(tmp_path), folder=str(tmp_path))
    take_turns(player, 1)
    player.keys("ctrl+s", "enter")
    again = Player()
    again.press("Continue")
    take_turns(again, 2)
    again.keys("ctrl+s")
    assert not again.app.dialogs and read_save(tmp_path / "duel.hexside").cursor == 3


def test_back_from_an_edited_set_up_asks_first(tmp_path):
    player = Player(scenario_file(tmp_path), opening="open")
    player.scene.client.act("@place fox 5,1")
    player.press("Back")
    player.press("Keep editing")
    player.send(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)
    assert isinstance(player.scene, SetupScene) and player.unit("fox").at == (5, 1)
    player.press("Back")
    player.press("Discard them")
    assert isinstance(player.scene, MenuScene)
