"""Merges a scenario's YAML with its types files and the bundled config."""

import difflib
import unicodedata
from collections.abc import Iterable
from dataclasses import replace

from game.content.library import Library
from game.content.normalise import fields_of
from game.content.yaml_tree import YamlNode
from game.core import limits
from game.core.problems import BadFile, Problem, unknown
from game.core.ruleset import AnyRules
from game.core.schema import keyword, spelt_as_known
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
    for name, side in tree.get("sides").entries.items():
        if name.casefold() not in spellings and difflib.get_close_matches(name.casefold(), spellings, 1, 0.8):
            stray = side.key_problem(f"no unit is on this side: {unknown('side', name, spellings.values())}")
            library.problems.append(replace(stray, severity="warning"))
    return tree.with_entries(units=units.with_value([_over_type(unit, tree, library) for unit in listed]))


def _on_one_side(unit: YamlNode, sides: YamlNode, spellings: dict[str, str]) -> YamlNode:
    """The unit with its side spelt as under `sides`, or else as the side's first unit spells it."""
    written = unit.get("side")
    if not written.text:
        return unit
    side = spellings.setdefault(written.text.casefold(), spelt_as_known(written.text, sides.entries))
    return unit if side == written.text else unit.with_entries(side=YamlNode.of(side, written.place))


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
    seen: dict[str, YamlNode] = {}
    for written in (unit.get("id") for unit in units):
        name = unicodedata.normalize("NFC", written.text)
        if name in seen:
            yield written.problem(
                f"the id {name[:80]!r} is repeated; it is already on line {seen[name].place.line}"
            )
        elif name:
            seen[name] = written
