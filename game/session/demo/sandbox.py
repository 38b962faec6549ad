"""The game on which a demo's steps are shown and its puzzles are tried."""

from dataclasses import replace

from game.content.scenario import Scenario
from game.core.state import AnyState
from game.session.demo.execution import PlayedStep
from game.session.game import Game, Moment
from game.session.host import Host
from game.session.local import LocalConnection
from game.session.seats import Seat


class Sandbox(LocalConnection):
    """Each step gets a host of its own, so that nothing played in one step outlasts it."""

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(Host(Game(scenario)))

    def load_to_watch(self, played: PlayedStep) -> None:
        """Loads the step's actions as one, with no notice of the dice to come."""
        before, after = _unscripted(played.before), _unscripted(played.state)
        sides = (entry.side for entry in after.knowledge)
        told = tuple(
            (side, tuple(event for moment in played.moments for event in moment.events_for(side)))
            for side in sides
        )
        self._load([Moment("", (), before), Moment("", played.events, after, told=told)], played)

    def load_to_play(self, played: PlayedStep) -> None:
        """Loads the step's actions one by one, so that each can be undone. Only a puzzle keeps its dice."""
        moments = [Moment("", (), played.before), *played.moments]
        if not played.puzzle:
            moments = [replace(moment, state=_unscripted(moment.state)) for moment in moments]
        self._load(moments, played)

    @property
    def present(self) -> Moment:
        """The moment that a puzzle is judged on and solved from."""
        return self.host.game.moments[self.host.game.cursor]

    def _load(self, moments: list[Moment], played: PlayedStep) -> None:
        self.seat = Seat("referee", played.step.seen_by)
        self.host = Host(Game(self.host.game.scenario, moments=moments))


def _unscripted(state: AnyState) -> AnyState:
    return replace(state, dice=replace(state.dice, queued=()))
