"""Carrying out a unit's action."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from game.core import ending
from game.core.actions import Attack, Declare, End
from game.core.events import Event, Refusal
from game.core.phrases import counted
from game.core.problems import BadCall, unknown
from game.core.ruleset import Accepted
from game.movement.board.mover import Mover, Pose
from game.movement.board.points import points_text, to_points
from game.rulesets.custom import attacks, rule_ids, turn_order
from game.rulesets.custom.actions import Action, CustomMove, EndSide, SetCounter
from game.rulesets.custom.context import CustomContext
from game.rulesets.custom.move_grammar import CustomMoveState
from game.rulesets.custom.state import CustomPiece, CustomState, TurnProgress
from game.rulesets.custom.validation import no_place_for

Verdict = Accepted[CustomState] | Refusal


def act(context: CustomContext, state: CustomState, action: Action) -> Verdict:
    unit = state.unit(action.unit)
    if isinstance(action, SetCounter):
        return _set_counter(context, state, unit, action)
    if refusal := turn_order.turn_refusal(context.setup, state, unit):
        return refusal
    if isinstance(action, End | EndSide):
        return _end(context, state, unit, isinstance(action, EndSide))
    state, unit = _committed(context, state, unit)
    match action:
        case Declare():
            return _declare(context, state, unit, action.mode)
        case CustomMove():
            return _move(context, state, unit, action.move)
        case Attack():
            return _attack(context, state, unit, action)


def _committed(
    context: CustomContext, state: CustomState, unit: CustomPiece
) -> tuple[CustomState, CustomPiece]:
    """Where sides alternate, a unit's first action makes it the only one that may act."""
    if context.setup.game.order == "alternating":
        unit = replace(unit, acting=True)
    return state.with_unit(unit), unit


def _declare(context: CustomContext, state: CustomState, unit: CustomPiece, typed: str) -> Verdict:
    mode = context.mode_named(unit, typed)
    if refusal := context.mode_refusal(unit, mode):
        return refusal
    event = Event.of(
        rule_ids.TURN,
        "{unit} declares {unit_mode}[, with {unit_budget}].",
        unit,
        unit_mode=context.setup.mode_label(mode),
        unit_budget=f"{points_text(context.budget(unit, mode))} {context.setup.game.points}",
    )
    return Accepted(state.with_unit(replace(unit, mode=mode)), (event,))


def _move(context: CustomContext, state: CustomState, unit: CustomPiece, move: str) -> Verdict:
    mover = context.mover(state, unit)
    poses = mover.poses(move)
    if isinstance(poses, Refusal):
        return poses
    return mover.stop_refusal(poses[-1]) or _travel(state, unit, mover, poses)


def interrupted_move(
    context: CustomContext, state: CustomState, unit: CustomPiece, move: str
) -> Accepted[CustomState]:
    """Make the legal beginning of a move that an ambush cut short, which ends the unit's moving."""
    state, unit = _committed(context, state, unit)
    mover = context.mover(state, unit)
    poses = mover.poses(move)
    if isinstance(poses, Refusal):
        raise ValueError(f"{move!r} is not the beginning of a legal move: {poses.text}")
    moved = _travel(state, unit, mover, poses)
    after = moved.state.unit(unit.id)
    origin = after.progress.origin or (unit.at, unit.facing or 0)
    after = replace(after, progress=replace(after.progress, origin=origin, over="ambushed"))
    return Accepted(moved.state.with_unit(after), moved.events if move else ())


