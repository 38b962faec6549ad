import re
from pathlib import Path

import pytest

import game.rulesets.infantry
from game.content.rulebook import rulebook
from game.content.scenario import load_scenario
from game.core.bundled import MAPS


@pytest.fixture
def scenario(tmp_path):
    path = tmp_path / "patrol.yaml"
    path.write_text(
        f"map: '{MAPS / 'farm.tmx'}'\n"
        "rules: infantry\n"
        "modes:\n"
        "  sprint: {distance_cm: 25}\n"
        "  Assault: {extends: normal, distance_cm: 15}\n"
        "numbers: {hit: 5}\n"
        "units: [{id: alpha, type: rifle_squad, side: us, at: [4, 20]}]\n",
        encoding="utf-8",
    )
    return load_scenario(path)


def test_a_scenario_changes_and_adds_modes(scenario):
    assert scenario.rules.summary("sprint") == [
        "25 cm",
        "save -1",
        "no shooting",
        "obstacles on 3+, with a re-roll",
    ]
    assert scenario.rules.summary("assault") == [
        "15 cm",
        "save unchanged",
        "reduced rate of fire",
        "obstacles on 3+",
    ]
    assert (scenario.setup.numbers.hit, scenario.setup.numbers.rally) == (5, 4)


@pytest.mark.parametrize("side", ["", "axis_"])
@pytest.mark.parametrize(
    ("name", "released"),
    [
        ("rifle_squad", (4, 5, 3, 2, 40)),
        ("machine_gun_team", (3.5, 3, 5, 1, 60)),
        ("officer", (3, 2, 2, 2, 20)),
    ],
)
def test_the_types_keep_their_released_stats(scenario, side, name, released):
    kind = scenario.setup.types[side + name]
    assert (kind.base_cm, kind.figures, kind.rof, kind.moving_rof, kind.range_cm) == released


def test_the_rulebook_has_exactly_the_rules_that_the_code_cites():
    sources = Path(game.rulesets.infantry.__file__).parent.glob("*.py")
    cited = {rule for path in sources for rule in re.findall(r'"(infantry\.\w+)"', path.read_text("utf-8"))}
    assert cited == {rule for rule in rulebook() if rule.startswith("infantry.")}
