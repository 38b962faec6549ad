"""Plays a rule set's actions on a bare state, with no files and no history."""

from dataclasses import replace

from game.core import referee
from game.core.events import Refusal


class BareMatch:
    """A subclass sets `rules`, `state` and an empty list of `events`."""

    def __getitem__(self, name):
        return self.state.unit(name)

    def play(self, *actions, dice=()):
        if dice:
            self.state = replace(self.state, dice=replace(self.state.dice, queued=dice))
        for action in actions:
            result = referee.perform(self.rules, self.state, str(action))
            assert not isinstance(result, Refusal), result
            self.state = result.state
            self.events += result.events
        return self

    def refusal(self, action):
        """The id of the rule that refuses an action, or None."""
        result = referee.perform(self.rules, self.state, action)
        return result.rule if isinstance(result, Refusal) else None
