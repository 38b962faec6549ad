"""Pictures of scenarios, maps and demos for their cards, drawn in a worker thread and cached on disk."""

import contextlib
import hashlib
import io
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path

import pygame

from game.content.catalogue import scenario_card
from game.content.file_io import write_bytes
from game.content.ground.overrides import terrain_path
from game.core.problems import BadFile
from game.geometry.plane import Box
from game.render.game_export import game_export
from game.render.svg_shapes import blit_order, plate
from game.session.folders import data_folder
from game.session.jobs import Job
from game.session.local import host_draft
from game.session.opening import kind_of, open_scenario
from game.session.seat_view import SeatView
from game.session.seats import WATCHER
from game.view import palette
from game.view.overlay import Nameplates, Token
from game.view.secrets.veil import Veil

SIZE = 800, 520


@dataclass(frozen=True)
class PictureSource:
    """How the picture of one kind of file is made."""

    draw: Callable[[Path], pygame.Surface]
    other_files: Callable[[Path], Iterable[Path]]
    """The files that the picture also depends on. It is drawn again when one of them changes."""


def _public_view(path: Path) -> SeatView:
    """A scenario as every side knows it, since anybody may be looking at the menu."""
    draft = host_draft(open_scenario(path))
    draft.seat = WATCHER
    return draft.view()


def _map_files(path: Path) -> list[Path]:
    """The map that a file is or names, and its terrain file if it has one."""
    map_path = path if kind_of(path) == "map" else scenario_card(path).map
    return [map_path, *filter(Path.exists, [terrain_path(map_path)])]


_SCENARIOS = PictureSource(lambda path: _draw(_public_view(path)), _map_files)


class Thumbnails:
    def __init__(self, paths: Sequence[Path], source: PictureSource = _SCENARIOS) -> None:
        self._waiting, self._source = list(paths), source
        self._job: Job[pygame.Surface | None] | None = None
        self.ready: dict[Path, pygame.Surface] = {}

    def advance(self) -> bool:
        """Collects a finished thumbnail and starts the next. Returns whether any is still to come."""
        while self._waiting:
            path = self._waiting[0]
            self._job = self._job or Job(partial(_thumbnail, self._source, path))
            if not self._job.wait_briefly():
                return True
            job, self._job = self._job, None
            self._waiting.pop(0)
            if picture := job.result():
                self.ready[path] = picture
        return False


def _thumbnail(source: PictureSource, path: Path) -> pygame.Surface | None:
    try:
        changed = max(file.stat().st_mtime for file in source.other_files(path))
        stamp = hashlib.sha256(path.read_bytes() + str(changed).encode())
        cached = data_folder() / "thumbnails" / f"{path.stem}-{stamp.hexdigest()[:12]}.jpg"
        with contextlib.suppress(OSError, pygame.error):
            return pygame.image.load(cached)
        surface = source.draw(path)
    except (BadFile, OSError):
        return None
    with contextlib.suppress(BadFile, OSError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(surface, data := io.BytesIO(), cached.name)
        write_bytes(cached, data.getvalue())
    return surface


@lru_cache(maxsize=48)
def rounded(picture: pygame.Surface, size: tuple[int, int], radius: int) -> pygame.Surface:
    """The middle of the picture, scaled to fill a rounded frame."""
    part = pygame.Rect((0, 0), size).fit(picture.get_rect())
    framed = pygame.transform.smoothscale(blit_order(picture).subsurface(part), size)
    framed.blit(plate(size, radius, palette.WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    return framed


def _draw(view: SeatView) -> pygame.Surface:
    """Draws the part of the map where the units are, or as much as fits if there are none."""
    ground, whole = view.scenario.ground, view.scenario.map.extent
    whole = whole.grown(-0.025 * whole.height)
    # Under fog, the units that all sides know would tell a player which of theirs the enemy sees.
    concealed = view.state.limits_sight
    left_out = (Nameplates, Token, Veil) if concealed else (Nameplates,)
    export = game_export(view)
    items = [item for item in export.items if not isinstance(item, left_out)]
    places = [] if concealed else [ground.pixel(unit.at) for unit in view.state.units]
    units = Box.around(places).grown(0.13 * whole.height) if places else whole
    aspect = SIZE[0] / SIZE[1]
    width = min(
        max(units.width, units.height * aspect, 0.6 * whole.width), whole.width, whole.height * aspect
    )
    left = min(max(units.centre[0] - width / 2, whole.left), whole.right - width)
    top = min(max(units.centre[1] - width / aspect / 2, whole.top), whole.bottom - width / aspect)
    box = Box(left, top, left + width, top + width / aspect)
    return replace(export, box=box, items=items).picture(SIZE[0] / width)
