"""Two games that differ only in what a side does not know fill that side's window with the same pixels."""

import pygame
import pytest

from game.app.play import PlayScene
from game.session.local import LocalConnection
from game.view.client import GameClient
from tests.app.player import Player
from tests.secrets.games import RULE_SETS
from tests.secrets.test_one_test import compare

ACTIONS = 10


class Windows:
    """A window on each game, with every threat shown and the pointer where one game has its secret unit."""

    def __init__(self):
        self._players = {}

    def _open(self, host):
        player = Player(size=(960, 540), opening="menu")
        player.app.navigator.play(LocalConnection(host))
        player.scene.viewpoint.choose("us")
        player.scene.field.frame_the_units()
        player.scene.controls.show_threats = True
        return player

    def __call__(self, host, attack, secret_at):
        player = self._players[host] = self._players.get(host) or self._open(host)
        player.frame()
        player.frame(10)  # Long enough for the dice to be cleared away.
        player.settle()
        player.point(secret_at)
        player.frame(1)
        player.settle()
        return {"pixels": pygame.image.tobytes(player.surface, "RGB")}


@pytest.mark.parametrize("secrecy", ["hidden", "shroud"])
@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_what_a_side_does_not_know_changes_no_pixel_of_its_window(tmp_path, rule_set, secrecy):
    differing, count = compare(tmp_path, rule_set, secrecy, 1, Windows(), ACTIONS)
    assert not differing, f"after {count} actions"
    assert count == ACTIONS, "the secret did not last long enough to test"


def light_moves_and_threats_by_the_truth(monkeypatch):
    monkeypatch.setattr(GameClient, "acting_state", property(lambda it: it.connection.host.game.state))


def let_the_camera_follow_the_truth(monkeypatch):
    def follow(scene):
        game, view = scene.client.connection.host.game, scene.field.map_view
        view.move_camera(
            view.camera.looking_at(game.scenario.ground.pixel(game.state.units[-1].at), (300, 200))
        )

    monkeypatch.setattr(PlayScene, "_follow", follow)


@pytest.mark.parametrize("plant", [light_moves_and_threats_by_the_truth, let_the_camera_follow_the_truth])
@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_leak_planted_in_the_window_is_caught(tmp_path, monkeypatch, rule_set, plant):
    plant(monkeypatch)
    assert compare(tmp_path, rule_set, "hidden", 1, Windows(), ACTIONS)[0] == {"pixels"}
