"""Merges a scenario's YAML with its types files and the bundled config."""

import unicodedata
from collections.abc import Iterable
from dataclasses import replace

from game.content.library import Library
from game.content.normalise import fields_of
from game.content.yaml_tree import YamlNode
from game.core import limits
from game.core.problems import BadFile, Problem, nearest, unknown
from game.core.ruleset import AnyRules
from game.core.schema import NEUTRAL, keyword, spelt_as_known
from game.rulesets import REGISTRY, rule_set


def named_rules(written: YamlNode) -> type[AnyRules]:
    """The rule set that a `rules` field names."""
    if keyword(written.text) not in REGISTRY:
        raise BadFile(written.problem(f"rules: {unknown('rule set', written.text, REGISTRY)}"))
    return rule_set(keyword(written.text))


def merge_setup(root: YamlNode, library: Library, beside_map: YamlNode) -> YamlNode:
    """The scenario over its library, with each unit laid over its type.

    `types` lists files, or holds the types themselves; a list may have both.
    """
    library.add(beside_map)
    types = root.get("types")
    for entry in _entries(types):
        if isinstance(entry.value, dict):
            library.add(entry.with_value({"types": entry}))
        else:
            library.add_file(entry)
    library.lay(root.without("types"), fields_of(library.kind.setup_model))
    tree = library.resolved()
    units = tree.get("units")
    if len(units.items) > limits.UNITS:
        raise BadFile(units.problem(f"units: a game has at most {limits.UNITS} units"))
    if not units.items:
        return tree
    library.problems += _repeated_ids(units.items)
    spellings: dict[str, str] = {}
    listed = [_on_one_side(unit, tree.get("sides"), spellings) for unit in units.items]
    library.problems += [
        replace(slip, severity="warning") for slip in _misspelt_sides(listed, tree.get("sides"))
    ]
    return tree.with_entries(units=units.with_value([_over_type(unit, tree, library) for unit in listed]))


def without_faulty_entries(root: YamlNode, problems: Iterable[Problem]) -> YamlNode:
    """The scenario without the units and objectives that any of these errors lies in."""
    faulty = {problem.place for problem in problems if problem.severity == "error"}
    lists = {field: root.get(field) for field in ("units", "objectives") if root.get(field).items}
    kept = {
        field: listed.with_value([entry for entry in listed.items if faulty.isdisjoint(entry.places())])
        for field, listed in lists.items()
    }
    return root.without(*kept).with_entries(**kept)


def _on_one_side(unit: YamlNode, sides: YamlNode, spellings: dict[str, str]) -> YamlNode:
    """The unit with its side spelt as under `sides`, or else as the side's first unit spells it."""
    written = unit.get("side")
    if not written.text:
        return unit
    side = spellings.setdefault(written.text.casefold(), spelt_as_known(written.text, sides.entries))
    return unit if side == written.text else unit.with_entries(side=YamlNode.of(side, written.place))


def _misspelt_sides(units: list[YamlNode], sides: YamlNode) -> Iterable[Problem]:
    """A problem for each side that units are on, and that is nearly one in `sides` or the neutral one."""
    used = {unit.get("side").text: unit.get("side") for unit in reversed(units)}
    for name, written in used.items():
        if name in sides.entries or name.casefold() == NEUTRAL:
            continue
        meant = nearest(name, [*sides.entries, NEUTRAL])
        if meant in sides.entries and meant not in used:
            yield sides.entries[meant].key_problem(
                f"no unit is on this side: {unknown('side', meant, [name])}"
            )
        elif meant:
            yield written.problem(f"{name[:80]!r} is a side of its own; did you mean {meant!r}?")


def _entries(types: YamlNode) -> list[YamlNode]:
    if isinstance(types.value, list):
        return types.value
    return [] if types.value is None else [types]


def _over_type(unit: YamlNode, tree: YamlNode, library: Library) -> YamlNode:
    types, written = tree.get("types").entries, unit.get("type")
    if not isinstance(unit.value, dict) or not types:
        return unit
    if written.text and keyword(written.text) not in types and library.complete:
        library.problems.append(written.problem(unknown("type", written.text, types)))
    # Any type stands in for an unknown one, so that the unit's other faults are found and no false ones.
    return library.inherit(types.get(keyword(written.text)) or next(iter(types.values())), unit)


def _repeated_ids(units: list[YamlNode]) -> Iterable[Problem]:
    """An error for each repeated id, and a warning for ids that differ only by letter case."""
    seen: dict[str, YamlNode] = {}
    folded: dict[str, YamlNode] = {}
    for written in (unit.get("id") for unit in units):
        name = unicodedata.normalize("NFC", written.text)
        if name in seen:
            yield written.problem(
                f"the id {name[:80]!r} is repeated; it is already on line {seen[name].place.line}"
            )
        elif name:
            seen[name] = written
            if (first := folded.setdefault(name.casefold(), written)) is not written:
                text = f"the id {name[:80]!r} differs only by letter case from {first.text[:80]!r}, on line "
                yield Problem(written.place, f"{text}{first.place.line}; rename one of them", "warning")
