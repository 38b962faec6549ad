"""Which steps of the bundled demos the user has done. It is kept with the settings."""

from functools import cached_property
from pathlib import Path

from game.app.settings import Settings
from game.session.demo.catalogue import Chapter, bundled_demos


class DemoProgress:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @cached_property
    def _names(self) -> dict[Path, str]:
        return {path: name for name, path in bundled_demos().items()}

    def steps_done(self, path: Path) -> set[int]:
        return set(self._settings.demo_steps_done.get(self._names.get(path, ""), ()))

    def remember(self, path: Path, steps: set[int]) -> None:
        """Stores the steps that are done, if the demo is a bundled one and any of them is new."""
        if path in self._names and not steps <= self.steps_done(path):
            done = {self._names[path]: sorted(steps | self.steps_done(path))}
            self._settings.change(demo_steps_done=self._settings.demo_steps_done | done)

    def count(self, chapter: Chapter) -> int:
        """How many of a demo's steps are done."""
        return len(self.steps_done(chapter.path) & set(range(len(chapter.taught))))

    def next_step(self, chapter: Chapter) -> int:
        """The first step that is not done, or the very first if all are."""
        return min(set(range(len(chapter.taught))) - self.steps_done(chapter.path), default=0)
