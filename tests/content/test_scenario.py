import pytest
from PIL import Image

from game.content.catalogue import bundled_scenarios, scenario_card
from game.content.scenario import load_scenario, scenario_for_map
from game.content.terrain_file import paint_tile
from game.content.types_file import check_types_file
from game.core.problems import BadFile
from tests.helpers import DUEL, FIELD, FIREFIGHT, errors, scenario_file, write_field, write_table


@pytest.mark.parametrize("name", bundled_scenarios())
def test_a_bundled_scenario_loads_with_no_warning_and_matches_its_card(name):
    scenario, card = load_scenario(bundled_scenarios()[name]), scenario_card(bundled_scenarios()[name])
    assert scenario.warnings == ()
    assert (card.name, card.rules, card.map) == (scenario.setup.name, scenario.rules.name, scenario.map.path)
    assert all(b"<svg" in scenario.tokens[unit.token] for unit in scenario.setup.units)


def test_the_skirmish_comes_first():
    assert next(iter(bundled_scenarios())) == "skirmish"


def test_a_unit_overrides_its_type(tmp_path):
    setup = load_scenario(scenario_file(tmp_path, DUEL.replace("facing: N", "hp: 3"))).setup
    assert (setup.units[0].hp, setup.types["rabbit"].hp) == (3, 10)
    assert setup.units[0].tactics == ("bite", "claw", "kick", "dodge")


def test_the_scenario_overrides_types_files_and_they_override_the_bundled_config(tmp_path):
    pets = "types: {Rabbit: {hp: 20, str_rating: 5}, hare: {extends: rabbit}}\nterrain: {woods: {cost: 4}}"
    text = DUEL + "types: [pets.yaml, {rabbit: {hp: 30}}]\ntactics: {bite: {damage: 2}}"
    scenario = load_scenario(scenario_file(tmp_path, text, pets=pets))
    hare = scenario.setup.types["hare"]
    assert (hare.hp, hare.str_rating, hare.spd_rating) == (30, 5, 2)
    assert scenario.ground.terrain_at((2, 1)).cost == 4
    assert (scenario.setup.tactics["bite"].damage, scenario.setup.tactics["bite"].arc) == (
        2,
        "directly_ahead",
    )
    assert tmp_path / "pets.yaml" in scenario.files


def test_an_entry_of_any_section_can_extend_another(tmp_path):
    text = FIREFIGHT + "modes: {dash: {extends: sprint, distance_cm: 30}}\nnumbers: {hit: 5}"
    setup = load_scenario(scenario_file(tmp_path, text)).setup
    assert (setup.modes["dash"].distance_cm, setup.modes["dash"].save_modifier) == (30, -1)
    assert (setup.numbers.hit, setup.numbers.rally) == (5, 4)


