"""What a new scenario starts from: a rule set with bundled types, or a bundled game."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ruamel.yaml.comments import CommentedMap

from game.content.catalogue import GAMES, bundled_scenarios, scenario_card
from game.content.ground import is_table
from game.content.kits import MAP
from game.content.scenario_file import ScenarioFile, map_reference, read_text
from game.content.tiled import read_map
from game.content.yaml_edits import edited_text, styled
from game.content.yaml_reader import FORMAT
from game.content.yaml_writer import yaml_text
from game.core.bundled import CONFIG
from game.core.ground import Table
from game.core.phrases import capitalised
from game.rulesets import REGISTRY, rule_set

_TWO_SIDES = {"blue": {"colour": "#3d8be0"}, "red": {"colour": "#d9482f"}}
_OF_ONE_BATTLE = ("description", "briefing", "notes", "objectives", "obstacles_off", "deployment", "cells")


@dataclass(frozen=True)
class Template:
    name: str
    rules: str
    game: Path | None = None
    """The bundled scenario whose modes, attacks and types it takes."""

    @cached_property
    def description(self) -> str:
        return scenario_card(self.game).description if self.game else ""

    @property
    def on_table(self) -> bool:
        return rule_set(self.rules).ground_kind is Table

    def bundled_maps(self) -> list[Path]:
        """The bundled maps that have its kind of ground. Its own rule set's come first."""
        cards = {path: scenario_card(path) for path in bundled_scenarios().values()}
        fitting = [path for path, card in cards.items() if Template("", card.rules).on_table == self.on_table]
        fitting.sort(key=lambda path: (path != self.game, cards[path].rules != self.rules))
        return list(dict.fromkeys(cards[path].map.resolve() for path in fitting))

    def fits(self, map_path: Path) -> bool:
        """Whether a map has its kind of ground. Raises `BadFile`."""
        return is_table(read_map(map_path)) == self.on_table

    def new_file(self, map_path: Path, folder: Path) -> ScenarioFile:
        """An unsaved scenario with no units, to be kept in a folder. Raises `BadFile`."""
        fields = {
            "name": f"{map_name(map_path)} scenario",
            "map": map_reference(map_path, folder),
            "rules": self.rules,
        }

        def cleared(document: CommentedMap) -> None:
            document.update(fields, units=styled([]))
            for field in _OF_ONE_BATTLE:
                document.pop(field, None)

        if self.game:
            text = edited_text(read_text(self.game), cleared)
        else:
            text = yaml_text({"format": FORMAT, **fields, "sides": _TWO_SIDES, "units": []})
        return ScenarioFile(folder / "new-scenario.yaml", text, exists=False)


def map_name(path: Path) -> str:
    """What to call a map. Imported maps and kits' maps share a file name, so they go by their folders."""
    name = re.sub(r"[-_]+", " ", path.parent.name if path.name == MAP else path.stem)[:60]
    return capitalised(name)


def templates() -> list[Template]:
    rule_sets = [Template(name, name) for name in REGISTRY if (CONFIG / "units" / f"{name}.yaml").is_file()]
    files = bundled_scenarios()
    return [*rule_sets, *(Template(name, scenario_card(files[name]).rules, files[name]) for name in GAMES)]


def copy_of_bundled(path: Path, folder: Path) -> ScenarioFile:
    """An unsaved copy of a bundled scenario, to be kept in a folder."""
    card = scenario_card(path)
    fields = {"name": f"{card.name} (copy)", "map": map_reference(card.map, folder)}
    text = edited_text(read_text(path), lambda document: document.update(fields))
    return ScenarioFile(folder / path.name, text, exists=False)
