"""Lengths with units, modes by type, rough ground and cover from one side."""

import pytest

from game.content.scenario import load_scenario
from game.core.bundled import MAPS
from game.core.lengths import parse_length
from game.core.problems import BadFile
from game.session.export import write_scenario
from game.session.game import Game
from game.session.opening import open_game
from tests.rulesets.infantry.tables import Play, alpha, box, bravo, bundled, line


def with_cover(cover_cm):
    return {"numbers": bundled()["numbers"] | {"cover_cm": cover_cm}}


def no_rough_sprint():
    modes = bundled()["modes"]
    return {"modes": modes | {"sprint": modes["sprint"] | {"enters_rough": False}}}


def load(folder, text, unit="at: [4, 20]"):
    path = folder / "patrol.yaml"
    enemy = "{id: bravo, type: officer, side: them, at: [9, 9]}"
    units = f"units: [{{id: alpha, type: rifle_squad, side: us, {unit}}}, {enemy}]"
    path.write_text(f"map: '{MAPS / 'farm.tmx'}'\n{text}\n{units}\n", encoding="utf-8")
    return load_scenario(path)


@pytest.mark.parametrize("text", ["", "in", "12 yards", "1,000,5", "nan", "inf cm", "12in 3mm", "1e999"])
def test_what_is_no_length_is_refused(text):
    with pytest.raises(ValueError, match="must be a length"):
        parse_length(text)


def test_every_length_takes_a_unit(tmp_path):
    text = 'modes: {sprint: {distance_cm: 12"}}\nnumbers: {cover_cm: 1in}\nobjectives: [[1 ft, 0.2 m]]'
    setup = load(tmp_path, text, "at: [2in, 200 MM], base_cm: 25mm, sight_cm: 2 Feet").setup
    squad = setup.units[0]
    assert (setup.modes["sprint"].distance_cm, setup.numbers.cover_cm) == (30.48, 2.54)
    assert (*setup.objectives, squad.at, squad.base_cm, squad.sight_cm) == (
        (30.48, 20),
        (5.08, 20),
        2.5,
        60.96,
    )


def test_actions_take_units_too():
    play = Play().do("@place alpha 10in,400mm", "@set alpha range_cm 2ft", "alpha declare normal")
    assert play.do("alpha move 12 in, 40").alpha.at == (30.48, 40) and play.alpha.stats.range_cm == 60.96


def test_a_removed_mode_can_still_be_extended_and_stays_removed_in_a_written_position(tmp_path):
    scenario = load(tmp_path, "modes: {crawl: off, Sprint: false, creep: {extends: crawl}}")
    assert list(scenario.setup.modes) == ["normal", "hold", "creep"]
    write_scenario(Game(scenario, 0), tmp_path / "later.yaml")
    assert load_scenario(tmp_path / "later.yaml").setup.modes == scenario.setup.modes


@pytest.mark.parametrize(
    ("text", "unit", "message"),
    [
        ("modes: {crwal: off}", "at: [4, 20]", "did you mean 'crawl'"),
        ("modes: {crawl: off}", "at: [4, 20], modes: [crawl]", "unknown mode 'crawl'"),
        ("modes: {hold: off}", "at: [4, 20]", "a broken unit could declare nothing"),
        ("", "at: [4, 20], base_cm: 9 ft", "base_cm"),
    ],
)
def test_faults_are_named(tmp_path, text, unit, message):
    with pytest.raises(BadFile, match=message):
        load(tmp_path, text, unit)


def test_a_unit_has_only_its_own_modes_but_may_always_hold_when_broken():
    play = Play(units=[alpha(modes=["crawl"]), bravo()])
    assert [str(offer) for offer in play.rules.offers(play.state)] == ["alpha declare crawl"]
    assert (play.refused("alpha declare hold"), play.planner().budget) == ("declare", 5)
    assert str(play.rules.choose(play.state)) == "alpha declare crawl"
    play.do("@set alpha broken yes")
    assert (play.refused("alpha declare crawl"), play.refused("alpha declare hold")) == ("broken", None)


