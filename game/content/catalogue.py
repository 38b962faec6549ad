"""The bundled scenarios, and what a menu says of any scenario."""

from dataclasses import dataclass
from pathlib import Path

from game.content.library import named_map
from game.content.yaml_reader import read_yaml
from game.core.bundled import CONFIG
from game.core.schema import keyword

GAMES = ("walkers", "duel", "front", "dungeon", "ships")
"""The bundled scenarios that hold their own rules, and that `hexside new` can copy."""
_WITH_SECRETS = ("stalking", "outpost")
_ORDER = ("skirmish", "homebrew", "pursuit", "garden", "bocage", "farm", *_WITH_SECRETS, *GAMES)


@dataclass(frozen=True)
class ScenarioCard:
    """What a menu shows of a scenario."""

    name: str
    description: str
    rules: str
    phase: str
    """Empty unless the scenario names one."""
    map: Path


def bundled_scenarios() -> dict[str, Path]:
    """The bundled scenarios' files by name, in the menu's order."""
    found = {path.stem: path for path in sorted((CONFIG / "scenarios").glob("*.yaml"))}
    return {name: found[name] for name in _ORDER if name in found} | found


def bundled_groups() -> dict[str, list[Path]]:
    """The bundled scenarios' files under the menu's headings. The published rule sets come first."""
    found = bundled_scenarios()
    return {
        "Published rules": [path for name, path in found.items() if name not in (*_WITH_SECRETS, *GAMES)],
        "Hidden units": [found[name] for name in _WITH_SECRETS],
        "Board games": [found[name] for name in GAMES],
    }


def scenario_card(path: Path) -> ScenarioCard:
    """A scenario's card, read without loading its map or types. Raises `BadFile`."""
    root = read_yaml(path)
    name, description, rules, phase = (
        root.get(field).text for field in ("name", "description", "rules", "phase")
    )
    map_path = named_map(root.get("map"))
    return ScenarioCard(name or path.stem, description.strip(), keyword(rules), keyword(phase), map_path)
