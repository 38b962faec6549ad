"""A game in one file that stands alone. docs/saves.md describes the format."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Annotated, Any

from pydantic import Field, ValidationError

from game.content import file_io
from game.content.ground import MapOverrides, scenario_ground
from game.content.scenario import Scenario
from game.content.tiled import read_map
from game.content.token_art import picture_fault
from game.content.validation import describe_error
from game.core import limits
from game.core.problems import BadFile, unknown
from game.core.schema import Drawing, Strict
from game.geometry.plane import Point
from game.rulesets import REGISTRY, rule_set
from game.session.archive import DAMAGE, Archive, zipped
from game.session.game import Game, Moment, SaveFile
from game.session.records import Record, check_size, extend, records, to_json

FORMAT = 2
SUFFIX = ".hexside"
_HEADER, _HISTORY = "game.json", "history.jsonl"
_OPAQUE_IN_FORMAT_1 = ("woods", "brambles", "rock", "hedge", "wall")


class SavedProgress(Strict):
    """What changes in play, besides the history."""

    cursor: int = Field(ge=0)
    round: int
    over: bool
    computer: tuple[str, ...]
    marks: tuple[Annotated[tuple[Point, ...], Field(min_length=1, max_length=2)], ...]
    drawings: tuple[Drawing, ...] = ()
    real_dice: bool = False

    @classmethod
    def of(cls, game: Game) -> "SavedProgress":
        state, computer, marks = game.state, tuple(sorted(game.computer)), tuple(game.marks)
        return cls(
            cursor=game.cursor,
            round=state.round,
            over=state.outcome.over,
            computer=computer,
            marks=marks,
            drawings=tuple(game.drawings),
            real_dice=game.real_dice,
        )

    def apply(self, game: Game) -> None:
        if self.cursor >= len(game.moments):
            raise ValueError("the history is cut short")
        game.cursor, game.computer, game.marks = self.cursor, set(self.computer), list(self.marks)
        game.drawings, game.real_dice = list(self.drawings), self.real_dice


class ScenarioHeader(Strict):
    """A scenario as data. Its files are kept elsewhere, each under a key."""

    rules: str
    map: str
    files: dict[str, str]
    """For each of the map's files, its key: in a save, the member of the zip that holds it."""
    tokens: dict[str, str]
    painted: dict[str, dict[int, str]]
    """The section `tiles` of the map's terrain file."""
    overrides: dict[str, Any] = Field({})
    """The terrain file's other sections about the map."""
    setup: dict[str, Any]


class Header(ScenarioHeader):
    format: int
    progress: SavedProgress


def write_save(game: Game, path: Path) -> None:
    """Writes a save. After a `BadFile` or a crash, the file that was there is still whole."""
    write_own_save(game, path)


def write_own_save(game: Game, path: Path) -> SaveFile:
    """Like `write_save`, and returns what `is_untouched` needs."""
    content = pack(game)
    file_io.write_bytes(path, content)
    # The journal of an autosave that was written over would be applied to the new save when it is opened.
    journal = path.with_suffix(".journal")
    with suppress(BadFile, OSError):
        if re.match(rb'[0-9a-f]{8} {"kept":', file_io.read_start(journal, 20)):
            journal.unlink()
    return SaveFile.of(path, content)


def is_untouched(file: SaveFile) -> bool:
    """Whether the file still holds what it did, so that writing over it loses nobody's play."""
    path = Path(file.path)
    with suppress(BadFile):
        return SaveFile.of(path, file_io.read_bytes(path, limits.SAVE_BYTES)) == file
    return False


def read_save(path: Path) -> Game:
    """The game in a save. No other file is read, and nothing is written. Raises `BadFile`."""
    content = file_io.read_bytes(path, limits.SAVE_BYTES)
    game = unpack(content, path)
    game.file = SaveFile.of(path, content)
    return game


def read_header(path: Path) -> Header:
    with _reading(path):
        return _header(Archive(file_io.read_bytes(path, limits.SAVE_BYTES), path), path)


def history_lines(game: Game, start: int = 0) -> list[bytes]:
    return [to_json(record) + b"\n" for record in records(game.rules, game.moments, start)]


def pack(game: Game, history: list[bytes] | None = None) -> bytes:
    """The bytes of a save. `history` is the game's `history_lines`, if the caller has them already."""
    art: dict[str, bytes] = {}

    def store(name: str, content: bytes) -> str:
        ending = "".join(filter(str.isalnum, PurePosixPath(name).suffix))[:8] or "svg"
        art[member := f"art/{len(art)}.{ending}"] = content
        return member

    header = Header(
        format=FORMAT, progress=SavedProgress.of(game), **dict(describe_scenario(game.scenario, store))
    )
    lines = history or history_lines(game)
    return zipped({_HEADER: to_json(header.model_dump()), _HISTORY: lines, **art})


