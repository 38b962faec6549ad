import pytest

from game.session.opening import open_scenario
from game.view import palette
from game.view.preview.analysis import AnalysisRequest
from game.view.preview.trial_units import TrialUnits
from game.view.ruleset_view import analysis_for
from tests.helpers import write_field, write_table


def answer(path, topic, *units, **asked):
    """Each unit is (type, side, at), with a facing on a board. The request is about the first."""
    trial_units = TrialUnits(open_scenario(path))
    for number, (kind, side, at, *facing) in enumerate(units):
        assert (
            trial_units.add(f"u{number}", kind, side, trial_units.scenario.ground.pixel(at), *facing) is None
        )
    request = AnalysisRequest(topic, trial_units.state, "u0" if units else None, **asked)
    return analysis_for(trial_units.presenter).answer(request, None)


def labels(found):
    return [key.label for key in found.legend]


def numbers(found, length):
    return [found.items[0].numbers.at((0, row)) for row in range(length)]


RABBIT = "rabbit", "blue", (0, 0), "S"
"""With 4 MP, at the head of a corridor one hex wide."""


def test_bands_count_turns_of_four_points(tmp_path):
    found = answer(write_field(tmp_path, ".....ww..."), "turns", RABBIT)
    assert numbers(found, 10) == [0, 1, 1, 1, 1, 2, 2, 3, 3, 3]
    assert labels(found) == ["1 turn", "2 turns", "3 turns"]


def test_turns_are_counted_to_the_end_of_a_long_board(tmp_path):
    found = answer(write_field(tmp_path, "." * 401), "turns", RABBIT, goal=(0, 400))
    assert found.at((0, 400)) == "U0: 100 turns" and found.arrivals[0].turns == 100


def test_costs_are_the_selected_units_own(tmp_path):
    path = write_field(tmp_path, ".w~")
    assert labels(answer(path, "ground")) == ["1: grass", "2: woods", "Impassable: water"]
    assert numbers(answer(path, "ground", ("otter", *RABBIT[1:])), 3) == [1, 2, 1]


def test_water_cuts_off_a_rabbit_but_not_an_otter(tmp_path):
    path = write_field(tmp_path, "..~...")
    assert "3 of 5 cells" in answer(path, "cut_off", RABBIT).summary
    assert not answer(path, "cut_off", ("otter", *RABBIT[1:])).items


def test_a_race_splits_a_corridor_with_a_tie_in_the_middle(tmp_path):
    found = answer(write_field(tmp_path, "." * 13), "first", RABBIT, ("fox", "red", (0, 12), "N"))
    assert [found.items[0].tones.at((0, row)) for row in range(13)] == [1] * 5 + [3] * 3 + [2] * 5
    assert found.at((0, 8)) == "Red: 1 turn · Blue: 2 turns"


SQUAD = "rifle_squad", "blue", (6, 20)
"""Its base is 4 cm, so it cannot stop between x = 13 and 17, on the hedge."""


@pytest.mark.parametrize(
    ("mode", "words"), [("normal", "3 turns, 19 cm"), ("sprint", "1 turn, 19 cm"), ("crawl", "never")]
)
def test_a_hedge_that_stops_a_move_short_costs_a_turn(tmp_path, mode, words):
    found = answer(write_table(tmp_path), "turns", SQUAD, mode=mode, goal=(25, 20))
    assert found.arrivals[0].words == words


def test_a_hedge_cuts_off_a_crawler(tmp_path):
    # 41 by 36 cm, of 60 by 40, is open to the base's centre beyond the hedge.
    assert "62% of the table" in answer(write_table(tmp_path), "cut_off", SQUAD, mode="crawl").summary


def test_a_gap_is_narrow_only_for_a_wider_base(tmp_path):
    path = write_table(tmp_path, '<object id="2" type="impassable" x="185" y="100" width="100" height="20"/>')
    assert [item.text for item in answer(path, "gaps", SQUAD).items if hasattr(item, "text")] == ["3.5 cm"]
    assert not answer(path, "gaps", ("officer", *SQUAD[1:])).items


def test_a_race_on_a_table_goes_to_the_nearer_side(tmp_path):
    found = answer(write_table(tmp_path), "first", SQUAD, ("rifle_squad", "red", (54, 20)))
    assert found.at((40, 20)) == "Red: 2 turns · Blue: 4 turns"


def test_the_sides_that_a_bare_map_is_given_differ_in_colour(tmp_path):
    trial_units = TrialUnits(open_scenario(write_field(tmp_path)))
    assert trial_units.sides == ["blue", "red"]
    assert tuple(map(trial_units.presenter.side_colour, trial_units.sides)) == palette.SIDES[:2]
