"""Copies a map and the files that it names into one flat folder."""

import html
import json
import posixpath
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress

from game.content import yaml_text
from game.content.tiled import TileMap

_REFERENCE = re.compile(r"""(\b(?:source|template|image)(?:"\s*:|\s*=)\s*)("[^"\n]*"|'[^'\n]*')""")
_DOCUMENT = re.compile(r"\s*\{|.{0,4000}?<(map|tileset|template)\b", re.DOTALL)
_DEVICES = r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)"


def flat_names(names: Iterable[str]) -> dict[str, str]:
    """For each name, a file name of its own that is safe on any system. A save may hold any name at all.

    >>> flat_names(["../art/grass.png", "C:/Art/Grass.png"])
    {'../art/grass.png': 'grass.png', 'C:/Art/Grass.png': '2-Grass.png'}
    """
    flat: dict[str, str] = {}
    taken = set()
    for number, name in enumerate(names, 1):
        plain = re.sub(r"[^\w.-]", "_", posixpath.basename(name))[-60:].strip(".") or "file"
        while plain.casefold() in taken or re.match(_DEVICES, plain):
            plain = f"{number}-{plain}"
        taken.add(plain.casefold())
        flat[name] = plain
    return flat


def map_files(tile_map: TileMap, flat: Mapping[str, str]) -> dict[str, bytes]:
    """The map, its tilesets, templates and images under their flat names, and referring to those."""
    return {flat[name]: _repointed(name, data, flat) for name, data in tile_map.sources.items()}


def _repointed(name: str, data: bytes, flat: Mapping[str, str]) -> bytes:
    if not _DOCUMENT.match(yaml_text.decode(data[:8192])):
        return data

    def repoint(reference: re.Match[str]) -> str:
        key, quoted = reference.groups()
        written = html.unescape(quoted[1:-1])
        if ":" in key:
            with suppress(ValueError):
                written = json.loads(quoted)
        target = posixpath.join(posixpath.dirname(name), written.strip().replace("\\", "/"))
        return f'{key}"{flat[target]}"' if (target := posixpath.normpath(target)) in flat else reference[0]

    text = re.sub(r"^(<\?xml[^>]*encoding=.)[\w.-]+", r"\1UTF-8", yaml_text.decode(data))
    return _REFERENCE.sub(repoint, text).encode()
