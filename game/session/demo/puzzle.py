"""A goal to reach in one turn. Any legal actions that reach it count, and a search finds some for hints."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal

from game.core import referee
from game.core.cancellation import check_cancelled
from game.core.events import Refusal
from game.core.ruleset import AnyRules
from game.core.state import AnyState
from game.session.demo.claims import Claim
from game.session.demo.facts import Facts
from game.session.game import Moment

Progress = Literal["open", "solved", "missed"]
ActionSequence = tuple[Moment, ...]
"""Actions in order, each with its result."""

_MOST_STATES = 20_000


@dataclass(frozen=True, eq=False)
class Puzzle:
    rules: AnyRules
    start: AnyState
    goal: tuple[Claim, ...]
    given: ActionSequence = ()
    """The author's solution, if there is one."""

    def met(self, state: AnyState) -> list[bool]:
        """Whether each claim of the goal holds."""
        facts = Facts(self.rules, state, self.start)
        return [claim.holds(facts) for claim in self.goal]

    def progress(self, last: Moment) -> Progress:
        """How an attempt stands after its latest action."""
        if all(self.met(last.state)):
            return "solved"
        return "open" if self.turn_goes_on(last) else "missed"

    def turn_goes_on(self, last: Moment) -> bool:
        """Whether the turn in which the puzzle began is still being played after an action."""
        acting = set(self.rules.to_act(last.state))
        same_turn = last.state.round == self.start.round and acting <= set(self.rules.to_act(self.start))
        ended = last.action.casefold().split()[1:] == ["end"]
        return bool(acting) and same_turn and not ended

    def solve(self, state: AnyState | None = None) -> ActionSequence | None:
        """A solution with the fewest actions, from the start or from a later state of the turn."""
        state = state or self.start
        lines: list[ActionSequence] = [()]
        budget = _MOST_STATES
        while lines and budget:
            solved, unfinished = [], []
            onward = (
                (*line, step) for line in lines for step in self._steps(line[-1].state if line else state)
            )
            for _, line in zip(range(budget), onward, strict=False):
                budget -= 1
                match self.progress(line[-1]):
                    case "solved":
                        solved.append(line)
                    case "open":
                        unfinished.append(line)
            if solved:
                return min(solved, key=_effort)
            lines = unfinished
        return self.given if self.given and state == self.start else None

    def _steps(self, state: AnyState) -> Iterator[Moment]:
        check_cancelled()
        places = [claim.place[0] for claim in self.goal if claim.place]
        aimed = self.rules.demo_support.actions_towards(state, places)
        for action in chain(aimed, map(str, self.rules.offers(state))):
            if not isinstance(step := referee.perform(self.rules, state, action), Refusal):
                yield Moment(action, step.events, step.state, told=step.told)


def _effort(line: Sequence[Moment]) -> tuple[int, int]:
    """Ranks solutions: the best rolls the fewest dice, and then has the fewest rotations and bends."""
    return line[-1].state.dice.drawn, sum(len(event.path) for moment in line for event in moment.events)
