"""Saves of every format that has been released must go on opening. Never write these files again."""

import shutil
from pathlib import Path

from game.net.host_folder import read_settings
from game.session.autosave import Autosaver, autosaves, resume
from game.session.host import Host
from game.session.saves import read_save, write_save
from game.session.seats import Seat
from tests.helpers import played

SAVES = Path(__file__).with_name("saves")


def resume_sample(version, home):
    (folder := home / "data/autosaves").mkdir(parents=True)
    for suffix in (".hexside", ".journal"):
        shutil.copy(SAVES / f"format-{version}-autosave{suffix}", folder / f"000001-0a1b2c3d{suffix}")
    return resume()


def test_format_1_animals():
    game = read_save(SAVES / "format-1-animals.hexside")
    assert [moment.action for moment in game.moments[1:]] == [
        "@dice 6,1,4",
        "hazel attack fox bite",
        "hazel move B",
    ]
    assert (game.cursor, game.computer, game.marks) == (2, {"hunters"}, [((1, 1), (4, 2))])
    assert (game.state.unit("fox").hp, game.state.dice.seed, game.state.dice.drawn) == (14, 7, 3)
    assert game.play("hazel dodge").rule == "animals.turn"
    assert played(game, "hazel move RF").state.unit("hazel").at == (3, 3)


def test_the_bundled_terrains_of_a_format_1_save_block_sight(tmp_path):
    game = read_save(SAVES / "format-1-animals.hexside")
    write_save(game, tmp_path / "again.hexside")
    for scenario in (game.scenario, read_save(tmp_path / "again.hexside").scenario):
        opaque = {name for name, kind in scenario.setup.terrain.items() if kind.blocks_sight}
        assert opaque == {"woods", "brambles", "rock", "hedge", "wall"}


def test_format_1_infantry():
    game = read_save(SAVES / "format-1-infantry.hexside")
    alpha = game.state.unit("alpha")
    assert (game.to_act, alpha.mode, alpha.at) == (("alpha",), "normal", (19, 20))
    assert game.play("alpha move 20,20").rule == "infantry.distance"
    assert played(game, "@dice 4,1,1,6", "alpha fire bravo").state.unit("bravo").figures == 4


def test_format_1_autosave_with_its_journal(home):
    game = resume_sample(1, home)
    assert [moment.action for moment in game.moments[3:]] == [
        "hazel move RF",
        "hazel end",
        "fox move L",
        "fox end",
    ]
    assert (game.cursor, game.marks[-1], game.notices) == (5, ((5, 5),), [])
    assert (game.to_act, game.state.unit("hazel").at) == (("fox",), (3, 3))
    Autosaver(played(game, "fox end")).save()
    assert resume().moments == game.moments and len(list(autosaves())) == 1


def test_format_2_with_secrets():
    game = read_save(SAVES / "format-2-secrets.hexside")
    view = Host(game).view(Seat.for_side("us"))
    assert [unit.id for unit in view.state.units] == ["ann"] and game.state.unit("ida").hidden
    assert [event.text for event in view.moments[-1].events] == ["Eve goes out of sight at 4,5."]
    assert [mark.at for mark in view.state.knowledge[0].last_seen] == [(4, 5)]
    assert view.moments[1].dice == (17,)
    assert played(game, "@next ann").play("ann move FFFF").rule == "game.sight"


def test_format_2_autosave_of_a_custom_game(home):
    game = resume_sample(2, home)
    ann, eve = game.state.units
    assert (ann.counters["hp"], ann.stats.counters["hp"], ann.conditions[0].rounds) == (7, 10, 2)
    assert (eve.counters["hp"], eve.at, eve.referee_note) == (8, (5, 3), "Runs at dusk")
    assert (game.state.shroud, [pin.text for pin in game.drawings], game.notices) == (True, ["Old well"], [])
    assert played(game, "eve end").to_act == ("ann",)


def test_format_1_of_a_hosts_settings(tmp_path):
    shutil.copy(SAVES / "format-1-host.json", tmp_path / "host.json")
    settings = read_settings(tmp_path)
    assert (settings.listen, settings.port) == ("127.0.0.1", 7413)
    assert settings.seating.admitted_by("u" * 32).seat == Seat.for_side("us")
