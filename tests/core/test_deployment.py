"""Deployment zones, and units that arrive by them."""

import pytest

from game.content.scenario import load_scenario
from game.core.secrets.known import known_state
from game.core.zones import zones
from game.session import saves
from game.session.export import write_scenario
from game.session.opening import open_game
from game.session.simulation import bounded, play_out
from tests.core.test_conditions import SKIRMISH, end_round
from tests.helpers import DUEL, FIREFIGHT, errors, new_game, played, scenario_file, write_field, write_table

TOP_ROW = "deployment: [{side: SIDE, area: [[1, 0], [6, 0]]}]\n"
LATE = {
    "animals": DUEL
    + "  - {id: late, type: fox, side: hunters, at: [5, 4], arrives: 3}\n"
    + TOP_ROW.replace("SIDE", "hunters"),
    "custom": SKIRMISH
    + "  - {id: late, type: hero, side: east, at: [5, 4], arrives: 3}\n"
    + TOP_ROW.replace("SIDE", "east"),
    "infantry": FIREFIGHT + "  - {id: late, type: rifle_squad, side: east, at: [30, 9], arrives: 3}\n"
    "deployment: [{side: East, area: [[40, 0], [60, 40]]}]\n",
}
ENTRY = {"animals": (5, 0), "custom": (5, 0), "infantry": (40, 9)}
each_rule_set = pytest.mark.parametrize("rules", LATE)
SHAPE = (
    '<object id="9" type="deployment" {}><properties><property name="side" value="{}"/></properties></object>'
)


@each_rule_set
def test_a_unit_enters_by_its_zone_in_its_round_and_acts_in_it(tmp_path, rules):
    game = end_round(new_game(tmp_path, LATE[rules]))
    assert game.rules.describe(game.state, "late")["status"] == "waiting"
    assert saves.unpack(saves.pack(game), tmp_path).state == game.state
    write_scenario(game, tmp_path / "later.yaml")
    assert open_game(tmp_path / "later.yaml").state.unit("late").arrives == 2
    late = end_round(game).state.unit("late")
    assert (game.state.round, late.in_play, late.at) == (3, True, ENTRY[rules])
    assert game.moments[-1].events[-1].rule == "game.deployment"
    assert "late end" in [moment.action for moment in end_round(game).moments]


@each_rule_set
def test_a_side_that_waits_for_reinforcements_has_not_lost(tmp_path, rules):
    game = new_game(tmp_path, LATE[rules])
    first, second, _ = game.state.units
    played(game, f"@set {second.id} {'figures' if rules == 'infantry' else 'hp'} 0")
    assert not game.state.outcome.over
    played(game, f"@remove {first.id}")
    assert game.state.outcome.winner == second.side or (game.state.round, game.to_act) == (3, ("late",))


@each_rule_set
def test_the_computer_plays_a_side_that_starts_off_the_map(tmp_path, rules):
    game = new_game(tmp_path, LATE[rules] + "round_limit: 4\n")
    played(game, f"@set {game.state.units[1].id} arrives 2")
    assert play_out(game.rules, bounded(game).state, "one").rounds >= 3


def test_with_nobody_on_the_map_the_game_starts_with_the_first_arrival(tmp_path):
    text = FIREFIGHT.replace("[10, 20]", "[10, 20], arrives: 4").replace("[40, 20]", "[40, 20], arrives: 2")
    game = new_game(tmp_path, text)
    assert (game.state.round, game.to_act, game.state.unit("bravo").at) == (2, ("bravo",), (40, 20))


def test_arrivals_share_no_ground_and_wait_when_there_is_none(tmp_path):
    units = "".join(f"  - {{id: r{n}, type: rabbit, side: warren, arrives: 2}}\n" for n in range(3))
    game = end_round(
        new_game(tmp_path, DUEL + units + "deployment: [{side: warren, area: [[2, 1], [4, 1]]}]")
    )
    # 3,1 is water.
    assert {unit.at for unit in game.state.units[2:4]} == {(2, 1), (4, 1)}
    assert game.state.unit("r2").waiting
    assert end_round(played(game, "@place r0 0,0")).state.unit("r2").in_play


def test_an_unknown_unit_in_the_way_has_sprung_an_ambush(tmp_path):
    game = new_game(tmp_path, LATE["animals"], "@place hazel 5,0", "@set hazel hidden true")
    end_round(end_round(game))
    assert game.state.unit("late").at == (3, 0) and not game.state.unit("hazel").hidden
    assert game.moments[-1].events_for("hunters")[-1].rule == "game.ambush"


def test_fog_hides_the_other_sides_reinforcements(tmp_path):
    game = new_game(tmp_path, LATE["animals"].replace("facing: N", "sight: 1") + "fog: true\n")
    for _ in range(3):
        assert [unit.id for unit in known_state(game.rules, game.state, "warren").units] == ["hazel", "fox"]
        end_round(game)
    assert not any("Late" in event.text for moment in game.moments for event in moment.events_for("warren"))


def test_a_box_of_hexes_holds_exactly_its_columns_and_rows(tmp_path):
    scenario = load_scenario(
        scenario_file(tmp_path, DUEL + "deployment: [{side: warren, area: [[4, 4], [1, 2]]}]")
    )
    (zone,) = zones(scenario.setup, scenario.ground)
    cells = [(column, row) for column in range(8) for row in range(6)]
    assert zone.inside(scenario.ground, cells) == [(x, y) for x, y in cells if 1 <= x <= 4 and 2 <= y <= 4]


def test_a_zone_drawn_in_tiled_bounds_the_set_up(tmp_path):
    path = scenario_file(tmp_path, FIREFIGHT)
    write_table(tmp_path, SHAPE.format('x="0" y="0" width="120" height="400"', "West"))
    game = saves.unpack(saves.pack(open_game(path)), tmp_path)
    assert game.play("@deploy alpha 12.5,30").rule == "game.deployment"
    played(game, "@deploy alpha 12,30", "@deploy bravo 20,5", "@place alpha 30,30")
    path.write_text(FIREFIGHT + "deployment: []\n")
    played(open_game(path), "@deploy alpha 30,30")


def test_slips_are_named(tmp_path):
    text = DUEL + "  - {id: late, type: fox, side: hunters, at: [5, 4], arrives: 9}\nround_limit: 5\n"
    path = scenario_file(
        tmp_path,
        text + "deployment: [{side: waren, area: [[0, 0], [1, 1]]}, {side: hunters, area: [[0, 0], [1, 1]]}]",
    )
    write_field(tmp_path, objects=SHAPE.format('x="0" y="0" width="50" height="50"', ""))
    said = " ".join(map(str, load_scenario(path).warnings))
    for words in ("late never arrives", "fox starts outside", "'waren'", "needs the property 'side'"):
        assert words in said
    path.write_text(DUEL + "  - {id: late, type: fox, side: hunters, arrives: 2}\n")
    assert "late needs the field 'at'" in errors(load_scenario, path)[0]