def test_rough_ground_bars_only_a_mode_that_does_not_enter_it():
    play = Play(box("rough", 33, 37, 4, 6), **no_rough_sprint())
    assert [route.length for route in play.planner("normal").routes((40, 40))] == [10]
    assert play.planner("sprint").routes((40, 40))[0].length > 12
    assert "rough ground" in play.planner("sprint").why_not((35, 40)).text
    assert play.rules.analysis(play.state, "alpha", "sprint").distance_to((35, 40)) is None
    assert play.do("alpha declare sprint").refused("alpha move 40,40") == "blocked"


def test_a_unit_may_leave_the_rough_ground_that_it_starts_in():
    play = Play(box("rough", 25, 35, 10, 10), **no_rough_sprint()).do("alpha declare sprint")
    assert (play.refused("alpha move 45,40"), play.refused("alpha move 38,40 34,40")) == (None, "blocked")


def test_the_computer_goes_round_rough_ground_that_it_cannot_enter():
    units = [alpha(modes=["sprint"]), bravo((118, 2), range_cm=0)]
    play = Play(
        box("rough", 35, 15, 10, 50), units=units, round_limit=5, objectives=[(60, 40)], **no_rough_sprint()
    )
    while not play.state.outcome.over:
        play.do(str(play.rules.choose(play.state)) if play.state.side == "us" else "@set bravo acted yes")
    assert play.state.outcome.winner == "us"


# Alpha is at (30, 40), and bravo's base runs from y = 69 to 71.
@pytest.mark.parametrize(
    ("shapes", "cover"),
    [
        ([line("hard_cover", (20, 66), (40, 66))], "hard"),
        ([line("hard_cover", (20, 65.9), (40, 65.9))], "open"),
        ([line("hard_cover", (20, 72), (40, 72))], "open"),
        ([line("hard_cover", (20, 42), (40, 42))], "open"),
        ([line("hard_cover", (30, 67), (40, 67))], "open"),
        ([line("hard_cover", (30, 67), (40, 67)), line("soft_cover", (20, 67), (30, 67))], "soft"),
        ([box("soft_cover", 20, 50, 20, 17)], "soft"),
        ([box("hard_cover", 20, 68, 20, 5), line("soft_cover", (20, 67), (40, 67))], "hard"),
    ],
    ids=["at the limit", "too far", "behind", "by the gun", "touched", "joint", "area", "the better"],
)
def test_cover_comes_from_what_the_line_of_fire_crosses_near_the_target(shapes, cover):
    play = Play(*shapes, **with_cover(3))
    assert play.rules.shot(play.state, "alpha", "bravo").cover == cover


def test_with_no_cover_distance_a_line_gives_none_even_under_the_base():
    play = Play(line("hard_cover", (20, 69.5), (40, 69.5)))
    assert play.rules.shot(play.state, "alpha", "bravo").cover == "open"


def test_the_computer_takes_the_sheltered_side_of_a_wall():
    wall = line("hard_cover", (33, 44), (39, 44))
    play = Play(wall, units=[alpha(rof=2, moving_rof=2), bravo((36, 70))], **with_cover(3))
    while play.state.side == "us":
        play.state = play.rules.apply(play.state, play.rules.choose(play.state)).state
    assert play.rules.shot(play.state, "bravo", "alpha").cover == "hard"


def test_a_bundled_wall_shields_from_one_side_only():
    game = open_game("bocage")
    for action in ("@place anton 66,32.7", "@place able 58,26", "@place baker 68,38"):
        game.play(action)
    assert [game.rules.shot(game.state, unit, "anton").cover for unit in ("able", "baker")] == [
        "hard",
        "open",
    ]


def test_a_written_position_keeps_a_squad_that_is_out():
    units = [alpha(), bravo(), {**bravo((50, 70)), "id": "charlie"}]
    play = Play(units=units).do("@set bravo figures 0")
    again = type(play.rules)(play.rules.as_setup(play.state), play.rules.ground)
    assert [squad.status for squad in again.start(play.state.dice).units] == ["active", "out", "active"]
