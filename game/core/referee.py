"""Actions that no unit takes. They start with `@`, and are logged, undone and saved like any other."""

import shlex
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, get_type_hints

from game.core import conditions, deployment, ending, limits, rounds
from game.core.dice import FACES, DiceFormula
from game.core.events import Event, Refusal, Roll
from game.core.ground import Board
from game.core.paint_orders import USAGES, parse_stroke, stroke_refusal, stroke_text
from game.core.painted_ground import board_in_play
from game.core.painting import Painting
from game.core.problems import BadCall, unknown
from game.core.ruleset import Accepted, AnyRules
from game.core.schema import Round, keyword, spelt_as_known
from game.core.secrets import orders, play
from game.core.secrets.witness import witnessed
from game.core.shared_fields import onto_piece
from game.core.state import Piece, State
from game.core.typed_values import validated

RULE = "game.referee"
ROLL = "game.roll"
_SHARED_FIELDS = ("name", "type", "side", "group", "hidden", "arrives")

Position = State[Any]
"""The released name for the state of any rule set."""
Verdict = Accepted[Any] | Refusal


def perform(rules: AnyRules, state: State[Any], text: str) -> Verdict:
    """Takes any action from its text, a unit's or the referee's. Raises `BadCall` if it is malformed."""
    if not is_order(text):
        return take_action(rules, state, rules.parse(text))
    return _concluded(rules, state, _take_order(rules, state, text), by_unit=False)


def take_action(rules: AnyRules, state: State[Any], action: object) -> Verdict:
    """Takes a unit's action, as the rule set's `parse`, `offers` or `choose` gave it."""
    return _concluded(rules, state, play.act(rules, state, action), by_unit=True)


def _concluded(rules: AnyRules, before: State[Any], result: Verdict, by_unit: bool) -> Verdict:
    """What follows every action: upkeep, the end of a game with nobody to act, and the sides' knowledge."""
    if isinstance(result, Refusal):
        return result
    result = Accepted(conditions.spend_modifiers(result.state, result.events), result.events)
    result = rounds.upkeep(rules, before, result)
    if result.state.units and not result.state.outcome.over and not rules.to_act(result.state):
        ended = Event(ending.RULE, f"{ending.NOBODY_LEFT.text} The game is drawn.")
        result = Accepted(replace(result.state, outcome=ending.NOBODY_LEFT), (*result.events, ended))
    return witnessed(rules, before, result, by_unit)


def _take_order(rules: AnyRules, state: State[Any], text: str) -> Verdict:
    try:
        verb, *words = shlex.split(text.lstrip()[1:])
    except ValueError:
        raise BadCall(
            f"{text!r} is not an action: it needs a word after '@', and its quotes closed"
        ) from None
    verb = verb.casefold()
    if verb == "obstacle" and isinstance(rules.ground, Board):
        return _switch_line(board_in_play(rules.ground, rules.setup, state.painting), state, words)
    if verb not in _VERBS:
        return rules.overrule(state, verb, words)
    take, usage = _VERBS[verb]
    if len(words) < len(usage.split("[")[0].split()):
        raise BadCall(f"write it as: @{verb} {usage}")
    return take(rules, state, words)


def is_order(text: str) -> bool:
    """Whether an action is one that no unit takes."""
    return text.lstrip().startswith("@")


def verb_of(text: str) -> str | None:
    """The word after the `@`, in lower case. None for a unit's action, or if there is no such word."""
    try:
        words = shlex.split(text.lstrip()[1:]) if is_order(text) else []
    except ValueError:
        return None
    return words[0].casefold() if words else None


def order(verb: str, *words: object) -> str:
    """The text of a referee's action.

    >>> order("set", "hazel", "name", "Big Wig")
    "@set hazel name 'Big Wig'"
    """
    texts = (str(word) for word in words)
    plain = (text if text and not set(text) & set(" \t\r\n'\"\\") else shlex.quote(text) for text in texts)
    return " ".join((f"@{verb}", *plain))


def ruling(text: str, unit: str | None = None) -> Event:
    return Event(RULE, f"Referee: {text}", unit)


def parse_dice(text: str, sides: int = FACES) -> tuple[int, ...]:
    """The dice in a list such as `2,5`. Raises `BadCall` if a die with so many sides cannot show one."""
    words = text.replace(",", " ").split()
    faces = {str(face + 1) for face in range(sides)}
    if not all(word in faces for word in words):
        raise BadCall(f"dice are numbers from 1 to {sides}, such as 2,5; not {text!r}")
    return tuple(map(int, words))


def _dice(rules: AnyRules, state: State[Any], words: list[str]) -> Verdict:
    queued = parse_dice(" ".join(words), rules.largest_die)
    text = f"the next dice are {', '.join(map(str, queued))}." if queued else "the seeded dice go on."
    return Accepted(replace(state, dice=replace(state.dice, queued=queued)), (ruling(text),))


