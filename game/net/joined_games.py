"""The games that this machine has joined, so that nobody need paste an invitation twice."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from pydantic import Field

from game.content import file_io
from game.core.problems import BadCall, BadFile
from game.core.schema import Strict
from game.net.invitation import Invitation, parse_invitation
from game.session.folders import data_folder

_KEPT = 8
_LABEL_LENGTH = 80
_FILE_BYTES = 1 << 20


class JoinedGame(Strict):
    invitation: str = Field(repr=False)
    name: str
    """The scenario's."""
    seat: str
    time: datetime


def joined_games() -> list[JoinedGame]:
    """The last joined first. A damaged line of the file is passed over."""
    games = []
    with suppress(BadFile):
        for line in file_io.read_bytes(_path(), _FILE_BYTES).decode("utf-8-sig", "replace").split("\n"):
            with suppress(ValueError, BadCall):
                game = JoinedGame.model_validate_json(line)
                parse_invitation(game.invitation)
                games.append(game)
    return games[:_KEPT]


def remember(invitation: Invitation, name: str, seat: str) -> None:
    """Puts a game first, in place of any that had the same secret at another address."""
    name, seat = name[:_LABEL_LENGTH], seat[:_LABEL_LENGTH]
    game = JoinedGame(invitation=invitation.text, name=name, seat=seat, time=datetime.now())
    _write([game, *_all_but(invitation)][:_KEPT])


def forget(invitation: Invitation) -> None:
    _write(_all_but(invitation))


def _all_but(invitation: Invitation) -> list[JoinedGame]:
    return [game for game in joined_games() if parse_invitation(game.invitation).ticket != invitation.ticket]


def _write(games: list[JoinedGame]) -> None:
    """A failure costs only a later paste."""
    with suppress(BadFile, OSError):
        _path().parent.mkdir(0o700, parents=True, exist_ok=True)
        file_io.write_bytes(_path(), "".join(f"{game.model_dump_json()}\n" for game in games).encode())


def _path() -> Path:
    """The file lies in a folder of its own, which only its owner can read."""
    return data_folder() / "joined" / "games.jsonl"
