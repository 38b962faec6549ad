"""Builds a tree from the parser's events. No YAML tag is ever acted on, so no file can run code."""

import contextlib
import re
import warnings
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError
from ruamel.yaml.scanner import Scanner

from game.content import file_io, yaml_text
from game.content.yaml_tree import YamlNode
from game.core import limits
from game.core.bundled import CONFIG
from game.core.problems import BadFile, Place, Problem

FORMAT = 1

_PLAIN_WORDS = {
    "mapping values are not allowed": "a ':' is out of place: check the indent of this line and the ':' of "
    "the one before, and put quotes round text that holds ': '",
    "could not find expected ':'": "a ':' and a space are missing after the field's name",
    "expected <block end>": "this does not line up with the lines before it, or follows a closing quote",
    "expected ',' or ']'": "a list that opens with '[' lacks a ',' or its ']'",
    "expected ',' or '}'": "a mapping that opens with '{' lacks a ',' or its '}'",
    "unexpected end of stream": "a quote is never closed",
    "unknown escape character": "between double quotes '\\' starts an escape; use single quotes",
    "cannot start any token": "text that starts with this character needs quotes round it",
}


def read_yaml(path: Path, problems: list[Problem] | None = None) -> YamlNode:
    """The file's mapping, less its `format`.

    Faults that need not stop the reading are added to `problems` if that is given, and raised if not.
    """
    text = yaml_text.decode(file_io.read_bytes(path, limits.YAML_BYTES))
    return parse_yaml(text, path, problems)


def parse_yaml(text: str, path: Path, problems: list[Problem] | None = None) -> YamlNode:
    root, faults = _parsed(text, path)
    if root.value is None:
        raise BadFile.at(Place(path, 1), "the file is empty")
    if not isinstance(root.value, dict):
        raise BadFile.at(root.place, "the file must hold fields, each on a line as 'name: value'")
    _check_format(root.get("format"))
    if problems is not None:
        problems += faults
    elif faults:
        raise BadFile(*faults)
    return root.without("format")


@lru_cache(maxsize=16)
def _parsed(text: str, path: Path) -> tuple[YamlNode, tuple[Problem, ...]]:
    """Parsing is the slow part, and a file is read once to tell its kind and again to load it."""
    text = yaml_text.tidy(text)
    # libyaml is far quicker, but it knows only YAML 1.1 and words its errors otherwise.
    if path.is_relative_to(CONFIG):
        with contextlib.suppress(BadFile):
            return _Builder(text, path, YAML(typ="safe")).read()
    yaml = YAML(typ="safe", pure=True)
    yaml.Scanner = _ShallowScanner
    return _Builder(text, path, yaml).read()


def _check_format(node: YamlNode) -> None:
    number = re.fullmatch(r"0*([0-9]{1,9})(\.0*)?", node.text.strip())
    if number and int(number[1]) > FORMAT:
        text = f"format {number[1]} is from a newer Hexside; this one reads format {FORMAT}, so update it"
        raise BadFile(node.problem(text))
    if node.value is not None and not (number and int(number[1]) == FORMAT):
        raise BadFile(node.problem(f"format: must be {FORMAT}"))


class _ShallowScanner(Scanner):
    """The scanner reads far ahead of the parser, and its time grows with the square of the nesting."""

    def need_more_tokens(self) -> bool:
        return not (self.tokens and self.flow_level > 2 * limits.YAML_DEPTH) and super().need_more_tokens()


class _Anchored(NamedTuple):
    node: YamlNode
    values: int
    depth: int


