"""No scene raises, whatever is done to it, and the game that results is one that the rules would play."""

import pytest

from game.session.game import Game
from tests.app.monkey import monkey
from tests.app.player import Player

SCENES = {
    "menu": ("menu", None),
    "set-up": ("open", "config/scenarios/skirmish.yaml"),
    "combat": ("play", "homebrew"),
    "pursuit": ("play", "pursuit"),
    "table": ("play", "farm"),
}


@pytest.mark.parametrize("scene", SCENES)
def test_a_monkey_breaks_nothing(scene, tmp_path, monkeypatch, request):
    monkeypatch.setenv("HEXSIDE_HOME", str(tmp_path))
    monkeypatch.chdir(request.config.rootpath)
    opening, target = SCENES[scene]
    player = Player(target, (1024, 640), opening, speed=2, folder=str(tmp_path))
    first = player.scene
    monkey(player, seed=1, steps=150)
    assert player.app.scenes and any(spot.click for spot in player.ui.spots)
    if opening == "play":
        replay = Game(first.game.scenario, seed=1)
        for moment in first.game.moments[1:]:
            assert replay.play(moment.action).state == moment.state
