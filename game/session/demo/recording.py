"""Turns a game, as it is played, into a demo file."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Any

from game.content.scenario import bundled_scenarios, load_scenario
from game.content.scenario_writer import setup_data
from game.content.yaml_reader import FORMAT
from game.content.yaml_writer import write_yaml
from game.core import limits, referee
from game.core.problems import BadCall
from game.geometry.plane import Point
from game.session.demo.execution import is_dice
from game.session.demo.facts import literal
from game.session.game import Game, Moment

Played = list[tuple[Moment, list[int]]]
"""Actions, each with the dice that it rolled."""


class Recording:
    """Every die is written down, so the demo plays as the game did whatever the seed was."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.steps: list[dict[str, Any]] = []
        self._histories = [self._played()]
        """The game so far: when the recording began, and at each step since."""

    def _played(self) -> Played:
        pairs = pairwise(self._game.moments[: self._game.cursor + 1])
        return [(now, now.dice_since(last)) for last, now in pairs if not is_dice(now)]

    def _since_last_step(self) -> tuple[int, Played]:
        """How many actions have been undone, and what has been played."""
        last, now = self._histories[-1], self._played()
        kept = len(list(takewhile(lambda pair: pair[0][0] is pair[1][0], zip(last, now, strict=False))))
        return len(last) - kept, now[kept:]

    @property
    def pending(self) -> int:
        """How many actions the next step would show."""
        return len(self._since_last_step()[1])

    def add_step(
        self,
        caption: str,
        marks: Sequence[Sequence[Point]] = (),
        camera: tuple[Point, Point] | None = None,
        reach: str | None = None,
    ) -> None:
        """Adds a step of all that was played since the last one. Raises `BadCall` past a limit."""
        if len(literal(caption)) > limits.DEMO_CAPTION:
            raise BadCall(f"A caption has at most {limits.DEMO_CAPTION} characters.")
        if len(self.steps) >= limits.DEMO_STEPS or len(marks) > limits.DEMO_MARKS:
            raise BadCall(f"A demo has at most {limits.DEMO_STEPS} steps, of {limits.DEMO_MARKS} marks each.")
        undone, played = self._since_last_step()
        earlier = self._histories[0][: len(self._histories[0]) - undone] if not self.steps else []
        cameras = [step["camera"] for step in self.steps if "camera" in step]
        step = {
            "caption": literal(caption),
            "undo": undone if self.steps else 0,
            "prepare": [line for moment, dice in earlier for line in _with_dice(moment, dice)],
            "dice": [die for _, dice in played for die in dice],
            "do": [moment.action for moment, _ in played],
            "reach": reach,
            "arrows": [mark for mark in marks if len(mark) > 1],
            "marks": [mark[0] for mark in marks if len(mark) == 1],
            "camera": None if cameras[-1:] == [camera] else camera,
        }
        self.steps.append({field: value for field, value in step.items() if value or field == "caption"})
        self._histories.append(self._played())

    def drop_step(self) -> None:
        """Removes the last step. Its actions then belong to the next one."""
        del self.steps[-1], self._histories[-1]

    def write(self, path: Path) -> None:
        """Writes the demo. Unless its scenario is bundled, the map is copied to a folder beside it."""
        scenario = self._game.scenario
        written = self._bundled_name or setup_data(replace(scenario, files=()), scenario.setup, path)
        title = path.stem.replace("-", " ").replace("_", " ")[:200]
        name = title[:1].upper() + title[1:]
        write_yaml(path, {"format": FORMAT, "name": name, "scenario": written, "steps": self.steps})

    @cached_property
    def _bundled_name(self) -> str | None:
        scenario = self._game.scenario
        for name, path in bundled_scenarios().items():
            if path == scenario.path and load_scenario(path).setup == scenario.setup:
                return name
        return None


def _with_dice(moment: Moment, dice: list[int]) -> list[str]:
    """The action, preceded by an `@dice` that fixes the dice that it rolled."""
    if not dice:
        return [moment.action]
    return [referee.order("dice", ",".join(map(str, dice))), moment.action]
