"""No scene raises, whatever is done to it, and the game that results is one that the rules would play."""

import errno
from pathlib import Path

import pytest

from game.core.bundled import CONFIG, MAPS
from game.session.game import Game
from tests.app.monkey import monkey
from tests.app.player import Player

SCENES = {
    "menu": ("menu", None),
    "set-up": ("open", CONFIG / "scenarios" / "skirmish.yaml"),
    "editor": ("open", CONFIG / "scenarios" / "pursuit.yaml"),
    "combat": ("play", "homebrew"),
    "pursuit": ("play", "pursuit"),
    "custom": ("play", "walkers"),
    "table": ("play", "farm"),
    "board under fog": ("play", "stalking"),
    "table under fog": ("play", "outpost"),
    "board preview": ("preview", MAPS / "garden.tmx"),
    "table preview": ("preview", MAPS / "farm.tmx"),
    "chapters": ("demo", None),
    "demo": ("demo", "obstacles"),
}


@pytest.fixture(autouse=True)
def pen(tmp_path, monkeypatch):
    """A monkey saves wherever it finds itself, so every other folder is made read-only."""

    def fenced(act, writes):
        def reporting_errors(path, *args, **options):
            if writes(*args, **options) and not path.resolve().is_relative_to(tmp_path.resolve()):
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            return act(path, *args, **options)

        return reporting_errors

    monkeypatch.setenv("HEXSIDE_HOME", str(tmp_path))
    monkeypatch.setattr(Path, "open", fenced(Path.open, lambda mode="r", *_, **__: set(mode) & set("wxa+")))
    monkeypatch.setattr(Path, "mkdir", fenced(Path.mkdir, lambda *_, **__: True))


def note_real_dice(monkeypatch):
    """Returns, by the id of each moment to come, the dice that were entered by hand for its action."""
    entered, play = {}, Game.play

    def noting(game, action, joined=False, dice=()):
        moment = play(game, action, joined, dice)
        entered[id(moment)] = dice
        return moment

    monkeypatch.setattr(Game, "play", noting)
    return entered


@pytest.mark.parametrize("scene", SCENES)
def test_a_monkey_breaks_nothing(scene, tmp_path, monkeypatch):
    opening, target = SCENES[scene]
    player = Player(target, (1024, 640), opening, speed=2, auto_end=True, secrets=True, folder=str(tmp_path))
    if scene == "editor":
        player.press("Edit the scenario")
    first, real_dice = player.scene, note_real_dice(monkeypatch)
    monkey(player, seed=1, steps=150)
    assert player.app.scenes and any(spot.click for spot in player.ui.hit_areas)
    if opening == "play":
        game = first.client.connection.host.game
        replay = Game(game.scenario, seed=1)
        for moment in game.moments[1:]:
            assert replay.play(moment.action, dice=real_dice[id(moment)]).state == moment.state
