"""`game.deployment`: a side sets up in its zones, and its reinforcements enter by them."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.events import Event, Refusal
from game.core.problems import unknown
from game.core.ruleset import Accepted, AnyRules
from game.core.schema import Flaw
from game.core.secrets.known import knowledge_of
from game.core.secrets.support import AMBUSH, PathPoint
from game.core.state import AnyState, Piece
from game.core.zones import entry_places, zones, zones_of
from game.geometry.plane import Point

RULE = "game.deployment"


def why_not_deploy(rules: AnyRules, unit: Piece) -> Refusal | None:
    """Why a unit may not be set up where it stands. A side with no zone sets up anywhere."""
    if _is_in_zone(rules, unit.side, unit.at):
        return None
    return Refusal(RULE, f"{unit.name} must be set up in its side's deployment zone.")


def _is_in_zone(rules: AnyRules, side: str, at: Point) -> bool:
    own = zones_of(rules.setup, rules.ground, side)
    return not own or any(zone.inside(rules.ground, [at]) for zone in own)


def flaws(rules: AnyRules) -> Iterator[Flaw]:
    """The rule set's flaws, and warnings about zones and reinforcements.

    A reinforcement's `at` is only where it would like to enter, so nothing is wrong if it cannot stand there.
    """
    setup = rules.setup
    wished = {("units", number, "at") for number, unit in enumerate(setup.units) if unit.arrives}
    yield from (flaw for flaw in rules.flaws() if flaw.keys[:3] not in wished)
    sides = [*dict.fromkeys(unit.side for unit in setup.units), *setup.sides]
    for number, zone in enumerate(zones(setup, rules.ground) if sides else ()):
        if zone.side.casefold() not in map(str.casefold, sides):
            keys = ("map",) if setup.deployment is None else ("deployment", number, "side")
            yield Flaw(keys, f"a deployment zone is for an {unknown('side', zone.side, sides)}", "warning")
    for number, unit in enumerate(setup.units):
        if unit.arrives and setup.round_limit and unit.arrives > setup.round_limit:
            text = f"{unit.id} never arrives: the game ends with round {setup.round_limit}"
            yield Flaw(("units", number, "arrives"), text, "warning")
        elif not unit.arrives and not _is_in_zone(rules, unit.side, unit.at):
            text = f"{unit.id} starts outside the deployment zone of {unit.side}"
            yield Flaw(("units", number, "at"), text, "warning")


def bring_in(rules: AnyRules, state: AnyState) -> Accepted[AnyState]:
    """Puts each reinforcement that is due on the map. One that finds no room waits for another round."""
    events: list[Event] = []
    for unit in state.units:
        if unit.waiting and unit.arrives is not None and unit.arrives <= state.round:
            result = enter(rules, state, unit)
            state, events = result.state, [*events, *result.events]
    return Accepted(state, tuple(events))


def enter(rules: AnyRules, state: AnyState, unit: Piece) -> Accepted[AnyState]:
    """The unit takes the nearest free place. An unknown unit that keeps it from one has sprung an ambush."""
    unknown_ids = knowledge_of(state, unit.side).unknown
    others, ambushes = [other for other in state.units if other.in_play], list[Event]()
    for at in entry_places(zones_of(rules.setup, rules.ground, unit.side), rules.ground, unit.at):
        entered = replace(rules.secret_support.placed(unit, PathPoint(at)), arrives=None)
        in_the_way = [other for other in others if rules.overlap(entered, other)]
        if any(other.id not in unknown_ids for other in in_the_way):
            continue
        if rules.misplaced(replace(state, units=(entered,)), entered):
            continue
        if not in_the_way:
            arrival = Event.of(RULE, "{unit} arrives.", entered, callout="Arrives")
            return Accepted(state.with_unit(entered), (arrival, *ambushes[:1]))
        wording = "{unit} springs an ambush, and {target} enters elsewhere."
        ambushes.append(Event.of(AMBUSH, wording, in_the_way[0], unit, callout="Ambush!", attack=True))
    return Accepted(state, (Event.of(RULE, "{unit} finds no room to enter, and waits.", unit),))
