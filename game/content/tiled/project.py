"""Reads the custom classes and enums of the Tiled project that a map belongs to."""

import json
import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.content import file_io, yaml_text
from game.content.tiled.json_values import JsonObject, parse_values
from game.content.tiled.map_files import MapFiles
from game.core import limits
from game.core.problems import BadFile, Place
from game.core.schema import keyword

SUFFIX = ".tiled-project"


@dataclass(frozen=True)
class ProjectFile:
    name: str
    """The path to it from the map's folder."""
    path: Path
    text: str
    types: dict[str, JsonObject]
    """Its classes and enums, by their names in lower case."""


class TiledProject:
    """The project in the map's folder or the nearest above. It is read when a type is first asked for."""

    def __init__(self, map_path: Path, map_files: MapFiles) -> None:
        self._map_path, self._map_files = map_path, map_files

    def custom_type(self, name: str) -> JsonObject | None:
        """The class or enum of this name, as the project file has it."""
        for file in self._files if name else ():
            if found := file.types.get(keyword(name)):
                self._keep(file)
                return found
        return None

    def _keep(self, file: ProjectFile) -> None:
        """Adds the types to the map's sources, so that a save has them. The user's commands stay out."""
        if file.name not in self._map_files.sources:
            types = json.loads(file.text, strict=False)["propertyTypes"]
            self._map_files.sources[file.name] = json.dumps({"propertyTypes": types}, indent=4).encode()
            if self._map_files.stored is None:
                self._map_files.files.append(file.path)

    @cached_property
    def _files(self) -> list[ProjectFile]:
        files, stored = [], self._map_files.stored
        for name, path in self._paths():
            try:
                data = file_io.read_bytes(path, limits.PROJECT_BYTES) if stored is None else stored[name]
                text = yaml_text.decode(data)
                files.append(ProjectFile(name, path, text, _types(text, path)))
            except BadFile as error:
                problem = error.problems[0]
                self._map_files.warn(problem.place, f"the project's classes are not read: {problem.text}")
        return files

    def _paths(self) -> Iterator[tuple[str, Path]]:
        if self._map_files.stored is not None:
            yield from ((name, Path(name)) for name in self._map_files.stored if _is_project(name))
            return
        for level, folder in enumerate(self._map_path.resolve().parents):
            if names := sorted(filter(_is_project, file_io.names_in(folder))):
                yield from ((posixpath.join(*[".."] * level, name), folder / name) for name in names)
                return


def _is_project(name: str) -> bool:
    # macOS leaves a `._` twin of each file on shared disks and in archives.
    return name.casefold().endswith(SUFFIX) and not posixpath.basename(name).startswith("._")


def _types(text: str, path: Path) -> dict[str, JsonObject]:
    root = parse_values(text, path)
    types = root.get("propertyTypes", []) if isinstance(root, JsonObject) else None
    if not isinstance(types, list):
        raise BadFile.at(Place(path, 1), "this JSON is not a Tiled project")
    return {keyword(str(one.get("name"))): one for one in reversed(types) if isinstance(one, JsonObject)}
