"""Whether what a step asks to have drawn makes sense in its position."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, cast

from game.content.demo_script import ScriptStep
from game.core.problems import BadCall, unknown
from game.core.ruleset import AnyRules

if TYPE_CHECKING:
    from game.rulesets.animals.rules import Animals
    from game.rulesets.infantry.rules import Infantry

_OWNERS = {"arcs": "animals", "speeds": "animals", "route_to": "infantry", "shot": "infantry"}


def overlay_flaws(rules: AnyRules, state: Any, step: ScriptStep) -> Iterator[tuple[str, str]]:
    """Each field at fault, with what is wrong. Later checks rely on there being no earlier fault."""
    for field, owner in _OWNERS.items():
        if getattr(step, field) and rules.name != owner:
            yield field, f"{field!r} belongs to the {owner} rules"
    for field in ("compare", "route_to"):
        if getattr(step, field) and not step.reach:
            yield field, f"{field!r} needs a unit in 'reach'"
    named = {"reach": [step.reach], "speeds": [step.speeds], "arcs": step.arcs, "shot": step.shot or ()}
    for field, unit_ids in named.items():
        for unit_id in filter(None, unit_ids):
            try:
                if not state.unit(unit_id).in_play:
                    yield field, f"{unit_id} is no longer in play"
            except BadCall as error:
                yield field, str(error)
    if step.speeds and not modes(rules, state, step.speeds):
        yield "speeds", "there are no speeds in combat"
    if step.mode:
        if not (mover := step.reach or (step.shot and step.shot[0])):
            yield "mode", "'mode' needs a unit in 'reach' or 'shot'"
        elif step.mode not in (known := modes(rules, state, mover)):
            yield "mode", unknown("mode", step.mode, known) if known else "there are no speeds in combat"
    if step.compare and step.compare not in (known := comparable(rules, state)):
        yield "compare", unknown("option", step.compare, known) if known else "options belong to combat"


def modes(rules: AnyRules, state: Any, unit_id: str) -> list[str]:
    if rules.name == "animals":
        return [name for name, _, _ in cast("Animals", rules).speeds(state, unit_id)]
    return comparable(rules, state)


def comparable(rules: AnyRules, state: Any) -> list[str]:
    """What `compare` may name: an option on a board, a mode on a table."""
    if rules.name == "animals":
        return list(dict(state.options)) if state.phase == "combat" else []
    return list(cast("Infantry", rules).setup.modes) if rules.name == "infantry" else []
