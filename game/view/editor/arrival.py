"""Puts a party's units into a scenario."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from game.content.party import OF_THE_SCENARIO, Party
from game.content.portraits import portrait_name
from game.content.scenario import Scenario
from game.content.scenario_edits import free_key, with_fields
from game.content.scenario_writer import Data
from game.content.token_art import FIELDS, bundled_tokens
from game.core.dice import Dice
from game.core.problems import BadCall
from game.core.schema import Placement, Setup
from game.core.secrets import play
from game.core.state import AnyState, Piece
from game.core.zones import zones_of
from game.geometry.plane import Point
from game.view.presenter import AnyPresenter
from game.view.ruleset_view import presenter_for, sheet_layout_for

_FARTHEST = 60
"""How far from the wished place a free one is sought, in token radii."""
_CLEARANCE = 1.1
"""The least distance between two tokens' centres, over the sum of their radii."""


def with_party(scenario: Scenario, party: Party, in_place_of: str | None = None) -> Scenario:
    """The scenario with the party in it: in place of a side's units, or else added. Raises `BadCall`."""
    if party.setup.rules != scenario.setup.rules:
        raise BadCall(f"{party.name} play by the {party.setup.rules} rules, and this scenario does not.")
    scenario, members = _with_needs(scenario, party)
    setup, rules, presenter = scenario.setup, scenario.rules, presenter_for(scenario)
    replaced = [unit for unit in setup.units if unit.side == in_place_of]
    staying = [unit for unit in setup.units if unit.side != in_place_of]
    state = play.start(rules, Dice())
    state = replace(state, units=tuple(unit for unit in state.units if unit.side != in_place_of))
    sides, arrived = dict(setup.sides), list[Placement]()
    for index, member in enumerate(members):
        side = in_place_of or member["side"]
        if known := party.setup.sides.get(member["side"]):
            sides[side] = known.model_copy(update={"colour": sides[side].colour}) if side in sides else known
        taken = [unit.id for unit in state.units]
        unit_id = member["id"] if member["id"] not in taken else free_key(member["id"], taken, "unit")
        if replaced:
            post = replaced[min(index, len(replaced) - 1)].model_dump(
                include=set(OF_THE_SCENARIO) - {"status"}
            )
        else:
            needed = sheet_layout_for(rules).newcomer_fields(state, side)
            post = {"at": _meeting_point(presenter, state, side), **needed}
        unit, piece = _placed(presenter, state, member | post | {"id": unit_id, "side": side})
        arrived.append(unit)
        state = replace(state, units=(*state.units, piece))
    first = next((index for index, unit in enumerate(setup.units) if unit.side == in_place_of), 0)
    return with_fields(scenario, sides=sides, units=[*staying[:first], *arrived, *staying[first:]])


def with_rules_of(scenario: Scenario, party: Party) -> Scenario:
    """An empty scenario with the types, options and other rules of the game that a party comes from."""
    own = type(party.setup).model_fields.keys() - Setup.model_fields.keys() - {"phase"}
    fields = {name: getattr(party.setup, name) for name in own}
    for name in ("types", "terrain", "edges"):
        fields[name] = {**getattr(scenario.setup, name), **getattr(party.setup, name)}
    return with_fields(replace(scenario, tokens={**party.tokens, **scenario.tokens}), **fields)


def _with_needs(scenario: Scenario, party: Party) -> tuple[Scenario, list[Data]]:
    """The scenario with the definitions and pictures that it lacks, and the members' fields to go with it."""
    members, definitions, tokens = party.members(), party.definitions(), dict(scenario.tokens)
    bundled = bundled_tokens()
    for stats, field in product([*members, *definitions["types"].values()], FIELDS):
        if picture := party.tokens.get(stats.get(field, "")):
            # The same path may mean another picture in this scenario.
            stats[field] = stats[field] if stats[field] in bundled else portrait_name(stats[field], picture)
            tokens[stats[field]] = picture
    sections = {
        name: {**own, **{key: entry for key, entry in entries.items() if key not in own}}
        for name, entries in definitions.items()
        for own in [getattr(scenario.setup, name)]
    }
    return with_fields(replace(scenario, tokens=tokens), **sections), members


def _meeting_point(presenter: AnyPresenter, state: AnyState, side: str) -> Point:
    """Where a side gathers: in its zone, by its first unit, or else at the place farthest from the others."""
    if own := zones_of(presenter.rules.setup, presenter.ground, side):
        return presenter.ground.locate(own[0].box.centre)
    if friend := next((unit for unit in state.units if unit.side == side), None):
        return friend.at
    ground, extent = presenter.ground, presenter.scenario.map.extent
    (x, y), across, down = extent.centre, extent.width / 4, extent.height / 4
    others = [ground.pixel(unit.at) for unit in state.units]
    spots = [(x - across, y), (x + across, y), (x, y - down), (x, y + down)]
    best = max(spots, key=lambda spot: min((math.dist(spot, other) for other in others), default=0))
    return ground.locate(best)


def _placed(presenter: AnyPresenter, state: AnyState, fields: Data) -> tuple[Placement, Piece]:
    """The unit at the free place nearest to its `at`."""
    rules, ground = presenter.rules, presenter.ground
    wished = rules.unit_model.model_validate(fields)
    radius = presenter.radius(rules.enlist(wished))
    others = [(ground.pixel(unit.at), presenter.radius(unit)) for unit in state.units if unit.in_play]
    for at in _places_near(presenter, wished.at, radius):
        if all(math.dist(ground.pixel(at), spot) >= _CLEARANCE * (radius + size) for spot, size in others):
            piece = rules.enlist(unit := wished.model_copy(update={"at": at}))
            if not rules.misplaced(replace(state, units=(*state.units, piece)), piece):
                return unit, piece
    raise BadCall(f"There is no room on this map for {wished.name or wished.id}.")


def _places_near(presenter: AnyPresenter, start: Point, step: float) -> Iterator[Point]:
    ground, seen = presenter.ground, {start}
    x, y = ground.pixel(start)
    yield start
    offsets = product(range(-_FARTHEST, _FARTHEST + 1), repeat=2)
    for across, down in sorted(offsets, key=lambda offset: math.hypot(*offset)):
        if (at := presenter.place_at((x + across * step, y + down * step))) not in seen:
            seen.add(at)
            yield at
