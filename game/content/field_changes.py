"""Changes a scenario's fields for one run, as `simulate --set options.pivot=true` asks."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from game.content.map_units import with_map_units
from game.content.scenario import Scenario, scenario_from
from game.content.yaml_reader import parse_yaml
from game.content.yaml_tree import YamlNode
from game.core import limits
from game.core.problems import BadCall, BadFile, Place, unknown
from game.core.schema import keyword


@dataclass(frozen=True)
class FieldChange:
    """A field, named by the keys that lead to it, and its new value."""

    text: str
    """As it was typed."""
    keys: tuple[str, ...]
    value: YamlNode

    @classmethod
    def parse(cls, text: str, flag: str) -> "FieldChange":
        """Reads `KEY.KEY=VALUE`, whose value is YAML. Errors name the flag in place of a file.

        >>> change = FieldChange.parse("units.fox.at=[3, 4]", "--set")
        >>> change.keys, change.value.plain()
        (('units', 'fox', 'at'), ['3', '4'])
        """
        field, equals, typed = text.partition("=")
        keys = tuple(key.strip() for key in field.split("."))
        if not (equals and all(keys)) or len(keys) > limits.YAML_DEPTH or "\n" in text:
            raise BadCall(f"write it as: {flag} FIELD=VALUE, such as options.pivot=true; not {text[:80]!r}")
        place = Place(Path(f"{flag} {field.strip()[:80]}"))
        try:
            value = parse_yaml(f"value: {typed}", place.path).get("value")
        except BadFile as error:
            raise BadFile.at(place, error.problems[0].text) from None
        return cls(text, keys, YamlNode.of(value.plain(), place))


def with_changes(scenario: Scenario, root: YamlNode, changes: Sequence[FieldChange]) -> Scenario:
    """The scenario read again from its fields, `root`, with some changed. Raises `BadFile`."""
    root = with_map_units(root, scenario.map, [])
    for change in changes:
        first, *rest = change.keys
        if keyword(first) == "types" and rest:
            # Types come from a list of files, in which a later entry is laid over the earlier ones.
            types, entry = root.get("types"), _changed(YamlNode(None, change.value.place), rest, change.value)
            listed = types.items or [node for node in [types] if node.value]
            root = root.without("types").with_entries(types=types.with_value([*listed, entry]))
        else:
            root = _changed(root, change.keys, change.value)
    return scenario_from(root, [])


def _changed(node: YamlNode, keys: Sequence[str], value: YamlNode) -> YamlNode:
    """The node with a value laid over whatever the keys lead to."""
    if not keys:
        return node.overlaid_by(value)
    key, rest = keys[0], keys[1:]
    if isinstance(node.value, list):
        items, index = list(node.items), _index_of(key, node.items, value.place)
        items[index] = _changed(items[index], rest, value)
        return node.with_value(items)
    key = next((written for written in node.entries if keyword(written) == keyword(key)), key)
    child = _changed(node.entries.get(key, YamlNode(None, value.place)), rest, value)
    return node.with_value(node.entries | {key: child})


def _index_of(key: str, items: Sequence[YamlNode], place: Place) -> int:
    """The index of the item that has this id, or else this number, counting from 0."""
    ids = [item.get("id").text for item in items]
    for names in ([name.casefold() for name in ids], [str(number) for number in range(len(items))]):
        if key.casefold() in names:
            return names.index(key.casefold())
    if any(ids):
        raise BadFile.at(place, unknown("unit", key, filter(None, ids)))
    raise BadFile.at(place, f"the list has {len(items)} items, numbered from 0, and none is {key[:80]!r}")
