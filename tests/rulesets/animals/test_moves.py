"""Hazel starts at 6,8 facing N, with 4 MP."""

import pytest

from game.core.problems import BadCall
from game.geometry.grid import Grid
from tests.rulesets.animals.boards import FAR_FOX, HAZEL, Match, marked, unit


def verdict(match, move):
    """What a move costs, or the rule that refuses it. The preview and the move itself must agree."""
    walk, rule = match.ask("preview", move), match.refusal(f"hazel move {move}")
    assert getattr(walk, "rule", None) == rule
    return rule.removeprefix("animals.") if rule else walk.cost


@pytest.mark.parametrize(
    ("options", "move", "expected"),
    [
        ("", "", 0),
        ("", "RFFL", 4),
        ("", "FFFFF", "budget"),
        ("", "FRF", "rotate"),
        ("", "FRB", "rotate"),
        ("", "FFFFB", 4),
        ("", "BR", "back"),
        ("", "FF+", "run"),
        ("paid_backing", "FFFB", 4),
        ("paid_backing", "FFFFB", "back"),
        ("free_rotation", "LLLLLLLL", 0),
        ("free_rotation", "LLF", 2),
        ("free_rotation", "FFFFR", 4),
        ("free_rotation", "LFR", 2),
        ("free_rotation", "LLLLLLF", "budget"),
        ("pivot", "FRRF", 4),
        ("pivot", "FRB", 2),
        ("pivot", "FRRRB", "pivot"),
        ("pivot", "FRFRB", "pivot"),
        ("pivot free_rotation", "FRF", 3),
        ("pivot free_rotation", "FRRFL", 4),
        ("run", "FFFF++", 4),
        ("run", "RFF+", 3),
        ("run", "F+", "run"),
        ("run", "FF+++", "run"),
        ("run", "FFR+", "run"),
        ("run", "FF+R", "run"),
        ("run", "FF+F", "run"),
        ("run pivot", "FRFF+", "run"),
    ],
)
def test_the_shape_and_price_of_a_move(options, move, expected):
    assert verdict(Match(options=options.split()), move) == expected


@pytest.mark.parametrize(
    ("marks", "options", "move", "expected"),
    [
        ({(6, 7): "3"}, "", "FF", 4),
        ({(6, 7): "5"}, "", "F", 4),
        ({(7, 7): "5"}, "", "RF", 4),
        ({(6, 7): "5"}, "", "FR", "budget"),
        ({(6, 7): "5"}, "free_rotation", "FR", 4),
        ({(6, 7): "5"}, "", "FB", 4),
        ({(6, 6): "5"}, "", "FF", "budget"),
        ({(6, 7): "#"}, "", "F", "terrain"),
        ({(6, 7): " "}, "", "F", "terrain"),
        ({(6, 9): "5"}, "", "B", 4),
        ({(5, 8): "5"}, "", "RB", "back"),
        ({(6, 5): "5"}, "run", "FF+", 2),
        ({(6, 5): "#"}, "run", "FF+", "terrain"),
    ],
)
def test_ground(marks, options, move, expected):
    assert verdict(Match(rows=marked(marks), options=options.split()), move) == expected


def test_an_animal_with_no_points_still_takes_its_step():
    walk = Match(unit("hazel", (6, 8), spd_rating=-5)).ask("preview", "F")
    assert (walk.cost, walk.left, walk.guaranteed) == (0, 0, True)


@pytest.mark.parametrize(("beside", "expected"), [("#.", 1), ("##", "terrain"), ("# ", "terrain")])
def test_diagonals_on_squares(beside, expected):
    rows = marked(dict(zip([(6, 7), (7, 8)], beside, strict=True)))
    assert verdict(Match(unit("hazel", (6, 8), "NE"), rows=rows, grid=Grid("square")), "F") == expected


@pytest.mark.parametrize(
    ("other", "stopping", "passing"),
    [
        (unit("pip", (6, 7)), "occupied", 2),
        (unit("mouse", (6, 7), side="neutral"), "occupied", 2),
        (unit("fox", (6, 7)), "occupied", "occupied"),
        (unit("dog", (6, 7), large=True), 1, 2),
        (unit("fox", (6, 8)), 1, 2),
    ],
)
def test_other_animals(other, stopping, passing):
    match = Match(HAZEL, other)
    assert (verdict(match, "F"), verdict(match, "FF")) == (stopping, passing)


def test_an_animal_that_is_out_bars_nothing():
    assert verdict(Match(HAZEL, unit("stoat", (6, 7)), FAR_FOX).play("@set stoat hp 0"), "F") == 1


@pytest.mark.parametrize(
    ("kind", "mark", "expected"),
    [
        ("rabbit", "~", "terrain"),
        ("otter", "~", 1),
        ("otter", "#", "terrain"),
        ("hawk", "#", 1),
        ("hawk", "5", 1),
        ("hawk", " ", "terrain"),
        ("tractor", "2", "terrain"),
    ],
)
def test_a_type_may_have_its_own_terrain_costs(kind, mark, expected):
    assert verdict(Match(unit("hazel", (6, 8), type=kind), rows=marked({(6, 7): mark})), "F") == expected


@pytest.mark.parametrize("phase", ["combat", "exploration"])
def test_a_tractor_turns_anywhere_and_pays_to_reverse(phase):
    match = Match(unit("hazel", (6, 8), type="tractor"), phase=phase)
    assert [verdict(match, move) for move in ("FRFLF", "B", "FFFB")] == [5, 2, 5]
    assert match.refusal("hazel move FFFFB")


def test_a_scenario_may_replace_the_profile_of_all():
    assert verdict(Match(movement="vehicle"), "B") == 2


def test_turns_go_by_spd_rating_and_then_by_the_scenario():
    match = Match(HAZEL, unit("pip", (1, 1)), unit("fox", (3, 3), spd_rating=3))
    assert match.state.order == ("fox", "hazel", "pip")
    assert match.refusal("hazel end") == "animals.turn"
    assert match.play("fox move F").refusal("fox move F") == "animals.turn"
    assert (match.play("fox end", "hazel end", "pip end").acting, match.state.round) == ("fox", 2)


@pytest.mark.parametrize(("move", "acting"), [("FF", "hazel"), ("B", "fox"), ("FF+", "fox")])
def test_backing_and_a_run_end_the_turn(move, acting):
    assert Match(options=["run"]).play(f"hazel move {move}").acting == acting


def test_a_move_is_told_with_its_path():
    (event,) = Match().play("hazel move RFF").events
    assert (event.path, event.facings) == (((6, 8), (6, 8), (7, 7), (8, 7)), (0, 1, 1, 1))
    assert event.text == "Hazel hops to 8,7, facing NE (3 of 4 MP)."


@pytest.mark.parametrize(
    "text",
    [
        "",
        "hazel",
        "hazel fly",
        "hazel move FX",
        "hazel move F F",
        "hazel end now",
        "hazel attack fox",
        "nobody end",
        "hazel attack nobody bite",
        "hazel attack fox peck",
        "hazel declare warp",
        "hazel move " + "L" * 5001,
    ],
    ids=lambda text: text[:30],
)
def test_malformed_actions_are_bad_calls(text):
    with pytest.raises(BadCall):
        Match().refusal(text)
