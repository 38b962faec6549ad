"""Rewrites a YAML tree in the spelling that a model expects, and reports fields that the model lacks."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import replace
from types import NoneType, UnionType
from typing import Annotated, Literal, TypeGuard, Union, get_args, get_origin

from pydantic import BaseModel

from game.content.yaml_reader import repeated
from game.content.yaml_tree import YamlNode
from game.core.problems import Problem, unknown
from game.core.schema import Keyword, keyword

Hint = object
"""A type annotation, such as `int | None`."""

_SPELLINGS = {"color": "colour"}


def normalise(node: YamlNode, hint: Hint, problems: list[Problem]) -> YamlNode:
    """The node as the type hint expects it: names and choices in lower case, and empty fields left out.

    Unknown fields are reported and dropped. Whatever else is wrong is left for the model to find.
    """
    kinds = _alternatives(hint)
    if isinstance(node.value, dict):
        if model := next(filter(_is_model, kinds), None):
            return normalise_fields(node, fields_of(model), problems)
        if mapping := next((kind for kind in kinds if _is(kind, Mapping) and get_args(kind)), None):
            return _conform_mapping(node, mapping, problems)
        return node
    lists = [kind for kind in kinds if _is(kind, Sequence | Set) and get_args(kind)]
    if isinstance(node.value, list):
        return _conform_list(node, lists[0], problems) if lists else node
    if node.value is None:
        return node.with_value({}) if len(kinds) == 1 and _is_model(kinds[0]) else node
    if lists and len(lists) == len(kinds) - (NoneType in kinds):
        return _conform_list(_listed(node, lists[0]), lists[0], problems)
    choices = (choice for kind in kinds if get_origin(kind) is Literal for choice in get_args(kind))
    return node.with_value(
        next((one for one in choices if keyword(str(one)) == keyword(node.text)), node.value)
    )


def fields_of(model: type[BaseModel]) -> dict[str, Hint]:
    """The type of each field, by the name that it has in a file."""
    return {field.alias or name: field.annotation for name, field in model.model_fields.items()}


def normalise_fields(node: YamlNode, fields: Mapping[str, Hint], problems: list[Problem]) -> YamlNode:
    """A mapping with each entry normalised by the type of its field."""
    if not isinstance(node.value, dict):
        return node
    kept = {}
    for name, child in by_keyword(node, problems, _SPELLINGS).items():
        if name not in fields:
            problems.append(child.key_problem(_unknown_field(node, name, fields)))
        elif child.value is not None or NoneType in _alternatives(fields[name]):
            kept[name] = normalise(child, fields[name], problems)
    return node.with_value(kept)


def by_keyword(
    node: YamlNode, problems: list[Problem], spellings: Mapping[str, str] = {}
) -> dict[str, YamlNode]:
    """A mapping's entries, under the one spelling of each key. `spellings` gives any further ones."""
    entries: dict[str, YamlNode] = {}
    for key, child in node.entries.items():
        name = spellings.get(keyword(key), keyword(key))
        if name in entries:
            problems.append(repeated(key, child.key_place or child.place, entries[name]))
        entries.setdefault(name, child)
    return entries


def _unknown_field(node: YamlNode, name: str, fields: Mapping[str, Hint]) -> str:
    typed = next(key for key in node.entries if _SPELLINGS.get(keyword(key), keyword(key)) == name)
    if ":" in typed:
        return f"unknown field {typed[:80]!r}; a space is needed after the ':'"
    if typed.isdecimal() and node.entries[typed].value is None:
        return f"unknown field {typed[:80]!r}; write decimals with a point, and a pair as [3, 4]"
    return unknown("field", typed, fields, taken=set(map(keyword, node.entries)))


def _conform_mapping(node: YamlNode, mapping: Hint, problems: list[Problem]) -> YamlNode:
    key_hint, hint = get_args(mapping)
    any_case = key_hint == Keyword or get_origin(_alternatives(key_hint)[0]) is Literal
    entries = node.entries
    if any_case:
        as_typed = {key: replace(child, typed_key=child.typed_key or key) for key, child in entries.items()}
        entries = by_keyword(node.with_value(as_typed), problems)
    elif _alternatives(key_hint) == [int]:
        problems += _repeated_numbers(node)
    return node.with_value({key: normalise(child, hint, problems) for key, child in entries.items()})


def _repeated_numbers(node: YamlNode) -> Iterator[Problem]:
    """An error for each key that spells an earlier key's number, as `+2` does `2`."""
    first: dict[float, YamlNode] = {}
    for key, child in node.entries.items():
        with suppress(ValueError):
            if (earlier := first.setdefault(float(key), child)) is not child:
                yield repeated(key, child.key_place or child.place, earlier)


def entry_model(hint: Hint) -> type[BaseModel] | None:
    """The model of each entry, if the hint is a mapping from names to one model."""
    kind = _alternatives(hint)[0]
    entry = _alternatives(get_args(kind)[1])[0] if _is(kind, Mapping) and get_args(kind) else None
    return entry if _is_model(entry) else None


def _conform_list(node: YamlNode, hint: Hint, problems: list[Problem]) -> YamlNode:
    hints = [item for item in get_args(hint) if item is not ...]
    places = len(hints) == 1 and get_origin(_alternatives(hints[0])[0]) is tuple
    if places and len(node.items) == 2 and all(re.fullmatch(r"-?[\d.]+", item.text) for item in node.items):
        node = node.with_value([node])  # `[5, 5]` where `[[5, 5]]` was meant.
    return node.with_value(
        [
            normalise(item, hints[min(index, len(hints) - 1)], problems)
            for index, item in enumerate(node.items)
        ]
    )


def _listed(node: YamlNode, hint: Hint) -> YamlNode:
    """A scalar as a list. `3, 4` and `bite, claw` lack only their brackets; other text is one item."""
    item = get_args(hint)[0]
    divisible = item == Keyword or _alternatives(item)[0] in (int, float)
    # Those who write a decimal comma part their numbers with semicolons.
    separator = ";" if ";" in node.text and item != Keyword else "[,;]"
    words = re.split(separator, node.text.strip("()[] ")) if divisible else [node.text]
    return node.with_value([YamlNode(word.strip(), node.place) for word in words if word.strip()])


def _alternatives(hint: Hint) -> list[Hint]:
    if get_origin(hint) is Annotated:
        return _alternatives(get_args(hint)[0])
    if get_origin(hint) in (Union, UnionType):
        return [kind for member in get_args(hint) for kind in _alternatives(member)]
    return [hint]


def _is(hint: Hint, base: type | UnionType) -> bool:
    kind = get_origin(hint) or hint
    return isinstance(kind, type) and issubclass(kind, base)


def _is_model(hint: Hint) -> TypeGuard[type[BaseModel]]:
    return _is(hint, BaseModel)
