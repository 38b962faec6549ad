"""Starting a game that may have secrets, and taking a unit's action in one."""

from dataclasses import replace

from game.core import ending, rounds
from game.core.dice import Dice
from game.core.events import Event, Refusal
from game.core.problems import BadCall
from game.core.ruleset import Accepted, AnyRules
from game.core.schema import Setup
from game.core.secrets.known import known_state
from game.core.secrets.support import AMBUSH, SIGHT
from game.core.secrets.witness import with_first_knowledge
from game.core.shared_fields import onto_piece, onto_placement
from game.core.state import AnyState


def start(rules: AnyRules, dice: Dice) -> AnyState:
    """The rule set's opening state, with the parts of the setup that rule sets leave alone."""
    state: AnyState = rules.start(dice)
    setup, placed = rules.setup, {unit.id: unit for unit in rules.setup.units}
    units = tuple(onto_piece(unit, placed[unit.id]) if unit.id in placed else unit for unit in state.units)
    state = replace(state, units=units, fog=setup.fog, shroud=setup.shroud, referee_notes=setup.notes)
    if any(unit.waiting for unit in units):
        state = rounds.with_arrivals(rules, rules.open_round(state)).state
        state = rounds.skip_to_arrivals(rules, state).state
    if state.units and not state.outcome.over and not rules.to_act(state):
        state = replace(state, outcome=ending.NOBODY_LEFT)
    return with_first_knowledge(rules, state)


def as_setup(rules: AnyRules, state: AnyState) -> Setup:
    """The rule set's setup for this state, with the parts that rule sets leave alone."""
    # A rule set would write a unit that has yet to arrive as one that is out.
    setup = rules.as_setup(replace(state, units=tuple(replace(unit, arrives=None) for unit in state.units)))
    units = [onto_placement(unit, state.unit(unit.id), state.round) for unit in setup.units]
    shared = {"fog": state.fog, "shroud": state.shroud, "notes": state.referee_notes}
    return setup.model_copy(update={"units": units, **shared})


def as_edited_setup(rules: AnyRules, opening: AnyState, edited: AnyState) -> Setup:
    """The setup after an edit of its opening state.

    With nobody on the map, a game skips to its first arrivals. The setup keeps their rounds as written.
    """
    setup = as_setup(rules, edited)
    if edited.round == 1:
        return setup
    arrivals = {unit.id: unit.arrives for unit in rules.setup.units}
    if edited.round == opening.round:
        # A unit that no longer waits was brought in by the edit itself.
        arrivals |= {unit.id: None for unit in opening.units if unit.waiting}
    arrivals |= {unit.id: unit.arrives for unit in edited.units if unit.waiting}
    units = [unit.model_copy(update={"arrives": arrivals.get(unit.id)}) for unit in setup.units]
    return setup.model_copy(update={"units": units})


def judge(rules: AnyRules, known: AnyState, action: object) -> Refusal | None:
    """Why an action is refused, going by a state as the acting side knows it. May raise `BadCall`."""
    verdict = rules.apply(known, action)
    return verdict if isinstance(verdict, Refusal) else None


def act(rules: AnyRules, state: AnyState, action: object) -> Accepted[AnyState] | Refusal:
    """Judges an action by what the unit's side knows, and carries it out against the truth."""
    if not state.has_secrets:
        return rules.apply(state, action)
    unit = state.unit(rules.actor(action))
    known = known_state(rules, state, unit.side)
    try:
        refusal = judge(rules, known, action)
    except BadCall:
        if not _is_well_formed(rules, state, action):
            raise
        refusal = Refusal(SIGHT, f"{unit.name}'s side does not know of that unit.")
    if refusal:
        return refusal
    move = rules.secret_support.cut_short(state, known, action)
    if move is None:
        result = rules.apply(state, action)
        # The truth's reason could name a unit that the side does not know.
        return Refusal(result.rule, "That cannot be done now.") if isinstance(result, Refusal) else result
    if move.ambusher is None:
        return Accepted(move.state, move.events)
    wording = "{unit} springs an ambush, and {target} stops short."
    ambush = Event.of(AMBUSH, wording, state.unit(move.ambusher), unit, callout="Ambush!", attack=True)
    # The ambush comes straight after the last step, before whatever ends the turn or the game.
    moved = max((n + 1 for n, event in enumerate(move.events) if event.path), default=0)
    return Accepted(move.state, (*move.events[:moved], ambush, *move.events[moved:]))


def _is_well_formed(rules: AnyRules, state: AnyState, action: object) -> bool:
    try:
        rules.apply(replace(state, dice=Dice()), action)
    except BadCall:
        return False
    return True
