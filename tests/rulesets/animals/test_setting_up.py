"""Flaws in a setup, and the referee's hand."""

import json

import pytest
from pydantic import ValidationError

from game.content.rulebook import rulebook
from game.core.bundled import SPRITES
from game.core.dice import Dice
from game.core.problems import BadCall
from game.geometry.grid import Grid
from game.rulesets.animals.rules import Animals
from game.rulesets.animals.schema import AnimalSetup, Profile
from tests.rulesets.animals.boards import FAR_FOX, FLAT, HAZEL, OPEN, Match, board, config, marked, unit

WALLED = marked({(2, 2): "R"} | dict.fromkeys(FLAT.neighbours((2, 2)), "~"))


def flaws(*units, rows=OPEN, grid=FLAT, **fields):
    setup = AnimalSetup.model_validate(config() | {"map": "", "rules": "animals", "units": units} | fields)
    rules = Animals(setup, board(rows, grid))
    return {flaw.keys: flaw for flaw in (*rules.flaws(), *rules.unreachable())}


def test_the_bundled_types_are_sound():
    assert flaws(HAZEL) == {}
    for kind in config()["types"].values():
        assert kind["description"] and (SPRITES / "tokens" / f"{kind['token']}.svg").is_file()


@pytest.mark.parametrize(
    ("fields", "keys", "words"),
    [
        ({"at": (40, 2)}, ("at",), "off the board"),
        ({"at": (2, 1)}, ("at",), "impassable"),
        ({"facing": "east"}, ("facing",), "no facing 'E'"),
        ({"tactics": ["bite", "clow"]}, ("tactics", 1), "did you mean 'claw'"),
        ({"movement": "vehical"}, ("movement",), "did you mean 'vehicle'"),
        ({"terrain_costs": {"watter": 1}}, ("terrain_costs", "watter"), "did you mean 'water'"),
        ({"wounds": 10}, ("wounds",), "fewer than"),
    ],
)
def test_errors_in_a_unit(fields, keys, words):
    flaw = flaws(HAZEL | fields, rows=WALLED)["units", 0, *keys]
    assert words in flaw.text and flaw.severity == "error"


def test_a_pursuit_needs_roles():
    assert flaws(HAZEL, phase="pursuit")["units", 0, "role"].severity == "error"


def test_what_nobody_can_get_to_is_a_warning():
    found = flaws(HAZEL, rows=WALLED, objectives=[(2, 1), (2, 2)])
    assert {keys: flaw.severity for keys, flaw in found.items()} == {
        ("objectives", 1): "warning",
        ("map",): "warning",
    }
    assert flaws(HAZEL, unit("otter", (2, 1), type="otter"), rows=WALLED, objectives=[(2, 2)]) == {}


def test_a_diagonal_wall_cuts_squares_off():
    assert ("map",) in flaws(unit("hazel", (1, 1)), rows=["R#", "#."], grid=Grid("square"))


def test_a_profile_needs_a_normal_speed():
    with pytest.raises(ValidationError, match="normal"):
        Profile.model_validate(config()["profiles"]["animal"] | {"speeds": {"fast": {}}})


def test_every_statement_of_a_rule_has_words():
    rules = [rule for name, rule in rulebook().items() if name.startswith(("animals.", "game."))]
    assert len(rules) == 25
    assert all(rule.title and rule.statements for rule in rules)


def test_a_position_survives_json():
    match = Match(unit("hazel", (6, 8), type="tractor"), FAR_FOX, options=["run"]).play("fox dodge")
    assert match.rules.restore(json.loads(json.dumps(match.rules.dump(match.state)))) == match.state


def test_a_position_becomes_a_setup():
    match = Match().play("hazel move RF", "@set hazel hp 4", "@option pivot on", "@set fox name Reynard")
    again = Animals(match.rules.as_setup(match.state), match.rules.ground).start(Dice())
    assert (again.units, again.options) == (match.state.units, match.state.options)


def test_the_referee_turns_an_animal_by_the_facings_name():
    match = Match().play("@place hazel 3,4 south-west")
    assert (match["hazel"].at, match["hazel"].facing) == ((3, 4), 4)
    assert match.refusal("@place hazel 30,4") == match.refusal("@set hazel tactics peck") == "game.referee"


def test_hp_status_and_the_outcome_follow_each_other():
    match = Match().play("@set fox hp 0")
    assert (match["fox"].status, match.state.outcome.winner) == ("out", "warren")
    match.play("@set fox hp 30")
    assert (match["fox"].status, match["fox"].stats.hp, match.acting) == ("active", 30, "hazel")
    assert match.play("@set fox status out", "@set fox hp 0", "@set fox status active")["fox"].hp == 1


def test_lowering_full_hp_lowers_hp():
    fox = Match().play("@set fox full_hp 3")["fox"]
    assert (fox.hp, fox.stats.hp) == (3, 3)


def test_nobody_loses_a_turn_to_the_referee():
    match = Match(HAZEL, unit("pip", (3, 3)), FAR_FOX)
    assert match.play("@next fox", "fox end").acting == "hazel"
    assert match.play("@remove hazel").acting == "pip"
    assert match.play("@add dog dog hunters 9,9 facing=S", "pip end").acting == "dog"


def test_changing_the_phase():
    match = Match(HAZEL, unit("pip", (3, 3)), FAR_FOX)
    assert match.refusal("@phase pursuit") == "game.referee"
    match.play("@set hazel role pursuer", "@set fox role fugitive", "@phase Pursuit")
    assert (match.state.order, match["pip"].role) == (("fox", "hazel", "pip"), "pursuer")
    assert match.play("fox declare running", "@set fox movement vehicle").refusal("fox move F") is None


@pytest.mark.parametrize(
    "text",
    ["@option pivot", "@option pivet on", "@option run maybe", "@phase tea", "@fly", "@set hazel facing E"],
)
def test_malformed_rulings_are_bad_calls(text):
    with pytest.raises(BadCall):
        Match().refusal(text)
