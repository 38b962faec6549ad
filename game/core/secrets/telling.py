"""Events made again for a side that saw only part of them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from game.core.events import Event
from game.core.secrets.support import SIGHT, PathPoint
from game.core.state import Piece
from game.core.wording import fill
from game.geometry.plane import Point

_SOMEBODY = "somebody"

_MOVE_WORDINGS = {
    (False, False): ("{unit} moves to {end}.", "{unit} is at {end}."),
    (False, True): ("{unit} goes out of sight at {end}.", "{unit} goes out of sight at {end}."),
    (True, False): (
        "{unit} comes into view at {start}, and moves to {end}.",
        "{unit} comes into view at {end}.",
    ),
    (True, True): ("{unit} is glimpsed between {start} and {end}.", "{unit} is glimpsed at {end}."),
}
"""By whether the unit was unseen before the stretch and after it. The second is for a single place."""


def retold(event: Event, unknown: Collection[str]) -> Event | None:
    """An event that is no move, as told to a side that does not know some units; None if it saw nothing."""
    parties = {role: party for role, party in (("unit", event.unit), ("target", event.target)) if party}
    known = [role for role, party in parties.items() if party not in unknown]
    if len(known) == len(parties):
        return event
    if not known:
        return None
    (role,) = known
    facts = {name: value for name, value in event.facts if name.partition("_")[0] == role}
    facts["target" if role == "unit" else "unit"] = _SOMEBODY
    wordings = (event.wording, "{unit} does something to {target}.", "Somebody unknown is involved.")
    wording, text = next((wording, text) for wording in wordings if (text := fill(wording, facts)))
    return replace(
        event,
        text=text[0].upper() + text[1:] if text.startswith(_SOMEBODY) else text,
        unit=event.unit if role == "unit" else None,
        target=event.target if role == "target" else None,
        callout=event.callout if role == "target" else "",
        wording=wording,
        facts=tuple(facts.items()),
    )


def seen_stretches(unit: Piece, points: Sequence[PathPoint], seen: Sequence[bool]) -> Iterator[Event]:
    """An event for each stretch of a move that was seen. None of them holds a cost, or the kind of move."""
    for is_seen, group in groupby(range(len(points)), seen.__getitem__):
        if not is_seen:
            continue
        indices = list(group)
        first, last = indices[0], indices[-1]
        kept = [points[index] for index in indices if points[index].is_waypoint or index in (first, last)]
        start, end = _place(kept[0].at), _place(kept[-1].at)
        moving, still = _MOVE_WORDINGS[first > 0, last < len(points) - 1]
        wording = still if start == end else moving
        facings = [point.facing for point in kept if point.facing is not None]
        path = [point.at for point in kept]
        yield Event.of(SIGHT, wording, unit, path=path, facings=facings, start=start, end=end)


def _place(at: Point) -> str:
    return ",".join(f"{round(part, 1):.10g}" for part in at)
