"""A goal to reach in one turn. Any legal way there is a solution, and the search finds one for hints."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING, Any, Literal, cast

from game.core import referee
from game.core.events import Refusal
from game.core.ruleset import AnyRules
from game.core.state import State
from game.session.demo.claims import Claim
from game.session.demo.facts import Facts
from game.session.game import Moment

if TYPE_CHECKING:
    from game.rulesets.infantry.rules import Infantry

Standing = Literal["open", "solved", "missed"]
Way = tuple[Moment, ...]

_MOST_POSITIONS = 20_000


@dataclass(frozen=True, eq=False)
class Puzzle:
    rules: AnyRules
    start: State[Any]
    goal: tuple[Claim, ...]
    given: Way = ()
    """The author's solution, if there is one."""

    def met(self, state: State[Any]) -> list[bool]:
        facts = Facts(self.rules, state, self.start)
        return [claim.holds(facts) for claim in self.goal]

    def standing(self, last: Moment) -> Standing:
        """After the latest action of a try."""
        if all(self.met(last.state)):
            return "solved"
        acting = set(self.rules.to_act(last.state))
        same_turn = last.state.round == self.start.round and acting <= set(self.rules.to_act(self.start))
        ended = last.action.casefold().split()[1:] == ["end"]
        return "open" if acting and same_turn and not ended else "missed"

    def solve(self, state: State[Any] | None = None) -> Way | None:
        """A way with the fewest actions, from the start or from part of the way through the turn."""
        state = state or self.start
        ways: list[Way] = [()]
        budget = _MOST_POSITIONS
        while ways and budget:
            solved, unfinished = [], []
            onward = ((*way, step) for way in ways for step in self._steps(way[-1].state if way else state))
            for _, way in zip(range(budget), onward, strict=False):
                budget -= 1
                match self.standing(way[-1]):
                    case "solved":
                        solved.append(way)
                    case "open":
                        unfinished.append(way)
            if solved:
                return min(solved, key=_effort)
            ways = unfinished
        return self.given if self.given and state == self.start else None

    def _steps(self, state: State[Any]) -> Iterator[Moment]:
        for action in chain(self._aimed_moves(state), map(str, self.rules.offers(state))):
            if not isinstance(step := referee.perform(self.rules, state, action), Refusal):
                yield Moment(action, step.events, step.state)

    def _aimed_moves(self, state: Any) -> Iterator[str]:
        """A table has endless moves and offers only a spread, so add those to the goal and into cover."""
        if self.rules.name != "infantry" or not state.active:
            return
        rules = cast("Infantry", self.rules)
        planner = rules.planner(state, state.active)
        if planner.refusal:
            return
        spots = [claim.place[0] for claim in self.goal if claim.place]
        covers = (it for it in rules.ground.features if it.marks & {"soft_cover", "hard_cover"})
        spots += [
            it.box.centre for it in covers if it.box.grown(planner.budget).holds(state.unit(state.active).at)
        ]
        for spot in spots:
            for route in (*planner.routes(spot), planner.nearest(spot)):
                if route and route.length:
                    yield rules.move_text(state.active, route)


def _effort(way: Sequence[Moment]) -> tuple[int, int]:
    """The plainest way trusts least to the dice, and has the fewest turns and bends."""
    return way[-1].state.dice.drawn, sum(len(event.path) for moment in way for event in moment.events)
