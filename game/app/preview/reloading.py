"""Reads a map or scenario again in a worker thread whenever one of its files is saved."""

from functools import partial
from pathlib import Path

from game.render.map.tile_images import decode_background
from game.session import live
from game.session.jobs import Job


class Reloader:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._last: live.Reading | None = None
        self._job: Job[live.Reading] | None = None
        self._requested = True

    @property
    def busy(self) -> bool:
        return self._job is not None or self._requested

    def reload(self) -> None:
        self._job, self._requested = None, True

    def poll(self, timeout: float = 0.01) -> live.Reading | None:
        """A new reading, if one is ready within `timeout` seconds."""
        if not self._job and (self._requested or (self._last and self._last.watch.changed())):
            self._job, self._requested = Job(partial(_read, self._path)), False
        if not self._job or not self._job.wait(timeout):
            return None
        job, self._job = self._job, None
        self._last = job.result()
        return self._last


def _read(path: Path) -> live.Reading:
    reading = live.read(path)
    if tile_map := reading.scenario.map if reading.scenario else reading.map:
        decode_background(tile_map)
    return reading
