"""A scenario that is being edited or set up."""

from dataclasses import replace

from game.content.scenario import Scenario
from game.core import referee
from game.core.events import Refusal
from game.core.secrets.play import as_edited_setup
from game.session.drawings import scenario_fields
from game.session.game import Game
from game.session.host import Host
from game.session.local import LocalConnection
from game.session.marking import draw
from game.session.requests import AssignSide, Draw, GoTo, Joined, Redo, Request, Undo
from game.session.seat_view import Answer, SeatView


class Draft(LocalConnection):
    """A connection to a game that never starts. Each edit makes a new revision of its scenario.

    The referee's actions are edits, so the referee's tool and the sheet work on it as they do in play.
    """

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(Host(Game(scenario)))
        self._revisions, self._cursor = [self.host], 0
        self._computer = frozenset[str]()
        self._views: dict[SeatView, SeatView] = {}

    @property
    def scenario(self) -> Scenario:
        """The present revision."""
        return self.host.game.scenario

    def view(self) -> SeatView:
        opening = super().view()
        if opening not in self._views:
            # A moment for each revision, so that the view tells whether there is anything to undo or redo.
            moments = opening.moments * len(self._revisions)
            self._views[opening] = replace(
                opening, moments=moments, cursor=self._cursor, computer=self._computer
            )
        return self._views[opening]

    def submit(self, request: Request) -> Answer:
        refusal = None
        match request:
            case str():
                refusal = self.amend(self.scenario, request)
            case Joined(action):
                refusal = self._join(action)
            case Draw():
                refusal = self._draw(request)
            case Undo():
                self._go_to(self._cursor - 1)
            case Redo():
                self._go_to(self._cursor + 1)
            case GoTo(index):
                self._go_to(index)
            case AssignSide(side, to_computer):
                self._computer = self._computer | {side} if to_computer else self._computer - {side}
                self._views.clear()
        return Answer(self.view(), refusal)

    def amend(self, scenario: Scenario, *actions: str) -> Refusal | None:
        """Makes one revision of any edited scenario and the actions after it; none if one is refused."""
        for action in actions:
            result = _after(scenario, action)
            if isinstance(result, Refusal):
                return result
            scenario = result
        self._revisions[self._cursor + 1 :] = [Host(Game(scenario))]
        self._go_to(self._cursor + 1)
        return None

    def _join(self, action: str) -> Refusal | None:
        """Makes an action part of the present revision."""
        if not (refusal := self.amend(self.scenario, action)):
            del self._revisions[self._cursor - 1]
            self._go_to(self._cursor - 1)
        return refusal

    def _draw(self, request: Draw) -> Refusal | None:
        game = Game(scenario := self.scenario)
        refusal = draw(game, request)
        fields = scenario_fields(scenario.ground, game.marks, game.drawings)
        return refusal or self.amend(scenario.with_setup(scenario.setup.model_copy(update=fields)))

    def _go_to(self, index: int) -> None:
        self._cursor = min(max(index, 0), len(self._revisions) - 1)
        self.host = self._revisions[self._cursor]
        self._views.clear()


def _after(scenario: Scenario, action: str) -> Scenario | Refusal:
    """The scenario that starts from where a referee's action leaves this one."""
    game = Game(scenario)
    if referee.verb_of(action) == "remove" and len(game.state.units) == 1:
        # A game needs a unit, but a draft does not.
        return scenario.with_setup(scenario.setup.model_copy(update={"units": []}))
    opening, result = game.state, game.play(action)
    if isinstance(result, Refusal):
        return result
    return scenario.with_setup(as_edited_setup(game.rules, opening, game.state))
