"""Checks that the overlays which a demo step asks for can be drawn in the step's state."""

from collections.abc import Iterator

from game.content.demo_script import ScriptStep
from game.core.problems import BadCall, unknown
from game.core.ruleset import AnyRules
from game.core.state import AnyState
from game.rulesets import REGISTRY, rule_set

_OPTIONAL_OVERLAYS = ("arcs", "speeds", "route_to", "shot")


def overlay_errors(rules: AnyRules, state: AnyState, step: ScriptStep) -> Iterator[tuple[str, str]]:
    """Yields each faulty field with its error. Stop at the first: later checks assume the earlier ones."""
    support = rules.demo_support
    for field in _OPTIONAL_OVERLAYS:
        if getattr(step, field) and field not in support.overlays:
            owners = (name for name in REGISTRY if field in rule_set(name).demo_support_class.overlays)
            yield field, f"{field!r} belongs to the {' and '.join(owners)} rules"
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
    if step.speeds and not support.modes(state, step.speeds):
        yield "speeds", support.why_no_modes
    if step.mode:
        if not (mover := step.reach or (step.shot and step.shot[0])):
            yield "mode", "'mode' needs a unit in 'reach' or 'shot'"
        elif step.mode not in (known := support.modes(state, mover)):
            yield "mode", unknown("mode", step.mode, known) if known else support.why_no_modes
    if step.compare and step.reach and step.compare not in (known := support.comparisons(state, step.reach)):
        yield "compare", unknown("option", step.compare, known) if known else support.why_no_comparisons