def _roll(rules: AnyRules, state: State[Any], words: list[str]) -> Verdict:
    formula = DiceFormula.parse(" ".join(words))
    values, dice = formula.roll(state.dice)
    event = Event.of(
        ROLL,
        "A roll of {formula}: {dice}, for a total of {total}.",
        rolls=[Roll(value, f"d{formula.sides}", sides=formula.sides) for value in values],
        formula=str(formula),
        dice=", ".join(map(str, values)),
        total=sum(values) + formula.bonus,
    )
    return Accepted(replace(state, dice=dice), (event,))


def _switch_line(board: Board, state: State[Any], words: list[str]) -> Verdict:
    """Switch one of a board's lines off or on. A door that is off is open."""
    if len(words) != 2 or (switch := words[1].casefold()) not in ("on", "off"):
        raise BadCall("write it as: @obstacle ID on|off")
    line = next((line for line in board.lines if str(line.id) == words[0]), None)
    if line is None:
        raise BadCall(f"the map has no edge or road with the id {words[0][:80]!r}")
    off = set(state.obstacles_off) - {line.id}
    if switch == "off":
        off.add(line.id)
        text = f"{line.label} is open." if line.kind.opens else f"{line.label} no longer counts."
    else:
        text = f"{line.label} is shut." if line.kind.opens else f"{line.label} counts."
    return Accepted(replace(state, obstacles_off=tuple(sorted(off))), (ruling(text),))


def _paint(verb: str, rules: AnyRules, state: State[Any], words: list[str]) -> Verdict:
    """Paint terrain or heights, or draw or erase a line. No unit may be left where it cannot stand."""
    if not isinstance(board := rules.ground, Board):
        raise BadCall(f"@{verb} is for boards; a table's shapes are painted in the previewer")
    before = state.painting or Painting()
    try:
        stroke = parse_stroke(verb, words, rules.setup)
        painting = before.after(stroke, board)
        board_in_play(board, rules.setup, painting)
    except ValueError as error:
        raise BadCall(str(error)) from None
    if refusal := stroke_refusal(stroke, before, board):
        return Refusal(RULE, refusal)
    # An erased line's id may be given to the next one, which must not start switched off.
    erased = dict(before.shapes).keys() - dict(painting.shapes).keys()
    off = tuple(line_id for line_id in state.obstacles_off if line_id not in erased)
    edited = replace(state, painting=None if painting == Painting() else painting, obstacles_off=off)
    for unit in state.units:
        if unit.in_play and (stranded := rules.misplaced(edited, unit)) and not rules.misplaced(state, unit):
            return stranded
    return Accepted(edited, (ruling(stroke_text(stroke)),))


def _next(rules: AnyRules, state: State[Any], words: list[str]) -> Verdict:
    piece = state.unit(" ".join(words))
    if not piece.in_play or state.outcome.over:
        return Refusal(RULE, "The game is over." if state.outcome.over else f"{piece.name} is not in play.")
    return Accepted(rules.give_turn(state, piece.id), (ruling(f"{piece.name} acts next.", piece.id),))


def _remove(rules: AnyRules, state: State[Any], words: list[str]) -> Verdict:
    piece = state.unit(" ".join(words))
    if len(state.units) == 1:
        return Refusal(RULE, "A game needs at least one unit.")
    edited = replace(state, units=tuple(unit for unit in state.units if unit is not piece))
    return _settled(rules, state, edited, ruling(f"{piece.name} is removed.", piece.id))


def _add(rules: AnyRules, state: State[Any], words: list[str]) -> Verdict:
    unit_id, kind, side, at, *rest = words
    if keyword(kind) not in rules.setup.types:
        raise BadCall(unknown("type", kind, rules.setup.types))
    if len(state.units) >= limits.UNITS:
        return Refusal(RULE, f"A game has at most {limits.UNITS} units.")
    fields = rules.setup.types[keyword(kind)].model_dump()
    side = spelt_as_known(side, (*state.sides, *rules.setup.sides))
    given = {"id": unit_id, "type": kind, "side": side, "at": at.split(",")}
    for word in rest:
        field, _, value = word.partition("=")
        if keyword(field) in given:
            raise BadCall(f"{keyword(field)} is given twice; write it as: @add {_VERBS['add'][1]}")
        fields[keyword(field)] = _typed(value, fields.get(keyword(field)))
    placement = validated(rules.unit_model, fields | given, "the unit")
    piece = onto_piece(rules.enlist(placement), placement)
    if any(unit.id == piece.id for unit in state.units):
        return Refusal(RULE, f"There is already a unit {piece.id}.")
    edited = replace(state, units=(*state.units, piece))
    if piece.arrives:
        return _set_arrival(rules, edited, piece, piece.arrives)
    event = ruling(f"{piece.name} joins at {at}.", piece.id)
    return rules.misplaced(edited, piece) or _settled(rules, state, edited, event)


def _place(rules: AnyRules, state: State[Any], words: list[str]) -> Verdict:
    unit_id, at, *facing = words
    piece = _edited(rules, state.unit(unit_id), "at", at)
    if facing:
        piece = _edited(rules, piece, "facing", " ".join(facing))
    place = f"{at}, facing {' '.join(facing)}" if facing else at
    text = f"{piece.name} is put at {place}."
    return _changed(rules, state, piece, text)


