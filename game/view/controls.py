"""Playing with the mouse. The base class offers the legal actions as buttons; subclasses add gestures."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from typing import Any, Generic, TypeVar, cast

from game.core.events import Refusal
from game.core.state import State
from game.session.jobs import Job
from game.view import palette
from game.view.client import GameClient
from game.view.group.orders import StandingOrder
from game.view.group.planner import UnitPlanner
from game.view.overlay import Item
from game.view.panel import Card, Choice, Form, Group
from game.view.presenter import AnyPresenter
from game.view.tool import Pointer, Tool

T = TypeVar("T")
S = TypeVar("S", bound=State[Any])
P = TypeVar("P", bound=AnyPresenter)

_CACHE_SIZE = 64


class Controls(Tool, Generic[S, P]):
    """The tool with which a player acts. `S` is the rule set's state and `P` its presenter."""

    has_threats = False
    """Whether the toolbar offers to show the enemies' threats."""

    def __init__(self, client: GameClient) -> None:
        self.client = client
        self.presenter: P = client.presenter  # type: ignore[assignment]
        self.show_threats = False
        self.previewing = ""
        """The tag of the button under the pointer."""
        self.selected: str | None = None
        self.last_actions: tuple[str, ...] = ()
        self.state = cast(S, client.acting_state)
        self._acting = self.acting
        self._answers: dict[Hashable, Any] = {}
        self._jobs: list[Job[Any]] = []
        self.reset()

    def sync(self) -> None:
        """Catches up with the game. If the state has changed, a half-planned action is dropped."""
        if self.state is not self.client.acting_state or self._acting != self.acting:
            self.state, self._acting, self._answers = cast(S, self.client.acting_state), self.acting, {}
            for job in self._jobs:
                job.cancel()
            self.reset()

    def reset(self) -> None:
        """Drops any planning, and selects the unit to act if there is only one."""
        acting = self.client.view.to_act
        self.selected = acting[0] if len(acting) == 1 else None

    @property
    def acting(self) -> tuple[str, ...]:
        """The units that the player may act with now."""
        return self.client.acting

    def act(self, *actions: str) -> None:
        self.last_actions = actions
        self.client.act(*actions)
        self.sync()

    def refusal_of(self, action: str) -> Refusal | None:
        """Why the rules would refuse an action now."""
        rules = self.client.rules
        verdict = self.remember(("try", action), lambda: rules.apply(self.state, rules.parse(action)))
        return verdict if isinstance(verdict, Refusal) else None

    def pointed_attempts(self) -> Iterator[list[str]]:
        """The actions, legal or not, that a click at the pointer may stand for. A recording needs them."""
        return iter(())

    def button_attempts(self) -> Iterator[list[str]]:
        """The actions, legal or not, that the buttons for steps and attacks stand for."""
        return iter(())

    def remember(self, question: Hashable, work: Callable[[], T]) -> T:
        """The result of `work`, cached under `question` until the state changes."""
        answer: T = self._answers.pop(question) if question in self._answers else work()
        self._answers[question] = answer
        if len(self._answers) > _CACHE_SIZE:
            del self._answers[next(iter(self._answers))]
        return answer

    def when_ready(self, question: Hashable, work: Callable[[], list[Item]]) -> list[Item]:
        """Like `remember`, but computed in a worker thread. The list is empty until the result is ready."""

        def start() -> Job[list[Item]]:
            self._jobs.append(job := Job(work))
            job.wait_briefly()
            return job

        job = self.remember(question, start)
        return job.result() if job.done else []

    @property
    def working(self) -> bool:
        """Whether an answer is on its way, or has just come, so that another frame is due."""
        waited, self._jobs = bool(self._jobs), [job for job in self._jobs if not job.done]
        return waited

    @property
    def pointed_unit(self) -> str | None:
        return self.client.presenter.unit_at(self.state, self.pointer.at) if self.pointer else None

    @property
    def planning(self) -> bool:
        """Whether the player has begun on an action."""
        return False

    def toggle_threats(self) -> None:
        self.show_threats = not self.show_threats

    def select(self, unit_id: str) -> None:
        self.reset()
        self.selected = unit_id

    def click(self, pointer: Pointer) -> None:
        if unit_id := self.client.presenter.unit_at(self.state, pointer.at):
            self.select(unit_id)

    def halos(self) -> dict[str, str]:
        halos = dict.fromkeys(self.client.view.to_act, palette.CREAM)
        if self.selected:
            halos[self.selected] = palette.ACCENT if self.selected in halos else palette.COOL
        return halos

    def card(self, state: S, unit_id: str) -> Card:
        """A unit's card, with whatever the player has chosen for it but not yet declared."""
        return self.presenter.card(state, unit_id)

    def summary(self, unit_id: str) -> str:
        """The stats on a unit's card, as one line for a tip."""
        return " · ".join(
            f"{name} {value}" for name, value, _ in self.presenter.card(self.state, unit_id).stats
        )

    def unit_planner(self) -> UnitPlanner:
        """What groups and self-ending turns need to know of a unit."""
        return UnitPlanner()

    def journey(self, pointer: Pointer, party: Sequence[str], mode: str | None) -> StandingOrder | None:
        """The journey of some units that a click would start, if the place is far and the rules allow one."""
        return None

    def groups(self) -> list[Group]:
        """The buttons in the side panel."""
        offers = self.remember("offers", lambda: self.client.rules.offers(self.state)) if self.acting else ()
        return [
            Group("Actions", [Choice(str(offer), partial(self.act, str(offer))) for offer in offers[:200]])
        ]

    def fields(self) -> Form | None:
        """The values that a player may edit, which stand under the buttons."""
        return None

    def finish(self) -> Choice | None:
        """The button that ends the turn."""
        return None

    def continuation(self) -> Choice | None:
        """A way to go on from a game that is over."""
        return None


AnyControls = Controls[Any, Any]
