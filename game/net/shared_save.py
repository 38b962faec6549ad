"""The save that a guest may take away: the whole game, with other dice to come."""

import io
import json
import zipfile
from dataclasses import replace

from game.core import referee
from game.core.dice import Dice
from game.core.problems import BadCall
from game.core.secrets.known import known_state
from game.net.disclosure import Disclosure, with_tokens_renamed
from game.session import saves
from game.session.archive import zipped
from game.session.game import Game, Moment
from game.session.opening import random_seed
from game.session.records import to_json
from game.session.seats import Seat


def pack_for(game: Game, seat: Seat, disclosure: Disclosure) -> bytes:
    """`disclosure` is the seat's, and up to date. Raises `BadCall` if the seat may not have the game."""
    if not seat.is_referee and any(moment.state.has_secrets for moment in game.moments):
        raise BadCall("this game has had secrets, so only the referee can save it")
    seed = random_seed()
    moments = [_as_told(game, moment, seat.viewer) for moment in game.moments]
    reseeded = [
        replace(told, state=replace(told.state, dice=Dice(seed, true.state.dice.drawn)))
        for told, true in zip(moments, game.moments, strict=True)
    ]
    copy = Game(disclosure.known_part(game.scenario), moments=reseeded)
    saves.SavedProgress.of(game).apply(copy)
    content = saves.pack(copy)
    renamed = disclosure.renamed_tokens(game.scenario)
    return _with_tokens_renamed(content, dict(renamed)) if renamed else content


def _as_told(game: Game, moment: Moment, viewer: str | None) -> Moment:
    """Even a game with no hidden unit has orders that only the referee is told, such as `@dice`."""
    if viewer is None:
        return moment
    verb = referee.verb_of(moment.action)
    return replace(
        moment,
        action=referee.order(verb) if verb else moment.action,
        events=() if verb == "dice" else moment.events_for(viewer),
        state=known_state(game.rules, moment.state, viewer),
        told=(),
    )


def _with_tokens_renamed(save: bytes, renamed: dict[str, str]) -> bytes:
    with zipfile.ZipFile(io.BytesIO(save)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    for name in [name for name in members if not name.startswith("art/")]:
        lines = (with_tokens_renamed(json.loads(line), renamed) for line in members[name].splitlines())
        members[name] = b"".join(to_json(line) + b"\n" for line in lines)
    return zipped(members)
