"""Rolls the dice of a shot and of a rally."""

from collections.abc import Sequence
from dataclasses import replace

from game.core import ending
from game.core.dice import Dice, one_of
from game.core.events import Event, Refusal, Roll
from game.core.ruleset import Accepted
from game.rulesets.infantry.rule_ids import BROKEN, RALLY, SAVE, SHOOTING
from game.rulesets.infantry.schema import InfantrySetup, Numbers
from game.rulesets.infantry.shooting import Shot, save_modifier
from game.rulesets.infantry.state import InfantryState, Squad
from game.rulesets.infantry.wording import COVER_PHRASES, count, rounded


def fire(
    setup: InfantrySetup, state: InfantryState, squad: Squad, target: Squad, shot: Shot
) -> Accepted[InfantryState]:
    """Rolls a legal shot to hit, then the target's saves, and then its morale if it lost figures."""
    rolls, dice = _roll(state.dice, shot.dice, shot.hit, "To hit", squad, "shot")
    hits = _passes(rolls)
    events = [_shot_event(squad, target, shot, rolls)]

    rolls, dice = _roll(dice, hits, shot.save, "Save", target, "save")
    lost = min(hits - _passes(rolls), target.figures)
    target = replace(target, figures=target.figures - lost)
    if hits:
        events.append(_save_event(target, shot, rolls, save_modifier(setup, target), lost))

    if not target.in_play:
        events.append(Event.of(SHOOTING, "{unit} is out of the fight.", target, callout="Out"))
    elif lost and not target.broken:
        rolls, dice = _roll(dice, 1, setup.numbers.morale, "Morale", target, "morale")
        target = replace(target, broken=not _passes(rolls))
        if target.broken:
            events.append(_test_event(BROKEN, "{unit} breaks", "Broken", target, rolls, setup.numbers.morale))
        else:
            events.append(
                _test_event(SHOOTING, "{unit} stands firm", "Steady", target, rolls, setup.numbers.morale)
            )

    state = replace(state.with_unit(target), dice=dice, fired=True)
    if not target.in_play:
        state = replace(state, outcome=ending.last_side_standing(state.units))
    return Accepted(state, tuple(events))


def rally(numbers: Numbers, state: InfantryState, squad: Squad) -> Accepted[InfantryState] | Refusal:
    """A broken squad's attempt to rally, which takes the place of its shot."""
    if not squad.broken:
        return Refusal(RALLY, f"{squad.name} is not broken, so it has no need to rally.")
    if state.fired:
        return Refusal(RALLY, f"{squad.name} has already shot or tried to rally.")
    rolls, dice = _roll(state.dice, 1, numbers.rally, "Rally", squad, "rally")
    squad = replace(squad, broken=not _passes(rolls))
    if squad.broken:
        event = _test_event(RALLY, "{unit} fails to rally", "Still broken", squad, rolls, numbers.rally)
    else:
        event = _test_event(RALLY, "{unit} rallies", "Rallied", squad, rolls, numbers.rally)
    return Accepted(replace(state.with_unit(squad), dice=dice, fired=True), (event,))


def _shot_event(squad: Squad, target: Squad, shot: Shot, rolls: Sequence[Roll]) -> Event:
    hits = _passes(rolls)
    result = {0: "no hits", 1: "{hits} hit"}.get(hits, "{hits} hits")
    modified = "[, at {unit_modifier:+}]" if squad.attack_modifier else ""
    return Event.of(
        SHOOTING,
        "{unit} fires at {target}[, {distance} cm away]"
        + modified
        + "[: {dice} against {needed}+, "
        + result
        + "].",
        squad,
        target,
        rolls=rolls,
        callout=count(hits, "hit") if hits else "Miss",
        attack=True,
        distance=rounded(shot.distance),
        dice=_faces(rolls),
        needed=max(shot.hit, 1),
        hits=hits,
        unit_modifier=squad.attack_modifier,
    )


def _save_event(target: Squad, shot: Shot, rolls: Sequence[Roll], modifier: int, lost: int) -> Event:
    bonus = " ({unit_modifier:+} for {unit_mode})" if modifier else ""
    result = {0: "nobody is hurt", 1: "{unit_lost} figure lost"}.get(lost, "{unit_lost} figures lost")
    return Event.of(
        SAVE,
        "{unit} saves {unit_cover}" + bonus + ": {unit_dice} against {unit_needed}+, " + result + ".",
        target,
        rolls=rolls,
        callout=f"-{lost}" if lost else "Saved",
        unit_cover=COVER_PHRASES[shot.cover],
        unit_modifier=modifier,
        unit_mode=target.mode or "",
        unit_dice=_faces(rolls),
        unit_needed=max(shot.save, 1),
        unit_lost=lost,
    )


def _test_event(
    rule: str, result: str, callout: str, squad: Squad, rolls: Sequence[Roll], needed: int
) -> Event:
    """The event of a squad's own test of morale, or of its attempt to rally."""
    wording = result + ": {unit_dice} against {unit_needed}+."
    return Event.of(
        rule, wording, squad, rolls=rolls, callout=callout, unit_dice=_faces(rolls), unit_needed=needed
    )


def _roll(
    dice: Dice, number: int, needed: int, label: str, squad: Squad, purpose: str
) -> tuple[list[Roll], Dice]:
    rolls = []
    for index in range(number):
        value, dice = dice.roll(unit=squad.id, purpose=one_of(purpose, index, number))
        rolls.append(Roll(value, label, value >= needed))
    return rolls, dice


def _passes(rolls: Sequence[Roll]) -> int:
    return sum(bool(roll.passed) for roll in rolls)


def _faces(rolls: Sequence[Roll]) -> str:
    return ", ".join(str(roll.value) for roll in rolls) or "no dice"
