"""A party: units that go from one scenario to the next, with their wounds, conditions and portraits."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from game.content import file_io
from game.content.library import Library, section_fields
from game.content.normalise import entry_model
from game.content.portraits import keep_tokens_beside
from game.content.scenario import Scenario
from game.content.scenario_writer import Data, minimal_setup
from game.content.setup_merge import merge_setup, named_rules
from game.content.token_art import TokenArt
from game.content.validation import sorted_by_place, validate_partly
from game.content.yaml_reader import FORMAT, read_yaml
from game.content.yaml_tree import YamlNode
from game.content.yaml_writer import write_yaml
from game.core.problems import BadFile, Problem, has_errors
from game.core.schema import Setup
from game.core.secrets.play import as_setup
from game.core.state import AnyState
from game.rulesets import rule_set

OF_THE_SCENARIO = frozenset(("at", "facing", "role", "status", "hidden", "arrives"))
"""The fields of a unit that belong to one scenario, and that it leaves behind."""


@dataclass(frozen=True)
class Party:
    name: str
    setup: Setup
    """Its `units` are the members, and its sections define the names that they use."""
    tokens: Mapping[str, bytes]

    @classmethod
    def of(cls, name: str, scenario: Scenario, state: AnyState, members: Collection[str]) -> "Party":
        """Some of a game's units, as they are now."""
        setup = as_setup(scenario.rules, state)
        units = [unit for unit in setup.units if unit.id in members]
        return cls(name, setup.model_copy(update={"units": units}), scenario.tokens)

    def members(self) -> list[Data]:
        """Each member's fields, less those that a scenario gives it."""
        return [unit.model_dump(mode="json", exclude=set(OF_THE_SCENARIO)) for unit in self.setup.units]

    def definitions(self) -> dict[str, Data]:
        """The types, tactics, terrain and so on that the members need, by section and name."""
        fields = section_fields(rule_set(self.setup.rules))
        named = {section for section, hint in fields.items() if entry_model(hint)}
        sections = self.setup.model_dump(mode="json", include=named)
        needed: dict[str, Data] = {section: {} for section in sections}
        waiting = set(_words(self.members()))
        while waiting:
            name = waiting.pop()
            for section, entries in sections.items():
                if name in entries and name not in needed[section]:
                    needed[section][name] = entries[name]
                    waiting.update(_words(entries[name]))
        return needed


def survivors(state: AnyState, side: str) -> list[str]:
    """The ids of a side's units that are not out. One that has escaped has survived."""
    return [unit.id for unit in state.units if unit.side == side and unit.status != "out"]


def write_party(party: Party, path: Path) -> None:
    """Writes a party file, and its portraits beside it. Raises `BadFile`."""
    setup = party.setup
    whole = minimal_setup(rule_set(setup.rules), setup)
    data: Data = {"format": FORMAT, "party": party.name, "rules": setup.rules}
    for section, names in (party.definitions() | {"sides": {unit.side for unit in setup.units}}).items():
        if entries := {name: entry for name, entry in whole.get(section, {}).items() if name in names}:
            data[section] = entries
    data["units"] = [
        {field: value for field, value in unit.items() if field not in OF_THE_SCENARIO}
        for unit in whole["units"]
    ]
    file_io.make_folder(path.parent)
    keep_tokens_beside(path.parent, data, party.tokens)
    write_yaml(path, data)


def read_party(path: Path, problems: list[Problem] | None = None) -> Party:
    """The party in a file. Raises `BadFile` for errors, and adds warnings to `problems`."""
    problems = [] if problems is None else problems
    root = read_yaml(path, problems)
    if not (root.get("party").text and root.get("rules").text and root.get("units").items):
        raise BadFile(root.problem("a party file needs the fields 'party' (its name), 'rules' and 'units'"))
    kind, units = named_rules(root.get("rules")), root.get("units")
    nowhere = YamlNode.of({"at": [0, 0]}, root.place)
    placed = root.without("party", "units").with_entries(
        map=YamlNode.of("none", root.place),
        units=units.with_value([unit.overlaid_by(nowhere) if unit.entries else unit for unit in units.items]),
    )
    art = TokenArt(path.parent, problems)
    tree = art.gather(merge_setup(placed, Library(kind, problems), root.with_value({})))
    setup, _ = validate_partly(tree, kind.setup_model, problems)
    if setup is None or has_errors(problems):
        raise BadFile(*sorted_by_place(problems))
    return Party(root.get("party").text, setup, art.pictures)


def _words(data: object) -> Iterator[str]:
    """Every key and every text in some plain data."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for part in [*data, *data.values()] if isinstance(data, dict) else data:
            yield from _words(part)