def test_all_errors_come_at_once_in_the_order_of_the_file(tmp_path):
    text = DUEL.replace("type: rabbit", "type: rabit").replace("facing: N", "spd_ratng: 1\n    hp: many")
    found = errors(
        load_scenario, scenario_file(tmp_path, text.replace("[2, 3]", "[3, 1]") + "round_limit: 0")
    )
    assert [line.split(": ")[0] for line in found] == [
        f"scenario.yaml:{place}" for place in ("6:11", "9:5", "10:9", "11:45", "12:14")
    ]
    assert found[0].endswith("unknown type 'rabit'; did you mean 'rabbit'?")
    assert found[1].endswith("unknown field 'spd_ratng'; did you mean 'spd_rating'?")
    assert found[2].endswith("hp: must be a whole number, not 'many'")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (DUEL.replace("id: fox", "id: hazel"), "10:10: the id 'hazel' is repeated; it is already on line 5"),
        (DUEL.replace("field.tmx", "gone.tmx"), "2:6: the map 'gone.tmx' does not exist"),
        (DUEL.replace("field.tmx", "table.tmx"), "2:6: map: the animals rules are played on a board"),
        (DUEL.replace("map: field.tmx\n", ""), "1:1: the field 'map' is missing"),
        (DUEL.replace("animals", "animal"), "3:8: rules: unknown rule set 'animal'; did you mean 'animals'?"),
        (DUEL.replace("    side: warren\n", ""), "5:5: the field 'side' is missing"),
        (DUEL.replace("facing: N", "spd_rating: 1000"), "9:17: spd_rating: must be at most 999"),
        (DUEL.replace("facing: N", "token: rabit"), "9:12: unknown token 'rabit'; did you mean 'rabbit'?"),
        (DUEL.replace("facing: N", "token: field.tmx"), "9:12: the image 'field.tmx' is neither a PNG nor"),
        (DUEL.replace("rabbit", "hare") + "types: [gone.yaml]", "11:9: the types file 'gone.yaml' does not"),
        (DUEL + "types: {a: {extends: b}, b: {extends: a}}", "11:39: extends: 'b' and 'a' extend each other"),
        (DUEL + "types: {a: {extends: foxx}}", "11:22: extends: unknown name 'foxx'; did you mean 'fox'?"),
        (DUEL + "types: {rabbit: {hp: 0}}", "11:22: hp: must be at least 1"),
        (DUEL + "options: {pivit: yes}", "11:11: unknown field 'pivit'; did you mean 'pivot'?"),
        (DUEL + "terrain: {woods: {cost: 0}}", "11:25: cost: must be at least 1"),
        (DUEL.split("units")[0], "1:1: the field 'units' is missing"),
    ],
    ids=lambda value: value[-30:],
)
def test_one_mistake_gives_one_error(tmp_path, text, message):
    (found,) = errors(load_scenario, scenario_file(tmp_path, text))
    assert found.startswith(f"scenario.yaml:{message}")


def test_an_error_in_a_types_file_is_placed_there(tmp_path):
    path = scenario_file(tmp_path, DUEL + "types: pets.yaml", pets="types:\n  rabbit:\n    hp: lots\n")
    expected = ["pets.yaml:3:9: hp: must be a whole number, not 'lots'"]
    assert errors(load_scenario, path) == errors(check_types_file, tmp_path / "pets.yaml") == expected


def test_a_types_file_that_names_no_rules_need_only_fit_one_rule_set(tmp_path):
    scenario_file(tmp_path, pets="types: {sniper: {extends: rifle_squad, range_cm: 90}}")
    assert check_types_file(tmp_path / "pets.yaml") == []


def test_inheritance_is_bounded(tmp_path):
    heirs = "".join(f", t{n}: {{extends: big}}" for n in range(500))
    text = DUEL + f"types: {{big: {{tactics: [{'bite,' * 500}]}}{heirs}}}"
    assert "pass the limit" in errors(load_scenario, scenario_file(tmp_path, text))[0]


def test_a_token_is_found_beside_the_file_that_names_it(tmp_path):
    path = scenario_file(tmp_path, DUEL + "types: [art/pets.yaml]")
    (tmp_path / "art/pets.yaml").write_text("types: {rabbit: {token: mine.png}}")
    Image.new("RGB", (8, 8)).save(tmp_path / "art/mine.png")
    scenario = load_scenario(path)
    assert scenario.tokens[scenario.setup.units[0].token] == (tmp_path / "art/mine.png").read_bytes()


def unit_object(name, x, y, **fields):
    properties = "".join(f'<property name="{key}" value="{value}"/>' for key, value in fields.items())
    head = f'<object name="{name}" type="Unit" x="{x}" y="{y}">'
    return f"{head}<properties>{properties}</properties><point/></object>\n"


def test_units_and_objectives_can_be_placed_in_tiled(tmp_path):
    objects = unit_object("Old Tom", 64, 112, type="fox", side="hunters", Facing="south", hp=5)
    path = write_field(
        tmp_path, objects=objects + '<object type="objective" x="8" y="8" width="16" height="16"/>'
    )
    setup = scenario_for_map(path).setup
    (tom,) = setup.units
    assert (tom.id, tom.name, tom.at, tom.facing, tom.hp) == ("Old-Tom", "Old Tom", (2, 3), "S", 5)
    assert list(setup.objectives) == [(0, 0)]
    (tmp_path / "bare.yaml").write_text("map: field.tmx")
    assert load_scenario(tmp_path / "bare.yaml").setup.units == setup.units
    (tmp_path / "own.yaml").write_text(DUEL)
    assert [unit.id for unit in load_scenario(tmp_path / "own.yaml").setup.units] == ["hazel", "fox"]


