"""Conditions, one-off modifiers and the referee's notes."""

import pytest

from game.core.dice import chance_of
from game.core.problems import BadCall
from game.core.schema import Condition
from game.session import saves
from game.session.export import log_text, write_scenario
from game.session.opening import open_game
from tests.helpers import DUEL, FIREFIGHT, new_game, played

SKIRMISH = """\
map: field.tmx
rules: custom
modes: {walk: {points: 2}}
attacks: {sword: {range: 1, roll: d20, needs: 11, damage: d8}, spell: {range: 3, damage: 2d4}}
types: {hero: {modes: [walk], attacks: [sword, spell], faces: false, counters: {hp: 30}}}
units:
  - {id: ann, type: hero, side: west, at: [2, 4]}
  - {id: bob, type: hero, side: east, at: [2, 3]}
"""
each_rule_set = pytest.mark.parametrize(
    "text", [DUEL, FIREFIGHT, SKIRMISH], ids=["animals", "infantry", "custom"]
)


def end_round(game):
    begun = game.state.round
    while game.state.round == begun and game.to_act:
        unit = game.to_act[0]
        played(game, *([f"{unit} declare normal"] if game.rules.name == "infantry" else []), f"{unit} end")
    return game


@each_rule_set
def test_a_timed_condition_wears_off_and_another_stays(tmp_path, text):
    game = new_game(tmp_path, text)
    unit = game.state.units[0].id
    played(game, f"@condition {unit} stunned rounds=2", f"@condition {unit} 'Bad leg' icon=chain")
    assert [one.summary for one in end_round(game).state.unit(unit).conditions] == [
        "stunned for this round",
        "Bad leg",
    ]
    assert end_round(game).state.unit(unit).conditions == (Condition(name="Bad leg", icon="chain"),)
    assert game.moments[-1].events[-1].text.endswith("is no longer stunned.")
    game.undo()
    assert len(game.state.unit(unit).conditions) == 2
    assert len(played(game, f"@condition {unit} 'BAD LEG' off").state.unit(unit).conditions) == 1


@pytest.mark.parametrize(
    "words", ["''", "ill off", "ill rounds=0", "ill icon=nothing", "ill 3", "ill name=well"]
)
def test_a_malformed_condition_is_a_bad_call(tmp_path, words):
    with pytest.raises(BadCall):
        new_game(tmp_path).play(f"@condition hazel {words}")


@each_rule_set
def test_conditions_and_notes_survive_a_save_and_a_scenario(tmp_path, text):
    text = text.replace("{id: ", "{conditions: [poisoned, {name: Dazed, rounds: 3}], note: a spy, id: ")
    game = new_game(tmp_path, text + "notes: rain at dusk\n")
    last = game.state.units[-1]
    assert [(one.shown_icon, one.rounds) for one in last.conditions] == [("skull", None), ("tag", 3)]
    end_round(played(game, f"@note {last.id} a double agent"))
    assert saves.unpack(saves.pack(game), tmp_path).state == game.state
    write_scenario(game, tmp_path / "later.yaml")
    later = open_game(tmp_path / "later.yaml").state
    assert [one.summary for one in later.unit(last.id).conditions] == ["poisoned", "Dazed for 2 rounds"]
    assert (later.unit(last.id).referee_note, later.referee_notes) == ("a double agent", "rain at dusk")
    assert "agent" not in log_text(game)


def test_an_animals_modifier_counts_in_the_odds_and_in_one_attack(tmp_path):
    game = new_game(tmp_path, DUEL, "@next hazel", "@set hazel agi_rating 0", "@set fox spd_rating 0")
    edge = game.rules.setup.tactics["bite"].attack - 2
    played(game, "@modifier hazel -2")
    wins = sum(attack + edge >= defense for attack in range(1, 7) for defense in range(1, 7))
    assert game.rules.aim(game.state, "hazel", "bite").chances["fox"] == pytest.approx(wins / 36)
    (event,) = played(game, "@dice 6,6", "hazel attack fox bite").moments[-1].events
    assert "at -2" in event.text and event.callout == "Miss"
    assert game.state.unit("hazel").attack_modifier == 0


def test_a_squads_modifier_changes_what_each_die_needs(tmp_path):
    game = new_game(tmp_path, FIREFIGHT, "@modifier alpha +2", "alpha declare normal")
    shot = game.rules.shot(game.state, "alpha", "bravo")
    assert shot.hit == game.rules.setup.numbers.hit - 2 == 2
    assert shot.chance == pytest.approx(1 - (1 - 5 / 6 * (1 - chance_of(shot.save))) ** shot.dice)
    event = played(game, "@dice 2,1,1,6", "alpha fire bravo").moments[-1].events[0]
    assert "at +2" in event.text and "against 2+, 1 hit" in event.text
    assert game.state.unit("alpha").attack_modifier == 0


def test_a_custom_modifier_goes_to_the_roll_or_else_to_the_damage(tmp_path):
    game = new_game(tmp_path, SKIRMISH, "@modifier ann 5")
    assert game.rules.aim(game.state, "ann", "sword").chances["bob"] == pytest.approx(15 / 20)
    played(game, "@dice 6,3", "ann attack bob sword")
    assert game.state.unit("bob").counters["hp"] == 27 and "at +5" in game.moments[-1].events[0].text
    played(game, "ann end", "@modifier bob 5", "@dice 1,1", "bob attack ann spell")
    assert game.state.unit("ann").counters["hp"] == 23
