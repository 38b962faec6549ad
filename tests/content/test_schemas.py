import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from game.content.catalogue import bundled_scenarios
from game.content.schemas import SCHEMAS
from game.core.bundled import CONFIG
from tests.helpers import DUEL, FIREFIGHT


def fits(kind, text):
    Draft7Validator.check_schema(schema := SCHEMAS[kind]())
    return Draft7Validator(schema).is_valid(YAML(typ="safe").load(text))


@pytest.mark.parametrize("name", bundled_scenarios())
def test_the_bundled_scenarios_fit(name):
    assert fits("scenario", bundled_scenarios()[name])


@pytest.mark.parametrize("name", ["units/animals", "units/infantry", "rules/animals", "rules/infantry"])
def test_the_bundled_config_fits(name):
    assert fits("types", CONFIG / f"{name}.yaml")


@pytest.mark.parametrize(
    ("kind", "text", "valid"),
    [
        ("scenario", DUEL + "types: [pets.yaml, {vole: {extends: rabbit}}]", True),
        ("scenario", FIREFIGHT + "modes: {sprint: {save_modifier: -2}}", True),
        ("scenario", DUEL.replace("facing: N", "spd_ratng: 1"), False),
        ("scenario", DUEL.replace("facing: N", "figures: 1"), False),
        ("scenario", DUEL.replace("[2, 4]", "[2, north]"), False),
        ("scenario", DUEL.replace("    side: warren\n", ""), False),
        ("types", "rules: animals\ntypes: {vole: {hp: 1000}}", False),
        ("terrain", "tiles: {land: {'7': lava}}\nterrain: {lava: {extends: water}}", True),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_schema_tells_good_from_bad(kind, text, valid):
    assert fits(kind, text) == valid
