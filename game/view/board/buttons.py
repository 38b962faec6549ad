"""The side panel's buttons for a unit's modes and attacks."""

from collections.abc import Callable
from functools import partial

from game.core.events import Refusal
from game.core.phrases import percent, possessive
from game.movement.board.points import points_text
from game.movement.board.rules import Aim, AttackOption, hostile
from game.view.board.plan import Plan
from game.view.board.presenter import AnyBoardPresenter
from game.view.panel import Choice, Group

Refuse = Callable[[Refusal], object]


def modes(presenter: AnyBoardPresenter, plan: Plan, choose: Callable[[str], object], refuse: Refuse) -> Group:
    """A button for each mode, slowest first. A unit with only one mode has none."""
    options = sorted(plan.rules.modes(plan.state, plan.unit), key=lambda mode: mode.budget)
    now = plan.mode or plan.rules.mode_of(plan.state, plan.unit)
    choices = [
        Choice(
            presenter.mode_label(name),
            partial(refuse, refusal) if refusal else partial(choose, name),
            presenter.mode_description(name),
            detail=f"{points_text(budget)} {plan.mover.points_name}",
            chosen=name == now,
            why_not=refusal.text if refusal and name != now else "",
        )
        for name, budget, refusal in options
        if len(options) > 1
    ]
    heading = f"{possessive(plan.state.unit(plan.unit).name)} {presenter.mode_noun}"
    return Group(heading, choices, 2 if len(choices) in (2, 4) else 3)


def attack(
    presenter: AnyBoardPresenter,
    plan: Plan,
    option: AttackOption,
    aim: Aim,
    start: Callable[[], object],
    refuse: Refuse,
) -> Choice:
    """The button of an attack, with its best chance against any enemy."""
    label, tip, state = presenter.attack_label(option.name), presenter.attack_description(option), plan.state
    if aim.refusal:
        return Choice(label, partial(refuse, aim.refusal), tip, icon="target", why_not=aim.refusal.text)
    attacker = state.unit(plan.unit)
    chances = [chance for target, chance in aim.chances.items() if hostile(attacker, state.unit(target))]
    best = percent(max(chances)) if chances else ""
    return Choice(label, start, tip, icon="target", value=best, tag=f"attack {option.name}")
