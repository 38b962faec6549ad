"""Finds the action behind a refusal, so that a recording can play it again.

The controls foresee most refusals without ever writing the action, so their likely ones are tried.
"""

from collections.abc import Sequence

from game.core import referee
from game.core.events import Refusal
from game.core.problems import BadCall
from game.view.controls import AnyControls


def refused_actions(controls: AnyControls, shown: Refusal) -> Sequence[str]:
    """Actions of which the rules refuse the last, as nearly for the reason shown as can be found."""
    modes = controls.client.rules.demo_support.modes
    declarations = [
        [f"{unit_id} declare {mode}"]
        for unit_id in controls.acting
        if unit_id == controls.selected
        for mode in modes(controls.state, unit_id)
    ]
    pointed = list(controls.pointed_attempts())
    others = [*([action] for action in controls.last_actions), *controls.button_attempts(), *declarations]
    same_words = (it for it in (*others, *pointed) if _refusal(controls, it) == shown)
    same_rule = (
        it for it in (*pointed, *others) if (why := _refusal(controls, it)) and why.rule == shown.rule
    )
    any_reason = (it for it in pointed if _refusal(controls, it))
    return next(same_words, None) or next(same_rule, None) or next(any_reason, ())


def _refusal(controls: AnyControls, actions: Sequence[str]) -> Refusal | None:
    """Why the last of the actions is refused; None if it is not, or if an earlier one is."""
    state = controls.state
    for number, action in enumerate(actions, 1):
        try:
            verdict = referee.perform(controls.client.rules, state, action)
        except BadCall:
            return None
        if isinstance(verdict, Refusal):
            return verdict if number == len(actions) else None
        state = verdict.state
    return None
