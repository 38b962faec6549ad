"""Pictures of scenarios for the menu, drawn in a worker thread and cached on disk."""

import contextlib
import hashlib
import io
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame

from game.content.file_io import write_bytes
from game.content.scenario import load_scenario, scenario_card
from game.core.problems import BadFile
from game.geometry.plane import Box
from game.render.picture import game_items, picture
from game.session.folders import data_folder
from game.session.jobs import Job
from game.session.local import host_draft
from game.session.seat_view import SeatView

SIZE = 800, 520


class Thumbnails:
    def __init__(self, paths: Sequence[Path]) -> None:
        self._waiting = list(paths)
        self._job: Job[pygame.Surface | None] | None = None
        self.ready: dict[Path, pygame.Surface] = {}

    def advance(self) -> bool:
        """Collects a finished thumbnail and starts the next. Returns whether any is still to come."""
        while self._waiting:
            path = self._waiting[0]
            self._job = self._job or Job(partial(_thumbnail, path))
            if not self._job.wait(0.012):
                return True
            job, self._job = self._job, None
            self._waiting.pop(0)
            if picture := job.result():
                self.ready[path] = picture
        return False


def _thumbnail(path: Path) -> pygame.Surface | None:
    try:
        stamp = hashlib.sha256(path.read_bytes() + str(scenario_card(path).map.stat().st_mtime).encode())
        cached = data_folder() / "thumbnails" / f"{path.stem}-{stamp.hexdigest()[:12]}.jpg"
        with contextlib.suppress(OSError, pygame.error):
            return pygame.image.load(cached)
        surface = _draw(host_draft(load_scenario(path)).view())
    except (BadFile, OSError):
        return None
    with contextlib.suppress(BadFile, OSError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(surface, data := io.BytesIO(), cached.name)
        write_bytes(cached, data.getvalue())
    return surface


def _draw(view: SeatView) -> pygame.Surface:
    """Draws the part of the map where the units are."""
    ground, whole = view.scenario.ground, view.scenario.map.extent
    whole = whole.grown(-0.025 * whole.height)
    units = Box.around(ground.pixel(unit.at) for unit in view.state.units).grown(0.06 * whole.height)
    aspect = SIZE[0] / SIZE[1]
    width = min(
        max(units.width, units.height * aspect, 0.6 * whole.width), whole.width, whole.height * aspect
    )
    left = min(max(units.centre[0] - width / 2, whole.left), whole.right - width)
    top = min(max(units.centre[1] - width / aspect / 2, whole.top), whole.bottom - width / aspect)
    box = Box(left, top, left + width, top + width / aspect)
    return picture(view.scenario, game_items(view), box, SIZE[0] / width)