def test_a_unit_on_a_table_is_placed_in_centimetres(tmp_path):
    path = write_table(tmp_path, unit_object("alpha", 305, 200, type="rifle_squad", side="west"))
    assert scenario_for_map(path).setup.units[0].at == (30.5, 20)


def test_a_misplaced_object_is_reported_at_its_line_in_the_map(tmp_path):
    path = write_field(tmp_path, objects=unit_object("tom", 88, 64, type="fox", side="hunters"))
    (found,) = errors(scenario_for_map, path)
    assert found.startswith("field.tmx:5:") and "impassable" in found


def test_another_game_s_unit_objects_only_warn(tmp_path):
    scenario = scenario_for_map(write_field(tmp_path, objects=unit_object("orc", 20, 20, mana=3)))
    assert not scenario.setup.units
    assert "left out" in scenario.warnings[0].text


def test_terrain_is_painted_in_a_file_beside_the_map(tmp_path):
    path = write_field(tmp_path)
    (tmp_path / "field.terrain.yaml").write_text("terrain: {lava: {cost: 9}}")
    paint_tile(path, "tiles", 0, "lava")
    scenario = scenario_for_map(path)
    assert scenario.ground.terrain_at((0, 0)).cost == 9
    assert scenario.overrides.tiles == {"tiles": {0: "lava"}}
    paint_tile(path, "tiles", 0, "larva")
    assert errors(scenario_for_map, path)[0].endswith("unknown terrain 'larva'; did you mean 'lava'?")


def test_with_setup_rebinds_the_rules(tmp_path):
    scenario = load_scenario(scenario_file(tmp_path))
    changed = scenario.with_setup(scenario.setup.model_copy(update={"round_limit": 3}))
    assert (changed.rules.setup.round_limit, scenario.rules.setup.round_limit) == (3, None)


def test_sides_match_in_any_letter_case(tmp_path):
    text = DUEL.replace("hunters", "WARREN") + "sides: {Warren: {name: Us}}"
    assert [unit.side for unit in load_scenario(scenario_file(tmp_path, text)).setup.units] == ["Warren"] * 2


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (DUEL + "sides: {waren: {name: Us}}", "did you mean 'warren'?"),
        (DUEL.replace("[2, 3]", "[2, 4]"), "fox starts in the same cell as hazel"),
    ],
)
def test_likely_slips_are_warned_of(tmp_path, text, warning):
    (problem,) = load_scenario(scenario_file(tmp_path, text)).warnings
    assert warning in problem.text


def test_one_objective_needs_no_outer_brackets(tmp_path):
    assert load_scenario(scenario_file(tmp_path, DUEL + "objectives: [5, 4]")).setup.objectives == [(5, 4)]


def test_a_faulty_tile_does_not_hide_a_misplaced_unit(tmp_path):
    path, tileset = scenario_file(tmp_path, DUEL.replace("[2, 4]", "[3, 1]")), tmp_path / "art/tiles.tsx"
    marsh = '<tile id="1"><properties><property name="terrain" value="marhs"/></properties></tile>'
    tileset.write_text(tileset.read_text().replace('<tile id="1" type="woods"/>', marsh))
    found = " ".join(errors(load_scenario, path))
    assert "did you mean 'marsh'" in found and "hazel is on impassable ground" in found


def test_an_unreachable_objective_is_told_with_its_line_whether_or_not_there_are_errors(tmp_path):
    path = scenario_file(tmp_path, DUEL + "objectives: [[7, 0]]")
    write_field(tmp_path, ("....~~~.", "....~~~~", "....~~~~", *FIELD[3:]))
    (problem,) = load_scenario(path).warnings
    assert "[7, 0] is unreachable" in problem.text and problem.place.line == DUEL.count("\n") + 1
    path.write_text(path.read_text().replace("[2, 4]", "[5, 1]"))
    with pytest.raises(BadFile, match="impassable") as raised:
        load_scenario(path)
    assert problem in raised.value.problems
