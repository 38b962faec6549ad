"""Steps through a demo, by hand or automatically."""

from collections.abc import Callable
from functools import partial

from game.core.events import Roll
from game.session.demo.execution import PlayedStep
from game.session.demo.reading import Demo
from game.session.demo.sandbox import Sandbox
from game.session.jobs import Job
from game.view.animation import TUMBLE
from game.view.client import GameClient
from game.view.demo.attempt import Attempt
from game.view.demo.illustrator import Illustration
from game.view.demo.staging import reading_time, rolls
from game.view.overlay import Item
from game.view.ruleset_view import illustrator_for, presenter_for


class _DemoClient(GameClient):
    """While a step is watched its dice lie beside the caption, where they hide nothing."""

    watching = True

    def dice(self) -> list[tuple[Roll, float]]:
        return [] if self.watching else super().dice()


class DemoPlayer:
    def __init__(self, demo: Demo, index: int = 0) -> None:
        self.demo = demo
        self._sandbox = Sandbox(demo.scenario)
        self.client = _DemoClient(self._sandbox, presenter_for(demo.scenario))
        self.illustrator = illustrator_for(self.client.presenter)
        self.playing = False
        self.done: set[int] = set()
        """The steps that have been watched, and the puzzles that have been solved."""
        self._drawings: dict[object, Job[Illustration]] = {}
        self.show(index)

    @property
    def current(self) -> PlayedStep:
        return self.demo.steps[self.index]

    @property
    def last(self) -> int:
        return len(self.demo.steps) - 1

    def show(self, index: int, animate: bool = True) -> None:
        self.index = min(max(index, 0), self.last)
        self.compared: str | None = None
        self.attempt: Attempt | None = None
        self._due: float | None = None
        played = self.current
        if played.puzzle:
            self.take_over()
            return
        self.done.add(self.index)
        self._sandbox.load_to_watch(played)
        self.client.watching = True
        self.client.go_to(0)
        self.client.go_to(1)
        if not animate:
            self.client.playback.skip()

    def go(self, index: int) -> None:
        """Goes to a step that the viewer chose, and stops automatic play."""
        self.playing = False
        self.show(index, animate=index >= self.index)

    def toggle(self) -> None:
        self.playing, self._due = not self.playing, None
        if self.playing and self.index == self.last:
            self.show(0)

    def take_over(self) -> None:
        """Lets the viewer play from this step, or undo it. That play is dropped when the demo goes on."""
        self.playing, self.compared = False, None
        self._sandbox.load_to_play(self.current)
        self.client.watching = False
        self.client.go_to(len(self.current.moments))
        self.attempt = Attempt(self.client, self._sandbox, self.current.puzzle, self.illustrator)

    def tick(self, now: float) -> float | None:
        """Advances automatic play. Returns the seconds until the next step is due, if one is."""
        if self.attempt and self.attempt.progress == "solved":
            self.done.add(self.index)
        if not self.playing or self.client.animating:
            return None
        self._due = self._due or now + reading_time(self.current)
        if now < self._due:
            return self._due - now
        if self.index < self.last:
            self.show(self.index + 1)
        else:
            self.playing = False
        return 0

    def dice(self) -> list[tuple[Roll, float]]:
        """The step's dice, each with its age in seconds. They stay on show until the next step."""
        return (
            self.client.playback.dice()
            if self.client.animating
            else [(it, TUMBLE) for it in rolls(self.current)]
        )

    # Overlays

    @property
    def mover(self) -> str | None:
        """The unit whose reach a comparison is about."""
        return self.current.step.reach or next(iter(self.client.view.to_act), None)

    @property
    def _mode(self) -> str | None:
        return self.mover and self.illustrator.mode_shown(
            self.current.state, self.mover, self.current.step.mode
        )

    def comparable(self) -> list[str]:
        names = (
            self.client.rules.demo_support.comparisons(self.current.state, self.mover) if self.mover else []
        )
        return [name for name in names if name != self._mode]

    def compare(self, option: str | None) -> None:
        self.playing, self.compared = False, option

    def lit_items(self) -> tuple[Item, ...] | None:
        """The overlays that must be in view, with the reach of a unit in hand; None until they are ready."""
        in_hand = self.attempt.reach() if self.attempt else []
        if self.attempt and not self.attempt.puzzle:
            return tuple(in_hand)
        illustration = self.illustration()
        return (*illustration.items, *in_hand) if illustration else None

    def illustration(self) -> Illustration | None:
        """The overlays of the current step or comparison; None while they are being computed."""
        played = self.current.as_seen(self.client.rules)
        work: Callable[[], Illustration] = partial(self.illustrator.illustrate, played)
        if self.compared and self.mover:
            # In a fresh turn: one that has moved has no reach to compare.
            state = self.client.rules.give_turn(played.state, self.mover)
            work = partial(self.illustrator.reach, state, self.mover, self._mode, self.compared)
        if (key := (self.index, self.compared)) not in self._drawings:
            self._drawings[key] = Job(work)
            self._drawings[key].wait_briefly()
        return self._drawings[key].result() if self._drawings[key].done else None
