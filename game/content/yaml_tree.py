"""Parsed YAML in which every value remembers where it was written."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from game.core.problems import Place, Problem
from game.core.schema import keyword

Keys = tuple[str | int, ...]


@dataclass(frozen=True)
class YamlNode:
    """A mapping, list or scalar with its place in a file.

    Scalars stay text until a model says what they are, so `007` and `No` are read as typed.
    """

    value: "dict[str, YamlNode] | list[YamlNode] | str | float | None"
    place: Place
    key_place: Place | None = None
    """The place of its key, if it is an entry of a mapping."""
    typed_key: str = ""
    """Its key as the file spells it, if it is an entry of a mapping whose keys may have any letter case."""

    @classmethod
    def of(cls, data: Any, place: Place) -> "YamlNode":
        """A tree of plain data, with the same place for every node."""
        if isinstance(data, Mapping):
            return cls({str(key): cls.of(value, place) for key, value in data.items()}, place)
        if isinstance(data, list | tuple):
            return cls([cls.of(item, place) for item in data], place)
        return cls(data, place)

    def plain(self) -> Any:
        """The tree as dicts, lists and scalars, without places."""
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value

    @property
    def entries(self) -> dict[str, "YamlNode"]:
        """The entries of a mapping; empty for any other node."""
        return self.value if isinstance(self.value, dict) else {}

    @property
    def items(self) -> list["YamlNode"]:
        """The items of a list; empty for any other node."""
        return self.value if isinstance(self.value, list) else []

    @property
    def text(self) -> str:
        """The text of a scalar; empty for any other node."""
        return "" if self.value is None or isinstance(self.value, dict | list) else str(self.value)

    @cached_property
    def size(self) -> int:
        """How many values it holds, itself included."""
        return 1 + sum(node.size for node in self.items or self.entries.values())

    def places(self) -> Iterator[Place]:
        """The place of every key and value in it."""
        yield from (self.place, self.key_place or self.place)
        for node in self.items or self.entries.values():
            yield from node.places()

    def get(self, field: str) -> "YamlNode":
        """A field, in any letter case. An absent one has no value, and this node's place."""
        found = (node for key, node in self.entries.items() if keyword(key) == field)
        return self.entries.get(field) or next(found, YamlNode(None, self.place))

    def with_value(self, value: "dict[str, YamlNode] | list[YamlNode] | str | float | None") -> "YamlNode":
        return YamlNode(value, self.place, self.key_place, self.typed_key)

    def with_entries(self, **entries: "YamlNode") -> "YamlNode":
        return self.with_value(self.entries | entries)

    def without(self, *fields: str) -> "YamlNode":
        if not isinstance(self.value, dict):
            return self
        return self.with_value({key: node for key, node in self.value.items() if keyword(key) not in fields})

    def follow(self, keys: Iterable[str | int]) -> tuple["YamlNode", Keys]:
        """The node that the keys lead to, and those of them that could be followed."""
        node = self
        followed: list[str | int] = []
        for key in keys:
            if isinstance(key, str) and key in node.entries:
                node = node.entries[key]
            elif isinstance(key, int) and 0 <= key < len(node.items):
                node = node.items[key]
            else:
                continue
            followed.append(key)
        return node, tuple(followed)

    def overlaid_by(self, later: "YamlNode") -> "YamlNode":
        """This tree with another on top. Mappings are merged at every depth; other values are replaced."""
        if not isinstance(self.value, dict) or not isinstance(later.value, dict):
            return later
        merged = dict(self.value)
        for key, node in later.value.items():
            merged[key] = merged[key].overlaid_by(node) if key in merged else node
        return later.with_value(merged)

    def problem(self, text: str) -> Problem:
        """An error at this node's value."""
        # A list or mapping starts on the line after its key, but people look for it at the key.
        nested = isinstance(self.value, dict | list) and self.key_place is not None
        below = nested and self.key_place is not None and self.key_place.line != self.place.line
        return self.key_problem(text) if below or self.value is None else Problem(self.place, text)

    def key_problem(self, text: str) -> Problem:
        """An error at this node's key."""
        return Problem(self.key_place or self.place, text)
