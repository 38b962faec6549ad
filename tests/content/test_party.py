"""A party's wounds stay wounds, in a party file and in the next scenario."""

import pytest

from game.content.party import Party, read_party, survivors, write_party
from game.content.scenario import load_scenario
from game.core.problems import BadFile
from game.session.export import write_scenario
from game.session.game import Game
from game.session.opening import open_game
from game.view.editor.arrival import with_party
from game.view.ruleset_view import presenter_for

WOUNDS = [("skirmish", "hp"), ("bocage", "figures"), ("dungeon", "hp")]


def health(game):
    return presenter_for(game.scenario).token(game.state, game.state.units[0]).health


def wounded(name, field):
    """A game whose first unit has 7 of 10."""
    game = open_game(name)
    unit_id = game.state.units[0].id
    for action in (f"@set {unit_id} full_{field} 10", f"@set {unit_id} {field} 7"):
        game.play(action)
    assert health(game) == (7, 10)
    return game


@pytest.mark.parametrize(("name", "field"), WOUNDS)
def test_seven_of_ten_goes_on_as_seven_of_ten(tmp_path, name, field):
    game = wounded(name, field)
    side, path = game.state.units[0].side, tmp_path / "party.yaml"
    write_party(Party.of("Ours", game.scenario, game.state, survivors(game.state, side)), path)
    assert health(Game(with_party(open_game(name).scenario, read_party(path), side))) == (7, 10)
    write_scenario(game, path := tmp_path / "position.yaml")
    assert health(open_game(path)) == (7, 10)


def test_every_counter_of_a_custom_unit_keeps_its_full_value(tmp_path):
    (path := tmp_path / "raid.yaml").write_text(
        "map: meadow\nrules: custom\nmodes: {walk: {points: 4}}\n"
        "types: {thief: {modes: [walk], counters: {hp: 8, arrows: 6, gold: 0}}}\n"
        "units: [{id: pip, type: thief, side: band, at: [10, 7], current: {arrows: 2}}]\n"
    )
    game = open_game(path)
    game.play("@set pip gold 30")
    write_scenario(game, later := tmp_path / "later.yaml")
    (pip,) = open_game(later).state.units
    assert pip.counters == {"hp": 8, "arrows": 2, "gold": 30}
    assert pip.stats.counters == {"hp": 8, "arrows": 6, "gold": 0}


@pytest.mark.parametrize(
    ("name", "written", "wrong", "message"),
    [
        ("bocage", "losses: 3", "losses: 10", "losses must be fewer than the unit's 10 figures"),
        ("dungeon", "{hp: 7}", "{hp: 0}", "hp must be more than 0"),
        ("dungeon", "{hp: 7}", "{hq: 7}", "unknown counter 'hq'"),
    ],
)
def test_wounds_that_cannot_be_are_errors(tmp_path, name, written, wrong, message):
    write_scenario(wounded(name, dict(WOUNDS)[name]), path := tmp_path / "position.yaml")
    path.write_text(path.read_text("utf-8").replace(written, wrong), "utf-8")
    with pytest.raises(BadFile, match=message):
        load_scenario(path)