def describe_scenario(scenario: Scenario, store: Callable[[str, bytes], str]) -> ScenarioHeader:
    """`store` is given each file's name and content, and returns its key."""
    return ScenarioHeader(
        rules=scenario.rules.name,
        map=scenario.map.entry,
        files={name: store(name, content) for name, content in scenario.map.sources.items()},
        tokens={name: store(name, content) for name, content in scenario.tokens.items()},
        painted={name: dict(tiles) for name, tiles in scenario.overrides.tiles.items()},
        overrides=scenario.overrides.model_dump(mode="json", exclude={"tiles"}, exclude_defaults=True),
        setup=scenario.setup.model_dump(mode="json", by_alias=True),
    )


def unpack(data: bytes, path: Path) -> Game:
    with _reading(path):
        archive = Archive(data, path)
        header = _header(archive, path)
        scenario = read_scenario(header, archive.read, path)
        moments: list[Moment] = []
        lines = partial(archive.lines, _HISTORY, limits.SAVE_HISTORY_BYTES, limits.SAVE_RECORD_BYTES)
        check_size(lines())
        extend(scenario.rules, moments, (Record.model_validate(json.loads(line)) for line in lines()))
        if not moments:
            raise ValueError("the history is empty")
        game = Game(scenario, moments=moments)
        header.progress.apply(game)
        return game


def _header(archive: Archive, path: Path) -> Header:
    data = json.loads(archive.read(_HEADER, limits.SAVE_RECORD_BYTES))
    version = data.get("format") if isinstance(data, dict) else None
    if isinstance(version, int) and version > FORMAT:
        text = f"format {version} is from a newer Hexside; this one reads up to format {FORMAT}, so update it"
        raise BadFile.at(path, text)
    if version not in range(1, FORMAT + 1):
        raise ValueError("it has no format version")
    header = Header.model_validate(data)
    return _with_sight(header) if version == 1 else header


def _with_sight(header: Header) -> Header:
    """Gives the bundled terrains of a format 1 save their `blocks_sight`, which that format lacks."""
    if not isinstance(terrain := header.setup.get("terrain"), dict):
        return header
    opaque = {
        name: {"blocks_sight": True} | terrain[name]
        for name in _OPAQUE_IN_FORMAT_1
        if isinstance(terrain.get(name), dict)
    }
    return header.model_copy(update={"setup": header.setup | {"terrain": terrain | opaque}})


def read_scenario(header: ScenarioHeader, read: Callable[[str, int], bytes], path: Path) -> Scenario:
    """`read` gives the file of a key, up to a size. Raises `ValueError` or `BadFile` for what is unsound."""
    if header.rules not in REGISTRY:
        raise BadFile.at(path, f"the save is for an {unknown('rule set', header.rules, REGISTRY)}")
    kind = rule_set(header.rules)
    setup = kind.setup_model.model_validate(header.setup)
    sources = {name: read(member, limits.SAVE_BYTES) for name, member in header.files.items()}
    tokens = {name: read(member, limits.TOKEN_BYTES) for name, member in header.tokens.items()}
    overrides = MapOverrides.model_validate(header.overrides | {"tiles": header.painted})
    try:
        tile_map = read_map(Path(header.map), sources)
        ground = scenario_ground(tile_map, setup, overrides)
    except BadFile as error:
        raise ValueError(error.problems[0]) from None
    if not isinstance(ground, kind.ground_kind):
        raise ValueError("its map does not fit its rules")
    return checked(Scenario(path, setup, tile_map, ground, kind(setup, ground), overrides, tokens))


def checked(scenario: Scenario) -> Scenario:
    """The scenario of a game under way. Raises `ValueError` if a token or a definition is unsound."""
    for name, picture in scenario.tokens.items():
        if fault := picture_fault(picture):
            raise ValueError(f"the token {name[:80]!r} {fault}")
    # Where the units first stood no longer matters, but the names in the types and sections must hold.
    for flaw in scenario.rules.flaws():
        if flaw.severity == "error" and flaw.keys[:1] not in (("units",), ("objectives",)):
            raise ValueError(flaw.text)
    return scenario


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))[:200]
        what = "is missing" if first["type"] == "missing" else describe_error(first)
        raise BadFile.at(path, f"the save is damaged ({where} {what})") from None
    except DAMAGE as error:
        raise BadFile.at(
            path, f"the save is damaged, or is no Hexside save ({file_io.reason(error)})"
        ) from None
