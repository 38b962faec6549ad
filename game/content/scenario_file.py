"""A scenario's file in the editor. Saving changes only what was edited, so the comments are kept."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from ruamel.yaml.comments import CommentedMap, CommentedSeq

from game.content import file_io
from game.content.portraits import keep_tokens_beside
from game.content.scenario import Scenario, scenario_from
from game.content.scenario_edits import free_key
from game.content.scenario_writer import Data, minimal_setup
from game.content.yaml_edits import EDIT_FAILURES, apply_changes, edited_text, key_in, rewritten_text, styled
from game.content.yaml_reader import parse_yaml
from game.content.yaml_text import decode
from game.core import bundled, limits
from game.core.dice import Dice
from game.core.problems import BadFile, Problem
from game.core.secrets import play


class ScenarioFile:
    def __init__(self, path: Path, text: str, exists: bool) -> None:
        """A file that does not exist yet is named after its scenario when first saved. Raises `BadFile`."""
        self.path, self.exists, self._text = path, exists, text
        self.opened = _read(text, path)
        """The scenario as it was before any edit."""
        self._data = _as_data(self.opened)

    @classmethod
    def open(cls, path: Path) -> "ScenarioFile":
        return cls(path, read_text(path), exists=True)

    def unsaved_copy(self) -> "ScenarioFile":
        """A file that is saved beside this one, and never over it."""
        return ScenarioFile(self.path, self._text, exists=False)

    def save(self, scenario: Scenario) -> None:
        """Writes the edited scenario, and any new portraits beside it. Raises `BadFile`."""
        folder, data = self.path.parent, _as_data(scenario)
        if not self.exists:
            file_io.make_folder(folder)
            taken = [Path(name).stem for name in file_io.names_in(folder)]
            self.path = folder / f"{free_key(scenario.setup.name, taken, 'scenario')}.yaml"
        keep_tokens_beside(folder, data, scenario.tokens)
        on_disk = read_text(self.path) if self.exists and self.path.exists() else self._text
        text = self._edited(on_disk, data) or self._rewritten(on_disk, data)
        had_crlf = self.path.exists() and b"\r\n" in file_io.read_start(self.path, 4096)
        file_io.write_bytes(self.path, text.replace("\n", "\r\n" if had_crlf else "\n").encode())
        self.exists, self._data = True, data
        if on_disk == self._text:
            self._text = text

    def _edited(self, old: str, data: Data) -> str | None:
        """The text with the edits made in it, or None if it would not then mean what it should."""
        with suppress(BadFile, *EDIT_FAILURES):
            text = edited_text(old, partial(_change_scenario, self._data, data))
            # Changes that were made meanwhile in a text editor are kept, so then the meaning may differ.
            if _as_data(_read(text, self.path)) == data or old != self._text:
                return text
        return None

    def _rewritten(self, old: str, data: Data) -> str:
        if old != self._text:
            text = "the file was changed by another program, in a way that does not fit with these edits"
            raise BadFile.at(self.path, text)
        text = rewritten_text(old, data | {"map": map_reference(self.opened.map.path, self.path.parent)})
        _read(text, self.path)
        return text


def read_text(path: Path) -> str:
    return decode(file_io.read_bytes(path, limits.YAML_BYTES))


def map_reference(map_path: Path, folder: Path) -> str:
    """How a scenario in a folder names a map. A bundled one goes by its name, wherever it is installed."""
    return map_path.stem if map_path.resolve().parent == bundled.MAPS else file_io.relative(map_path, folder)


def _read(text: str, path: Path) -> Scenario:
    problems: list[Problem] = []
    # A path that leads out of a folder that does not exist yet cannot be followed.
    file_io.make_folder(path.parent)
    return scenario_from(parse_yaml(text, path, problems), problems)


def _as_data(scenario: Scenario) -> Data:
    """The scenario as it would be written. It goes by way of its first state, as each edit has done."""
    rules = scenario.rules
    opening = play.start(rules, Dice())
    data = minimal_setup(type(rules), play.as_edited_setup(rules, opening, opening))
    units = data.pop("units")
    return data | {"map": "", "objectives": data.get("objectives", []), "units": units}


def _change_scenario(before: Data, after: Data, document: CommentedMap) -> None:
    apart = {"units"}
    if (types := document.get(key_in(document, "types"))) and not isinstance(types, CommentedMap):
        apart.add("types")
        _add_types(document, before.get("types", {}), after.get("types", {}))
    apply_changes(document, *({key: it[key] for key in it if key not in apart} for it in (before, after)))
    if before["units"] != after["units"]:
        _change_units(document, before["units"], after["units"])


def _add_types(document: CommentedMap, before: Data, after: Data) -> None:
    """Where `types` lists files, new types follow them in the list."""
    if added := {name: stats for name, stats in after.items() if name not in before}:
        listed = document[key := key_in(document, "types")]
        document[key] = CommentedSeq([*(listed if isinstance(listed, list) else [listed]), styled(added)])


def _change_units(document: CommentedMap, before: list[Data], after: list[Data]) -> None:
    key = key_in(document, "units")
    listed = document.get(key) or CommentedSeq()
    written = {
        str(node[key_in(node, "id")]): (node, listed.ca.items.get(index)) for index, node in enumerate(listed)
    }
    old, units = {unit["id"]: unit for unit in before}, CommentedSeq()
    kept = {unit["id"] for unit in after}
    for unit in after:
        if unit["id"] in written and unit["id"] in old:
            apply_changes(written[unit["id"]][0], old[unit["id"]], unit)
    added_by_hand = [name for name in written if name not in old and name not in kept]
    entries = [written.get(unit["id"]) or (styled(unit), None) for unit in after]
    for node, comment in (*entries, *map(written.__getitem__, added_by_hand)):
        units.append(node)
        if comment:
            units.ca.items[len(units) - 1] = comment
    document[key] = units
