"""Turns a game, as it is played, into a demo file."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Any

from game.content.catalogue import bundled_scenarios
from game.content.rulebook import rulebook
from game.content.scenario import load_scenario
from game.content.scenario_writer import setup_data
from game.content.yaml_reader import FORMAT
from game.content.yaml_writer import write_yaml
from game.core import limits, referee
from game.core.events import Refusal
from game.core.phrases import capitalised
from game.core.problems import BadCall
from game.core.state import AnyState
from game.geometry.plane import Point
from game.session.demo.claims import Claim
from game.session.demo.execution import is_dice
from game.session.demo.facts import Facts, literal
from game.session.demo.goals import goals_reached
from game.session.game import Game, Moment

Played = list[tuple[Moment, list[int]]]
"""Actions, each with the dice that it rolled."""


@dataclass(frozen=True)
class RecordedRefusal:
    played: Played
    """The game up to the refusal, with any declaration that was planned together with the action."""
    action: str
    refusal: Refusal


@dataclass(frozen=True)
class _Checkpoint:
    """The recording as it stands after a step."""

    in_demo: Played
    """The actions that the demo has played. A puzzle leaves its own to the viewer."""
    in_game: Played
    """The actions that the game had seen. Those that the demo lacks are prepared unseen by the next step."""
    step_count: int


class Recording:
    """Every die is written down, so the demo plays as the game did whatever the seed was."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.steps: list[dict[str, Any]] = []
        self.refusals: list[RecordedRefusal] = []
        """Those that have been met since the last step."""
        self._checkpoints = [_Checkpoint([], self._played(), 0)]

    def _played(self) -> Played:
        pairs = pairwise(self._game.moments[: self._game.cursor + 1])
        return [(now, now.dice_since(last)) for last, now in pairs if not is_dice(now)]

    def _new(self) -> Played:
        """What has been played since the last step."""
        played = self._played()
        return played[_shared(self._checkpoints[-1].in_game, played) :]

    @property
    def pending(self) -> int:
        """How many actions the next step would show."""
        return len(self._new())

    def note_refusal(self, actions: Sequence[str]) -> None:
        """Keeps an attempt for the next step, if the rules refuse its last action and no other."""
        played, state = self._played(), self._game.state
        for action in actions[:-1]:
            if isinstance(accepted := referee.perform(self._game.rules, state, action), Refusal):
                return
            state = accepted.state
            played.append((Moment(action, accepted.events, state), []))
        verdict = referee.perform(self._game.rules, state, actions[-1]) if actions else None
        if isinstance(verdict, Refusal) and verdict.rule in rulebook():
            others = [it for it in self.refusals if (it.action, len(it.played)) != (actions[-1], len(played))]
            self.refusals = [*others, RecordedRefusal(played, actions[-1], verdict)]

    @property
    def puzzle_start(self) -> AnyState:
        """The state before what has been played since the last step."""
        new, moments = self._new(), self._game.moments
        first = next((index for index, it in enumerate(moments) if new and it is new[0][0]), None)
        return self._game.state if first is None else moments[first - 1].state

    def goals(self) -> list[Claim]:
        """The goals that the next step could set, as a puzzle that is solved by what has been played."""
        rules, start = self._game.rules, self.puzzle_start
        reached = goals_reached(rules, start, [moment for moment, _ in self._new()])
        return [claim for claim in reached if not claim.holds(Facts(rules, start, start))]

    def add_step(
        self,
        caption: str,
        marks: Sequence[Sequence[Point]] = (),
        camera: tuple[Point, Point] | None = None,
        reach: str | None = None,
        *,
        refusals: Sequence[RecordedRefusal] = (),
        goal: Sequence[Claim] = (),
    ) -> None:
        """Adds a step of all that was played since the last one. Raises `BadCall` past a limit.

        Each of `refusals` is a step of its own, and the caption goes to whichever step comes last. With a
        `goal`, the last step is a puzzle, and what was played is its solution.
        """
        if len(literal(caption)) > limits.DEMO_CAPTION:
            raise BadCall(f"A caption has at most {limits.DEMO_CAPTION} characters.")
        if len(self.steps) + len(refusals) >= limits.DEMO_STEPS or len(marks) > limits.DEMO_MARKS:
            raise BadCall(f"A demo has at most {limits.DEMO_STEPS} steps, of {limits.DEMO_MARKS} marks each.")
        played, start = self._played(), self._checkpoints[-1]
        in_demo = start.in_demo
        steps: list[dict[str, Any]] = []
        for refused in refusals:
            step = _step(in_demo, start.in_game, refused.played)
            steps.append(step | {"do": [*step["do"], refused.action], "refused": refused.refusal.rule})
            in_demo = refused.played
        if goal:
            step = _step(in_demo, start.in_game, played, since=len(played) - self.pending)
            asked = {claim.name: claim.asked for claim in goal}
            steps.append(step | {"do": [], "goal": asked, "solution": step["do"]})
            in_demo = played[: len(played) - self.pending]
        elif not steps or _shared(in_demo, played) < len(played):
            steps.append(_step(in_demo, start.in_game, played))
            in_demo = played
        cameras = [step["camera"] for step in self.steps if "camera" in step]
        steps[0]["camera"] = None if cameras[-1:] == [camera] else camera
        steps[-1] |= {
            "caption": literal(caption),
            "reach": None if goal else reach,
            "arrows": [mark for mark in marks if len(mark) > 1],
            "marks": [mark[0] for mark in marks if len(mark) == 1],
        }
        self.steps += [
            {name: value for name, value in it.items() if value or name == "caption"} for it in steps
        ]
        self._checkpoints.append(_Checkpoint(in_demo, played, len(self.steps)))
        self.refusals = []

    def drop_step(self) -> None:
        """Removes what was last added. Its actions then belong to the next step."""
        del self._checkpoints[-1]
        del self.steps[self._checkpoints[-1].step_count :]

    def write(self, path: Path) -> None:
        """Writes the demo. Unless its scenario is bundled, the map is copied to a folder beside it."""
        scenario = self._game.scenario
        written = self._bundled_name or setup_data(replace(scenario, files=()), scenario.setup, path)
        title = path.stem.replace("-", " ").replace("_", " ")[:200]
        name = capitalised(title)
        write_yaml(path, {"format": FORMAT, "name": name, "scenario": written, "steps": self.steps})

    @cached_property
    def _bundled_name(self) -> str | None:
        scenario = self._game.scenario
        for name, path in bundled_scenarios().items():
            if path == scenario.path and load_scenario(path).setup == scenario.setup:
                return name
        return None


def _shared(first: Played, second: Played) -> int:
    """How many actions two histories begin with in common."""
    return len(list(takewhile(lambda pair: pair[0][0] is pair[1][0], zip(first, second, strict=False))))


def _step(in_demo: Played, known: Played, wanted: Played, since: int | None = None) -> dict[str, Any]:
    """The step that takes the demo to the wanted history. What is `known` already is not shown again.

    With `since`, the step shows the actions from that index on, even if the demo has played them.
    """
    kept = _shared(in_demo, wanted if since is None else wanted[:since])
    first_shown = max(kept, _shared(known, wanted)) if since is None else since
    return {
        "caption": "",
        "undo": len(in_demo) - kept,
        "prepare": [line for moment, dice in wanted[kept:first_shown] for line in _with_dice(moment, dice)],
        "dice": [die for _, dice in wanted[first_shown:] for die in dice],
        "do": [moment.action for moment, _ in wanted[first_shown:]],
    }


def _with_dice(moment: Moment, dice: list[int]) -> list[str]:
    """The action, preceded by an `@dice` that fixes the dice that it rolled."""
    if not dice:
        return [moment.action]
    return [referee.order("dice", ",".join(map(str, dice))), moment.action]
