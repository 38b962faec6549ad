"""Reads YAML into a tree of `YamlNode`s. No YAML tag is ever acted on, so no file can run code."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from ruamel.yaml import YAML, events, tokens
from ruamel.yaml.error import MarkedYAMLError, StreamMark
from ruamel.yaml.reader import ReaderError
from ruamel.yaml.scanner import Scanner

from game.content import file_io, yaml_text
from game.content.yaml_slips import cut_by_hash, garbled_text
from game.content.yaml_tree import YamlNode
from game.core import limits, progress
from game.core.problems import BadFile, Place, Problem, has_errors

FORMAT = 1

_VALUES_PER_REPORT = 500
"""A smaller file reports no progress, so that it does not pass for the whole of the stage that reads it."""
_BARE_COLOUR = re.compile(r"(?i) +(#(?:[0-9a-f]{8}|[0-9a-f]{6}|[0-9a-f]{3}(?= *[,}#\n\0])))\b")
_HARMLESS_TAG = re.compile(r"!|tag:yaml.org,2002:(str|int|float|bool|null|seq|map)")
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

    Problems that need not stop the reading are added to `problems`. Without that, errors are raised.
    """
    data = file_io.read_bytes(path, limits.YAML_BYTES)
    text = yaml_text.decode(data)
    if problems is not None:
        problems += garbled_text(text, path, yaml_text.encoding_of(data) == "cp1252")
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
    elif has_errors(faults):
        raise BadFile(*faults)
    return root.without("format")


@lru_cache(maxsize=32)
def _parsed(text: str, path: Path) -> tuple[YamlNode, tuple[Problem, ...]]:
    """The tree and its problems. Cached, since a file is read once to tell its kind and again to load it."""
    return _TreeBuilder(yaml_text.tidy(text), path).read()


def _check_format(node: YamlNode) -> None:
    number = re.fullmatch(r"0*([0-9]{1,9})(\.0*)?", node.text.strip())
    if number and int(number[1]) > FORMAT:
        text = f"format {number[1]} is from a newer Hexside; this one reads format {FORMAT}, so update it"
        raise BadFile(node.problem(text))
    if node.value is not None and not (number and int(number[1]) == FORMAT):
        raise BadFile(node.problem(f"format: must be {FORMAT}"))


class _Scanner(Scanner):
    def fetch_value(self) -> None:
        """Reads a ':', and then the colour in `colour: #86ad58`, which YAML would take for a comment."""
        key = self.tokens[-1] if self.tokens else None
        super().fetch_value()
        is_colour = isinstance(key, tokens.ScalarToken) and key.value.lower() in ("colour", "color")
        if is_colour and (colour := _BARE_COLOUR.match(self.reader.prefix(80))):
            self.reader.forward(colour.start(1))
            start = self.reader.get_mark()
            self.reader.forward(len(colour[1]))
            self.tokens.append(tokens.ScalarToken(colour[1], True, start, self.reader.get_mark()))

    def need_more_tokens(self) -> bool:
        """Stops reading ahead past the limit of depth, where the time would grow as the depth's square."""
        return not (self.tokens and self.flow_level > 2 * limits.YAML_DEPTH) and super().need_more_tokens()


@dataclass(frozen=True)
class _Anchored:
    """The node that an anchor names, with the count and depth of values that an alias to it adds."""

    node: YamlNode
    values: int
    depth: int


class _TreeBuilder:
    def __init__(self, text: str, path: Path) -> None:
        self.text, self.path = text, path
        self.lines = text.split("\n")
        self.problems: list[Problem] = []
        self.anchors: dict[str, _Anchored] = {}
        self.values = 0
        self.deepest = 0
        self.events = self._parse()

    def read(self) -> tuple[YamlNode, tuple[Problem, ...]]:
        nodes = [self._node(event, 0) for event in self.events if isinstance(event, events.NodeEvent)]
        first, *others = [node for node in nodes if node.value is not None] or [
            YamlNode(None, Place(self.path))
        ]
        if others:
            raise BadFile.at(others[0].place, "a second document starts here; remove the '---' before it")
        return first, tuple(self.problems)

    def _parse(self) -> Iterator[events.Event]:
        # `pure` keeps out ruamel.yaml.clib where that is installed: it reads YAML 1.1, with other errors.
        yaml = YAML(typ="safe", pure=True)
        yaml.Scanner = _Scanner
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

    def _syntax_problems(self, error: MarkedYAMLError) -> list[Problem]:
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
            if re.search(r" #.*[]}]", self.lines[place.line - 1][:1000]):
                text = "a '#' starts a comment, which hides the rest of this line; put the text in quotes"
        return [Problem(place, text)]

    def _place(self, mark: StreamMark) -> Place:
        return Place(self.path, mark.line + 1, mark.column + 1)

    def _node(self, event: events.Event, depth: int) -> YamlNode:
        place = self._place(event.start_mark)
        if isinstance(event, events.AliasEvent):
            return self._alias(event.anchor, place, depth)
        values_before, deepest_before, self.deepest = self.values, self.deepest, 0
        self._count(1, depth, place)
        if self.values % _VALUES_PER_REPORT == 0:
            progress.report(event.start_mark.index / len(self.text))
        assert isinstance(event, events.ScalarEvent | events.CollectionStartEvent)
        if event.tag and not _HARMLESS_TAG.fullmatch(event.tag):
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
        """The children of a list or mapping that may have `most` entries, with `each` nodes to an entry."""
        room = most * each
        while not isinstance(event := next(self.events), events.CollectionEndEvent):
            if (room := room - 1) < 0:
                raise BadFile.at(place, f"there are more entries here than the limit of {most:,}")
            yield self._node(event, depth + 1)

    def _scalar(self, event: events.ScalarEvent) -> str | None:
        if not event.style and event.value in ("", "~", "null"):
            return None
        # JSON writes an emoji as two escapes, which the parser leaves apart.
        return str(event.value).encode("utf-16", "surrogatepass").decode("utf-16", "replace")

    def _mapping(self, children: Iterator[YamlNode]) -> dict[str, YamlNode]:
        own: dict[str, YamlNode] = {}
        merged: dict[str, YamlNode] = {}
        for key, value in _with_decimal_commas(zip(children, children, strict=True)):
            if not key.text:
                self.problems.append(key.problem("a name is needed before the ':'"))
            elif key.text == "<<":
                merged = self._merged(value) | merged
            elif key.text in own:
                self.problems.append(repeated(key.text, key.place, own[key.text]))
            else:
                own[key.text] = YamlNode(value.value, value.place, key.place)
                if key.place.line <= len(self.lines):
                    self.problems += cut_by_hash(key, value, self.lines[key.place.line - 1])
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


def _with_decimal_commas(entries: Iterable[tuple[YamlNode, YamlNode]]) -> list[tuple[YamlNode, YamlNode]]:
    """The entries with the halves of `{range_cm: 27,9}` joined, where YAML sees a field called `9`."""
    joined: list[tuple[YamlNode, YamlNode]] = []
    for key, value in entries:
        if joined and value.value is None and key.text[:1].isdecimal():
            field, whole = joined[-1]
            adjoining = replace(whole.place, column=whole.place.column + len(whole.text) + 1)
            if re.fullmatch(r"-?\d+", whole.text) and key.place == adjoining:
                joined[-1] = field, whole.with_value(f"{whole.text},{key.text}")
                continue
        joined.append((key, value))
    return joined


def repeated(key: str, place: Place, first: YamlNode) -> Problem:
    line = (first.key_place or first.place).line
    return Problem(place, f"the key {key[:80]!r} is repeated; it is already on line {line}")
