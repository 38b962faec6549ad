"""The rules pages that are written from a game's own data."""

from game.core.dice import Dice
from game.rulesets.animals.game_pages import PUBLISHED
from game.session.opening import open_scenario
from tests.app.places import animal, board

HAZEL, FOX = animal("hazel", "rabbit", "warren", [4, 6]), animal("fox", "fox", "hunters", [11, 0])


def page(path, rule_id, unit_id, mode=None):
    rules = open_scenario(path).rules
    return rules.game_page(rule_id, rules.start(Dice()), unit_id, mode)


def test_the_bundled_profile_is_the_one_that_the_rulebook_describes(tmp_path):
    path = board(tmp_path, [HAZEL, FOX])
    assert open_scenario(path).setup.profiles["animal"].model_copy(update={"description": ""}) == PUBLISHED
    assert page(path, "animals.rotate", "hazel") is None and not open_scenario(path).rules.game_pages()


def test_another_profile_replaces_the_pages_on_moving_and_no_others(tmp_path):
    path = board(tmp_path, [HAZEL | {"movement": "vehicle"}, FOX])
    found = page(path, "animals.back", "hazel")
    assert found.replaces_rule and found.title == "Vehicle movement in combat"
    assert "Movement Points (MP) for each turn: its base move." in found.sentences
    assert any("1 more than a step ahead" in sentence for sentence in found.sentences)
    assert (
        "Low gear speed: the allowance divided by 2, rounded down."
        in page(path, "animals.allowance", "hazel").sentences
    )
    assert page(path, "animals.attack", "hazel") is None and page(path, "animals.back", "fox") is None


def test_a_changed_copy_of_the_bundled_profile_does_not_claim_to_be_published(tmp_path):
    path = board(tmp_path, [HAZEL, FOX], profiles={"animal": {"combat": {"rotation_cost": 2}}})
    text = " ".join(page(path, "animals.budget", "hazel").sentences)
    assert "each rotation costs 2" in text and "published" not in text


def test_a_modes_page_gives_every_knob_with_the_rule_asked_about_first(tmp_path):
    sail = {
        "description": "Mind the wind.",
        "points": {"stat": "sails", "times": 1.5, "add": -1},
        "steps": {"ahead": {}, "ahead_side": {"extra": "1/3", "turns": True}},
        "straight": 2,
        "max_rotations": 1,
        "min_steps": 1,
        "turns_when_stuck": True,
        "headings": {"N": "impassable", "north-east": 1},
        "terrain": {"marsh": 3},
        "edges": {"river": "impassable", "road": 0.5},
        "stop_in": ["woods"],
        "climb": {"up": 2, "most": 1},
        "diagonal": [0, 1],
        "cut_corners": False,
        "zones": {"enter": 1, "leave": "impassable", "stop": True, "between": False},
        "first_step": True,
    }
    types = {"ship": {"modes": ["row", "sail"], "stats": {"sails": 3}}}
    modes, units = {"row": {"points": 1}, "sail": sail}, [animal("ark", "ship", "blue", [4, 6])]
    path = board(tmp_path, units, shape="square", rules="custom", modes=modes, types=types)
    assert page(path, "custom.points", "ark").sentences[0] == "A unit has 1 MP a turn."
    assert page(path, "custom.climb", "ark", "sail").sentences == (
        "Mind the wind.",
        "Each level up costs 2, and each level down 0.",
        "One step goes at most 1 level up or down.",
        "Each turn, a unit has MP equal to its sails times 1.5, rounded up, minus 1. Ark has 4.",
        "A turn's move of just one step is allowed whatever it costs, and takes all the MP.",
        "It steps only straight ahead or ahead to one side (1/3 more, turning to face that way).",
        "Each rotation costs 1.",
        "It needs 2 steps before each rotation.",
        "It makes at most 1 rotation in a turn.",
        "With no legal move, it may make one rotation as its whole move.",
        "Its first move of a turn needs 1 step, if it can move at all.",
        "By the direction of a step: N impassable, NE 1 more.",
        "A turn's diagonal steps cost extra by turns: 0 and then 1, over and over.",
        "A diagonal step may not cut the corner of a blocked square.",
        "A step costs what the terrain that it enters does, except: marsh 3.",
        "No step follows one into woods, unless that was by road.",
        "Its own costs to cross: river impassable.",
        "Its own costs for a step along: road 0.5.",
        "A step that ends in an enemy's zone of control costs 1 more.",
        "No step may start in an enemy's zone of control.",
        "No step follows one that ends in an enemy's zone of control.",
        "No step may both start and end in an enemy's zone of control.",
    )