def _deploy(rules: AnyRules, state: State[Any], words: list[str]) -> Verdict:
    outside = deployment.why_not_deploy(rules, _edited(rules, state.unit(words[0]), "at", words[1]))
    return outside or _place(rules, state, words)


def _set_arrival(rules: AnyRules, state: State[Any], piece: Piece, in_round: int | None) -> Verdict:
    """Takes a unit off the map until a round. With none, or one that has come, a waiting unit enters now."""
    if in_round is not None and in_round > state.round:
        edited = state.with_unit(replace(piece, arrives=in_round))
        if not any(unit.in_play for unit in edited.units):
            return Refusal(RULE, "At least one unit must stay on the map.")
        return _settled(rules, state, edited, ruling(f"{piece.name} arrives in round {in_round}.", piece.id))
    if not piece.waiting:
        return Refusal(RULE, f"{piece.name} has already arrived.")
    entered = deployment.enter(rules, state, piece)
    if entered.state.unit(piece.id).waiting:
        return Refusal(deployment.RULE, f"{piece.name} finds no room to enter.")
    return Accepted(rules.settle(state, entered.state), entered.events[:1])


def _set(rules: AnyRules, state: State[Any], words: list[str]) -> Verdict:
    unit_id, field, *value = words
    before = state.unit(unit_id)
    if keyword(field) == "arrives":
        in_round = validated(Round | None, _typed(" ".join(value), None), "arrives")
        return _set_arrival(rules, state, before, in_round)
    if keyword(field) == "side":
        value = [spelt_as_known(" ".join(value), (*state.sides, *rules.setup.sides))]
    piece = _edited(rules, before, keyword(field), " ".join(value))
    if keyword(field) == "hidden":
        return _changed(
            rules, state, piece, f"{before.name} is {'now' if piece.hidden else 'no longer'} hidden."
        )
    return _changed(rules, state, piece, f"{before.name}'s {field} is now {' '.join(value)}.")


def _edited(rules: AnyRules, piece: Piece, field: str, text: str) -> Piece:
    stats = piece.stats.model_dump()
    # A condition such as `hp` hides the stat of the same name, which is then `full_hp`.
    named = {f"full_{name}" if name in rules.conditions else name: name for name in stats}
    plain = {word: name for word, name in named.items() if not isinstance(stats[name], dict)}
    if field == "type":
        if keyword(text) not in rules.setup.types:
            raise BadCall(unknown("type", text, rules.setup.types))
        return replace(piece, type=keyword(text))
    if field in ("name", "side", "group"):
        hint = rules.unit_model.model_fields[field].rebuild_annotation()
    elif field in ("at", "hidden") or field in rules.conditions:
        hint = get_type_hints(type(piece), include_extras=True)[field]
    elif field in plain:
        stats[plain[field]] = _typed(text, stats[plain[field]])
        return replace(piece, stats=validated(type(piece.stats), stats, field))
    elif changed := rules.with_number(piece, field, text):
        return changed
    else:
        raise BadCall(unknown("field", field, (*_SHARED_FIELDS, *rules.conditions, *plain)))
    value = rules.condition(field, _typed(text, getattr(piece, field)))
    return replace(piece, **{field: validated(hint, value, field)})


def _typed(text: str, like: object) -> object:
    """The text as a list or None if the field takes those, ready for pydantic to validate."""
    if isinstance(like, tuple | list):
        return text.replace(",", " ").split()
    return None if text.casefold() == "none" and not isinstance(like, bool) else text


def _changed(rules: AnyRules, state: State[Any], piece: Piece, text: str) -> Verdict:
    edited = state.with_unit(piece)
    return rules.misplaced(edited, piece) or _settled(rules, state, edited, ruling(text, piece.id))


def _settled(rules: AnyRules, before: State[Any], edited: State[Any], event: Event) -> Verdict:
    return Accepted(rules.settle(before, edited), (event,))


_VERBS: dict[str, tuple[Callable[[AnyRules, State[Any], list[str]], Verdict], str]] = {
    "dice": (_dice, "[2,5]"),
    "roll": (_roll, "2d6+1"),
    "fog": (orders.switch_fog, "on|off"),
    "shroud": (orders.switch_shroud, "on|off"),
    "reveal": (orders.reveal, orders.BRUSH_USAGE),
    "cover": (orders.cover, orders.BRUSH_USAGE),
    **{verb: (partial(_paint, verb), usage) for verb, usage in USAGES.items()},
    "next": (_next, "UNIT"),
    "remove": (_remove, "UNIT"),
    "add": (_add, "ID TYPE SIDE X,Y [FIELD=VALUE...]"),
    "place": (_place, "UNIT X,Y [FACING]"),
    "deploy": (_deploy, "UNIT X,Y [FACING]"),
    "set": (_set, "UNIT FIELD VALUE"),
    "condition": (conditions.set_condition, conditions.CONDITION_USAGE),
    "modifier": (conditions.set_modifier, "UNIT NUMBER"),
    "note": (conditions.set_unit_note, "UNIT [TEXT]"),
    "notes": (conditions.set_game_notes, "[TEXT]"),
}
