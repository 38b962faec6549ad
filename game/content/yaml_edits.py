"""Edits a YAML file's text, and keeps its comments and its layout."""

import io
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from difflib import SequenceMatcher
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.error import YAMLError
from ruamel.yaml.scalarstring import LiteralScalarString
from ruamel.yaml.tokens import ScalarToken

from game.content.yaml_writer import yaml_text
from game.core.schema import keyword

EDIT_FAILURES = (YAMLError, AttributeError, KeyError, TypeError, ValueError)
"""What ruamel.yaml raises for anchors, merge keys and odd layouts that it cannot edit."""
_FLUSH_LIST = re.compile(r"(?m)^( *)[^\s-].*\n\1- ")
"""Matches a list whose dashes stand right under its key."""


def edited_text(text: str, edit: Callable[[CommentedMap], object]) -> str:
    """The text after `edit` has changed its document. May raise any of `EDIT_FAILURES`.

    ruamel.yaml ties a comment on a line of its own to the value above it, though it nearly always
    describes the one below. So such lines are taken out first, and put back above the lines that they led.
    """
    lines, notes = _without_notes(text)
    yaml, dumped = _round_trip(), io.StringIO()
    if _FLUSH_LIST.search("\n".join(lines)):
        yaml.indent(mapping=2, sequence=2, offset=0)
    document = yaml.load("".join(f"{line}\n" for line in lines))
    edit(document)
    yaml.dump(document, dumped)
    edited = dumped.getvalue().removesuffix("\n").split("\n")
    for index, note in sorted(_moved(notes, lines, edited).items(), reverse=True):
        edited[index:index] = note
    return "".join(f"{line}\n" for line in edited)


def rewritten_text(text: str, data: Mapping[str, object]) -> str:
    """The data as new YAML, under the old text's comments. This is for a file that defeats an edit."""
    comments = re.findall(r"(?m)(?:^|(?<=\s))#.*", text)
    return "".join(f"{comment}\n" for comment in comments) + yaml_text(data)


def styled(value: object) -> Any:
    """Plain data as nodes of a document, laid out as `yaml_text` would."""
    if isinstance(value, str):
        return LiteralScalarString(value) if "\n" in value else value
    return _round_trip().load(yaml_text({"value": value}))["value"]


def key_in(node: Mapping[Any, object], name: str) -> Any:
    """The mapping's own spelling of a key; the name itself if the mapping lacks it."""
    return name if name in node else next((key for key in node if keyword(str(key)) == keyword(name)), name)


def apply_changes(node: CommentedMap, before: Mapping[str, Any], after: Mapping[str, Any]) -> None:
    """Makes in a mapping the changes that lead from `before` to `after`, and touches nothing else."""
    for name in before.keys() - after.keys():
        node.pop(key_in(node, name), None)
    names = list(after)
    for index, name in enumerate(names):
        key, old, new = key_in(node, name), before.get(name), after[name]
        if name in before and old == new:
            continue
        if isinstance(new, dict) and isinstance(node.get(key), CommentedMap):
            apply_changes(node[key], old or {}, new)
        elif key in node:
            node[key] = styled(new)
        else:
            keys = list(node)
            earlier = (key_in(node, other) for other in reversed(names[:index]))
            place = next((keys.index(other) + 1 for other in earlier if other in node), len(keys))
            fresh = _changed_part(old, new) if isinstance(old, dict) and isinstance(new, dict) else new
            node.insert(place, key, styled(fresh))


def _changed_part(old: Mapping[str, object], new: Mapping[str, object]) -> dict[str, object]:
    """The entries that differ. The others come from another file, and need not be repeated."""
    return {name: value for name, value in new.items() if old.get(name) != value}


def _round_trip() -> YAML:
    yaml = YAML(pure=True)
    yaml.preserve_quotes, yaml.width = True, 4096
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def _without_notes(text: str) -> tuple[list[str], dict[int, list[str]]]:
    """The lines that hold data, and for each one's index the comments and blank lines above it."""
    in_scalars: set[int] = set()
    for token in YAML(typ="safe", pure=True).scan(text):
        if isinstance(token, ScalarToken):
            start = token.start_mark
            breaks = text[start.index : token.end_mark.index].rstrip().count("\n")
            in_scalars.update(range(start.line, start.line + breaks + 1))
    lines: list[str] = []
    notes = defaultdict[int, list[str]](list)
    for number, line in enumerate(text.removesuffix("\n").split("\n")):
        is_note = line.strip()[:1] in ("", "#") and number not in in_scalars
        (notes[len(lines)] if is_note else lines).append(line)
    return lines, notes


def _moved(notes: Mapping[int, list[str]], old: list[str], new: list[str]) -> dict[int, list[str]]:
    """The notes by the indices of the new lines that they belong above."""
    places = {len(old): len(new)}
    for tag, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        place = new_start
        for index in range(start, end):
            if tag == "equal":
                place = new_start + index - start
            else:
                alike = (n for n in range(place, new_end) if _lead(new[n]) == _lead(old[index]))
                place = next(alike, place)
            places[index] = place
    moved = defaultdict[int, list[str]](list)
    for index, note in sorted(notes.items()):
        moved[places[index]] += note
    return moved


def _lead(line: str) -> str:
    """The start of a line, which an edit to its value leaves alone: a key, or a list item's first field."""
    return line.partition("," if line.lstrip().startswith("-") else ":")[0]