class _Builder:
    def __init__(self, text: str, path: Path, yaml: YAML) -> None:
        self.text, self.path = text, path
        self.lines = text.split("\n")
        self.problems: list[Problem] = []
        self.anchors: dict[str, _Anchored] = {}
        self.values = 0
        self.deepest = 0
        self.events = self._parse(yaml)

    def read(self) -> tuple[YamlNode, tuple[Problem, ...]]:
        with warnings.catch_warnings(action="ignore"):
            nodes = [self._node(event, 0) for event in self.events if isinstance(event, events.NodeEvent)]
        first, *others = [node for node in nodes if node.value is not None] or [
            YamlNode(None, Place(self.path))
        ]
        if others:
            raise BadFile.at(others[0].place, "a second document starts here; remove the '---' before it")
        return first, tuple(self.problems)

    def _parse(self, yaml: YAML) -> Iterator[Any]:
        try:
            yield from yaml.parse(self.text)
        except MarkedYAMLError as error:
            raise BadFile(*self.problems, *self._syntax_problems(error)) from None
        except ReaderError as error:
            line = self.text.count("\n", 0, error.position) + 1
            text = f"this is not YAML text: it holds the control character {error.character:#04x}"
            raise BadFile.at(Place(self.path, line), text) from None
        except (AssertionError, ValueError, OverflowError) as error:  # A bad `%YAML` line or `\U` escape.
            raise BadFile.at(Place(self.path, 1), f"this is not valid YAML: {error}") from None

    def _syntax_problems(self, error: Any) -> list[Problem]:
        said = str(error.problem)
        unclosed = any(words in said for words in ("could not find", "end of stream", "stream end"))
        place = self._place((unclosed and error.context_mark) or error.problem_mark)
        tabs = {number: re.match(" *\t", line) for number, line in enumerate(self.lines, 1)}
        if tabs.get(error.problem_mark.line + 1):
            text = "a tab is used as an indent; YAML allows only spaces"
            return [Problem(Place(self.path, line, tab.end()), text) for line, tab in tabs.items() if tab][
                :20
            ]
        plain = (text for words, text in _PLAIN_WORDS.items() if words in said)
        text = next(plain, f"this is not valid YAML: {said}")
        if "expected ','" in said and error.context_mark:
            place = self._place(error.context_mark)
        return [Problem(place, text)]

    def _place(self, mark: Any) -> Place:
        return Place(self.path, mark.line + 1, mark.column + 1)

    def _node(self, event: Any, depth: int) -> YamlNode:
        place = self._place(event.start_mark)
        if isinstance(event, events.AliasEvent):
            return self._alias(event.anchor, place, depth)
        values_before, deepest_before, self.deepest = self.values, self.deepest, 0
        self._count(1, depth, place)
        if event.tag and not re.fullmatch(
            r"!|tag:yaml.org,2002:(str|int|float|bool|null|seq|map)", event.tag
        ):
            self.problems.append(Problem(place, "tags are not read; text that starts with '!' needs quotes"))
        if isinstance(event, events.ScalarEvent):
            node = YamlNode(self._scalar(event), place)
        elif isinstance(event, events.SequenceStartEvent):
            node = YamlNode(list(self._children(depth, place, limits.YAML_LIST)), place)
        else:
            node = YamlNode(self._mapping(self._children(depth, place, limits.YAML_MAPPING, each=2)), place)
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(node, self.values - values_before, self.deepest - depth)
        self.deepest = max(self.deepest, deepest_before)
        return node

    def _alias(self, name: str, place: Place, depth: int) -> YamlNode:
        if name not in self.anchors:
            raise BadFile.at(place, f"'*{name}' needs a whole '&{name}' before it, or quotes if it is text")
        anchored = self.anchors[name]
        self._count(anchored.values, depth + anchored.depth, place)
        return anchored.node

    def _count(self, values: int, depth: int, place: Place) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > limits.YAML_DEPTH:
            raise BadFile.at(place, f"values are nested deeper than the limit of {limits.YAML_DEPTH}")
        if self.values > limits.YAML_VALUES:
            text = f"with its aliases expanded, the file passes the limit of {limits.YAML_VALUES:,} values"
            raise BadFile.at(place, text)

    def _children(self, depth: int, place: Place, most: int, each: int = 1) -> Iterator[YamlNode]:
        """Of a list or mapping that may have so many entries, with `each` nodes to an entry."""
        room = most * each
        while not isinstance(event := next(self.events), events.CollectionEndEvent):
            if (room := room - 1) < 0:
                raise BadFile.at(place, f"there are more entries here than the limit of {most:,}")
            yield self._node(event, depth + 1)

    def _scalar(self, event: Any) -> str | None:
        if not event.style and event.value in ("", "~", "null"):
            return None
        # JSON writes an emoji as two escapes, which the parser leaves apart.
        return str(event.value).encode("utf-16", "surrogatepass").decode("utf-16", "replace")

    def _mapping(self, children: Iterator[YamlNode]) -> dict[str, YamlNode]:
        own: dict[str, YamlNode] = {}
        merged: dict[str, YamlNode] = {}
        for key, value in zip(children, children, strict=True):
            if not key.text:
                self.problems.append(key.problem("a name is needed before the ':'"))
            elif key.text == "<<":
                merged = self._merged(value) | merged
            elif key.text in own:
                self.problems.append(repeated(key.text, key.place, own[key.text]))
            else:
                entry = self._bare_colour(key, value)
                own[key.text] = YamlNode(entry.value, entry.place, key.place)
        return merged | own

    def _merged(self, value: YamlNode) -> dict[str, YamlNode]:
        merged: dict[str, YamlNode] = {}
        for source in value.items or [value]:
            if not isinstance(source.value, dict):
                self.problems.append(
                    source.problem("'<<' takes a mapping, such as '*name', or a list of them")
                )
            merged = source.entries | merged
        return merged

    def _bare_colour(self, key: YamlNode, value: YamlNode) -> YamlNode:
        """To YAML, `colour: #86ad58` is a comment and no colour."""
        if value.value is not None or key.place.line > len(self.lines):
            return value
        colour = re.search(r"(?i)colou?r: +(#[0-9a-f]{6})\b", self.lines[key.place.line - 1][:200])
        return YamlNode(colour[1], key.place) if colour else value


def repeated(key: str, place: Place, first: YamlNode) -> Problem:
    line = (first.key_place or first.place).line
    return Problem(place, f"the key {key[:80]!r} is repeated; it is already on line {line}")
