"""Parses XML into elements that know their lines."""

import sys
from pathlib import Path
from xml.parsers import expat

from game.content.tiled.element import MapElement
from game.core import limits, progress
from game.core.problems import BadFile, Place

_ELEMENTS_PER_REPORT = 500


def parse_xml(text: str, path: Path) -> MapElement:
    return _XmlBuilder(text, path).build()


class _XmlBuilder:
    def __init__(self, text: str, path: Path) -> None:
        self.text, self.path = text.lstrip(), path
        self.skipped_lines = text.count("\n", 0, len(text) - len(self.text))
        self.document = MapElement("", Place(path))
        self.open: list[tuple[MapElement, list[str]]] = [(self.document, [])]
        """The elements that have not ended yet, each with its text so far."""
        self.count = 0
        self.parser = expat.ParserCreate()
        self.parser.buffer_text, self.parser.buffer_size = True, 1 << 18
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.CharacterDataHandler = lambda words: self.open[-1][1].append(words)
        self.parser.StartDoctypeDeclHandler = self.doctype

    def build(self) -> MapElement:
        try:
            self.parser.Parse(self.text, True)
        except expat.ExpatError as error:
            reason = expat.ErrorString(error.code)
            if reason.startswith(("no element", "unclosed", "partial")):
                reason = "the file stops short; was it saved in full?"
            place = Place(self.path, error.lineno + self.skipped_lines, error.offset + 1)
            raise BadFile.at(place, f"this is not valid XML: {reason}") from None
        finally:
            # The parser and this builder refer to each other, which would keep the text alive.
            del self.parser
        return self.document.children[0]

    def place(self) -> Place:
        line = self.parser.CurrentLineNumber + self.skipped_lines
        return Place(self.path, line, self.parser.CurrentColumnNumber + 1)

    def doctype(self, name: str, system: str | None, public: str | None, declares: bool) -> None:
        if declares:
            raise BadFile.at(self.place(), "a DOCTYPE that declares entities is refused; Tiled writes none")

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self.open) > limits.MAP_DEPTH:
            raise BadFile.at(self.place(), f"nested deeper than the limit of {limits.MAP_DEPTH}")
        parent, words = self.open[-1]
        if tag == "tile" and parent.tag in ("data", "chunk"):
            # The oldest layer format has an element for every cell. It is kept as CSV.
            words.append(sys.intern(f"{attributes.get('gid') or 0},"))
            self.open.append((parent, []))
            return
        self.count += 1
        if self.count > limits.MAP_ELEMENTS:
            raise BadFile.at(self.place(), f"more elements than the limit of {limits.MAP_ELEMENTS:,}")
        if self.count % _ELEMENTS_PER_REPORT == 0:
            progress.report(min(self.parser.CurrentByteIndex / len(self.text), 1))
        element = MapElement(tag, self.place(), attributes)
        parent.children.append(element)
        self.open.append((element, []))

    def end(self, tag: str) -> None:
        element, words = self.open.pop()
        if element.tag == tag:
            element.text = "".join(words)