def _travel(
    state: CustomState, unit: CustomPiece, mover: Mover, poses: Sequence[Pose]
) -> Accepted[CustomState]:
    if len(poses) == 1:
        return Accepted(state, (Event.of(rule_ids.POINTS, "{unit} stays where it is.", unit),))
    end, faces = poses[-1], unit.stats.faces
    remembered = cast(CustomMoveState, end.state)
    cost = to_points(end.spent, mover.scale)
    progress = TurnProgress(
        unit.progress.attacked,
        unit.progress.origin or (unit.at, unit.facing or 0),
        unit.progress.spent + cost,
        *remembered[1:],
    )
    if all(pose.cell == end.cell for pose in poses):
        rule, wording = rule_ids.ROTATE, "{unit} rotates to face {facing}"
    else:
        rule, wording = rule_ids.POINTS, "{unit} moves to {place}" + (", facing {facing}" if faces else "")
    event = Event.of(
        rule,
        wording + "[ ({cost} of {budget} {points})].",
        unit,
        path=[pose.cell for pose in poses],
        facings=[pose.facing for pose in poses] if faces else (),
        place=f"{end.cell[0]},{end.cell[1]}",
        facing=mover.board.grid.facings[end.facing] if faces else "",
        cost=points_text(cost),
        budget=points_text(mover.budget),
        points=mover.points_name,
    )
    moved = replace(unit, at=end.cell, facing=end.facing if faces else None, progress=progress)
    return Accepted(state.with_unit(moved), (event,))


def _attack(context: CustomContext, state: CustomState, unit: CustomPiece, action: Attack) -> Verdict:
    target = state.unit(action.target)
    refusal = attacks.attack_refusal(context, unit, action.name)
    if refusal := refusal or attacks.target_refusal(context, state, unit, target, action.name):
        return refusal
    state = state.with_unit(replace(unit, progress=replace(unit.progress, attacked=True)))
    return _after_damage(context, attacks.strike(context, state, unit, target, action.name), target)


def _set_counter(
    context: CustomContext, state: CustomState, unit: CustomPiece, action: SetCounter
) -> Verdict:
    if action.counter not in unit.counters:
        raise BadCall(unknown("counter", action.counter, unit.counters))
    changed = attacks.with_counter(unit, action.counter, action.value)
    if changed.in_play and not unit.in_play and no_place_for(context, state, changed):
        return Refusal(rule_ids.OCCUPIED, f"{unit.name} cannot come back into play where it fell.")
    wording = "{unit}'s {unit_counter} is now {unit_value}"
    event = Event.of(
        rule_ids.ATTACK,
        wording + (", and it is out." if unit.in_play and not changed.in_play else "."),
        unit,
        unit_counter=action.counter.replace("_", " "),
        unit_value=changed.counters[action.counter],
    )
    return _after_damage(context, Accepted(state.with_unit(changed), (event,)), unit)


def _after_damage(context: CustomContext, result: Accepted[CustomState], before: CustomPiece) -> Verdict:
    """If a unit has just been put out, end the game, or else the unit's turn if it was having one."""
    state = result.state
    if not before.in_play or state.unit(before.id).in_play:
        return result
    state = state.with_unit(replace(state.unit(before.id), acting=False, progress=TurnProgress()))
    if (outcome := ending.last_side_standing(state.units)).over:
        then = turn_order.finish(context.setup, state, outcome)
    elif before.acting or not turn_order.to_act(context.setup, state):
        then = turn_order.pass_turn(context, state)
    else:
        then = Accepted(state, ())
    return Accepted(then.state, result.events + then.events)


def must_move(context: CustomContext, state: CustomState, unit: CustomPiece) -> Refusal | None:
    """Return the reason why a unit may not end its turn yet."""
    steps = context.setup.modes[unit.mode].min_steps
    if steps and not unit.progress.moved and context.usual_mover(state, unit, unit.mode).can_move():
        return Refusal(rule_ids.DISTANCE, f"{unit.name} must move at least {counted(steps, 'step')} first.")
    return None


def _end(context: CustomContext, state: CustomState, unit: CustomPiece, whole_side: bool) -> Verdict:
    units = turn_order.to_act(context.setup, state) if whole_side else [unit]
    if refusal := next(filter(None, (must_move(context, state, one) for one in units)), None):
        return refusal
    if whole_side and not unit.acting:
        event = Event.of(rule_ids.TURN, "The turn of {side} ends.", side=context.setup.side_name(unit.side))
    else:
        event = Event.of(rule_ids.TURN, "{unit} ends its turn.", unit)
    then = turn_order.pass_turn(context, turn_order.end_turns(state, {one.id for one in units}))
    return Accepted(then.state, (event, *then.events))
