"""Chooses the actions of the sides that the computer plays, in a worker thread."""

from functools import partial

from game.core.secrets import scouting
from game.core.state import AnyState
from game.session.game import Game
from game.session.jobs import Job
from game.session.undo import computer_acts


class ComputerPlayer:
    def __init__(self, game: Game) -> None:
        self.paused = False
        self._game = game
        self._thinking: tuple[AnyState, Job[object]] | None = None

    @property
    def has_the_turn(self) -> bool:
        return computer_acts(self._game, self._game.state)

    @property
    def is_thinking(self) -> bool:
        return self._thinking is not None

    def think(self) -> None:
        """Starts to choose an action from what the acting side knows, if the computer has the turn."""
        rules, state = self._game.rules, self._game.state
        if self.has_the_turn:
            self._thinking = state, Job(partial(scouting.choose, rules, scouting.computer_view(rules, state)))

    def take_choice(self) -> str | None:
        """The chosen action, which is given only once. None until there is one."""
        if self._thinking is None or not self._thinking[1].done:
            return None
        job, self._thinking = self._thinking[1], None
        return str(job.result())

    def drop_if_stale(self) -> None:
        """Stops thinking about a state that is no longer the computer's to play."""
        if self._thinking and (
            self._thinking[0] is not self._game.state or self.paused or not self.has_the_turn
        ):
            self._thinking = None
