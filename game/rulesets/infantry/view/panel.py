"""The side panel's buttons for the selected squad: its modes, and then its shots."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.phrases import percent, title
from game.rulesets.infantry import shooting
from game.rulesets.infantry.state import Squad
from game.view.panel import Choice, Group

if TYPE_CHECKING:
    from game.rulesets.infantry.view.controls import TableControls

MODE_TAG, SHOT_TAG = "mode ", "shot "
"""The starts of the tags of buttons whose mode or shot is previewed while they are pointed at."""


def mode_buttons(controls: "TableControls", squad: Squad) -> Group:
    """A button for each of the squad's own modes, and for any that being broken opens to it."""
    setup = controls.rules.setup
    names = list(setup.modes_of(squad.stats))
    if squad.broken:
        names += [name for name, mode in setup.modes.items() if mode.when_broken and name not in names]
    return Group(
        f"{squad.name} declares", [_mode(controls, squad, name, n) for n, name in enumerate(names, 1)]
    )


def shot_buttons(controls: "TableControls", squad: Squad) -> Group:
    """A button to rally if the squad is broken, and one for each of its best shots."""
    choices = [_rally(controls, squad)] if squad.broken else []
    if targets := controls.targets(squad):
        choices += [_fire(controls, squad, target) for target in targets]
    elif enemies := controls.enemies(squad):
        nearest = controls.remember(
            ("nearest", squad.id), lambda: min(enemies.values(), key=partial(shooting.gap, squad))
        )
        refusal = controls.shot(squad, nearest.id).refusal
        explain = partial(controls.client.refuse, refusal)
        choices.append(Choice("No shot", explain, icon="target", why_not=refusal.text if refusal else ""))
    return Group(f"{squad.name} shoots", choices)


def _mode(controls: "TableControls", squad: Squad, name: str, number: int) -> Choice:
    action, presenter = f"{squad.id} declare {name}", controls.presenter
    refusal, mode = controls.refusal_of(action), controls.rules.setup.modes[name].as_used(squad.broken)
    _, *effects = controls.rules.summary(mode)
    return Choice(
        title(name),
        partial(controls.act, action),
        f"{mode.description} {title('; '.join(effects))}.".strip(),
        key=str(number) if number < 10 else "",
        value=presenter.distance(mode.distance_cm) if mode.distance_cm else "no move",
        detail=presenter.effects(mode),
        why_not=refusal.text if refusal else "",
        chosen=name == controls.pointed_mode,
        tag=MODE_TAG + name,
    )


def _rally(controls: "TableControls", squad: Squad) -> Choice:
    refusal = controls.refusal_of(action := f"{squad.id} rally")
    return Choice(
        "Rally",
        partial(controls.act, action),
        "In place of shooting.",
        icon="flag",
        value=f"{controls.rules.setup.numbers.rally}+",
        why_not=refusal.text if refusal else "",
    )


def _fire(controls: "TableControls", squad: Squad, target: Squad) -> Choice:
    shot = controls.shot(squad, target.id)
    return Choice(
        target.name,
        partial(controls.shoot, squad, target.id),
        " ".join(controls.presenter.shot_details(shot)),
        icon="target",
        value=percent(shot.chance),
        tag=SHOT_TAG + target.id,
    )
