"""Types, terrain and the rules' numbers: the bundled ones, under the user's files, under the scenario's."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.content import file_io
from game.content.normalise import by_keyword, entry_model, fields_of, normalise_fields
from game.content.yaml_reader import read_yaml
from game.content.yaml_tree import YamlNode
from game.core import limits
from game.core.bundled import CONFIG, MAPS
from game.core.problems import BadFile, Place, Problem, unknown
from game.core.ruleset import AnyRules
from game.core.schema import keyword

EXTENDS = "extends"
OFF = ("off", "false")


def section_fields(kind: type[AnyRules]) -> dict[str, Any]:
    """The fields of a setup that a types file may hold."""
    fields = fields_of(kind.setup_model)
    return {name: fields[name] for name in ("terrain", "edges", "types", *kind.sections)}


class Library:
    """Layers of YAML, each merged deeply over those before it. Starts with the bundled config."""

    def __init__(self, kind: type[AnyRules], problems: list[Problem]) -> None:
        self.kind, self.problems = kind, problems
        self.files: list[Path] = []
        self.complete = True
        """False if a file could not be read, so that the names it would have given are missing."""
        self._tree = YamlNode({}, Place(CONFIG))
        self._inherited = 0
        self._removed: set[tuple[str, str]] = set()
        """The section and name of each entry that is switched off. Others may still extend it."""
        for name in ("terrain", f"rules/{kind.name}", f"units/{kind.name}"):
            if (path := CONFIG / f"{name}.yaml").is_file():
                self.add(read_yaml(path))
                self.files.append(path)

    def add(self, node: YamlNode) -> None:
        """Lay the contents of a types file on top."""
        named = node.get("rules")
        if named.value is not None and keyword(named.text) != self.kind.name:
            text = f"rules: must be {self.kind.name}, as in the scenario, not {named.text[:80]!r}"
            self.problems.append(named.problem(text))
            self.complete = False
        else:
            self.lay(node.without("rules"), section_fields(self.kind))

    def add_file(self, written: YamlNode) -> None:
        """Lay on top the types file whose path is written here."""
        try:
            path = named_file(written, "types file")
            if path not in self.files:
                self.files.append(path)
                self.add(read_yaml(path, self.problems))
        except BadFile as error:
            self.problems += error.problems
            self.complete = False

    def lay(self, node: YamlNode, fields: Mapping[str, Any]) -> None:
        """Lay on top a mapping that may have these fields."""
        named = {name: model for name in section_fields(self.kind) if (model := entry_model(fields[name]))}
        layer = normalise_fields(node, {**fields, **dict.fromkeys(named, object)}, self.problems)
        for name, section in layer.entries.items():
            if name in named and section.entries:
                entry_fields = fields_of(named[name]) | {EXTENDS: str}
                entries = {
                    key: normalise_fields(_or_empty(entry), entry_fields, self.problems)
                    for key, entry in self._without_removals(name, section).items()
                }
                layer = layer.with_entries(**{name: section.with_value(entries)})
        self._tree = self._tree.overlaid_by(layer)

    def _without_removals(self, name: str, section: YamlNode) -> dict[str, YamlNode]:
        """A section's entries, less those that say `off`, which remove an entry of an earlier layer."""
        kept, earlier = {}, self._tree.get(name).entries
        for key, entry in by_keyword(section, self.problems).items():
            if not is_off(entry):
                kept[key] = entry
                self._removed.discard((name, key))
            elif key in earlier:
                self._removed.add((name, key))
            elif self.complete:
                self.problems.append(entry.key_problem(f"{name}: {unknown('name', key, earlier)}"))
        return kept

    def resolved(self) -> YamlNode:
        """All the layers as one, with each entry laid over the one that it extends."""
        sections = {
            name: self._extended(section).without(*(key for of, key in self._removed if of == name))
            for name, hint in section_fields(self.kind).items()
            if entry_model(hint) and (section := self._tree.get(name)).entries
        }
        return self._tree.with_entries(**sections)

    def inherit(self, parent: YamlNode, child: YamlNode) -> YamlNode:
        """The child over its parent. A few lines can inherit a great deal, so the total is bounded."""
        self._inherited += parent.size
        if self._inherited > (limit := limits.YAML_VALUES):
            text = f"with what they inherit, types and units pass the limit of {limit:,} values"
            raise BadFile(child.problem(text))
        return parent.overlaid_by(child)

    def _extended(self, section: YamlNode) -> YamlNode:
        done: dict[str, YamlNode] = {}
        for first in section.entries:
            # Climb to an ancestor that is done or has no parent, then come down again.
            line: dict[str, None] = {}
            name: str | None = first
            while name is not None and name not in done:
                line[name] = None
                name = self._parent(section, name, line)
            for heir in reversed(line):
                own = section.entries[heir].without(EXTENDS)
                done[heir] = own if name is None else self.inherit(done[name], own)
                name = heir
        return section.with_value({name: done[name] for name in section.entries})

    def _parent(self, section: YamlNode, name: str, line: Mapping[str, None]) -> str | None:
        written = section.entries[name].get(EXTENDS)
        parent: str = keyword(written.text)
        if written.value is None or parent == name:
            return None
        if not parent:
            self.problems.append(written.problem("extends: must be one name"))
        elif parent in line:
            self.problems.append(written.problem(f"extends: {name!r} and {parent!r} extend each other"))
        elif parent in section.entries:
            return parent
        elif self.complete:
            self.problems.append(
                written.problem(f"extends: {unknown('name', written.text, section.entries)}")
            )
        return None


def named_file(written: YamlNode, what: str) -> Path:
    """The file that a value names, relative to the file that holds the value."""
    if not written.text.strip():
        raise BadFile(written.problem(f"the path of a {what} is needed here"))
    path = file_io.find_file(written.place.path.parent, written.text)
    if path is None:
        raise BadFile(written.problem(f"the {what} {written.text[:300]!r} does not exist"))
    return path


def named_map(written: YamlNode) -> Path:
    """The map that a value names. `map: meadow` is a bundled one, so that a scenario can be one file."""
    bundled = {path.stem: path for path in MAPS.glob("*.tmx")}
    if keyword(written.text) in bundled and not file_io.find_file(written.place.path.parent, written.text):
        return bundled[keyword(written.text)]
    return named_file(written, "map")


def is_off(node: YamlNode) -> bool:
    """Whether a value is the word that removes an inherited entry."""
    return node.text.strip().casefold() in OFF


def _or_empty(node: YamlNode) -> YamlNode:
    return node.with_value({}) if node.value is None else node
