"""Reads a map or scenario again in a worker thread whenever one of its files is saved."""

from functools import partial
from pathlib import Path

from game.render.map.tile_images import decode_background
from game.session import live
from game.session.jobs import Job


class Reloader:
    def __init__(self, path: Path) -> None:
        """Reads the file for the first time, in the calling thread."""
        self._path = path
        self.reading = live.read(path)
        self._job: Job[live.Reading] | None = None
        self._requested = False

    @property
    def busy(self) -> bool:
        return self._job is not None or self._requested

    def reload(self) -> None:
        self._job, self._requested = None, True

    def poll(self) -> live.Reading | None:
        """A new reading, if one is ready."""
        if not self._job and (self._requested or self.reading.watch.changed()):
            self._job, self._requested = Job(partial(_read, self._path)), False
        if not self._job or not self._job.wait_briefly():
            return None
        job, self._job = self._job, None
        self.reading = job.result()
        return self.reading


def _read(path: Path) -> live.Reading:
    reading = live.read(path)
    if tile_map := reading.scenario.map if reading.scenario else reading.map:
        decode_background(tile_map)
    return reading
