"""Turns one viewer's successive views into updates. All guests with that knowledge share the work."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from game.net import codec
from game.net.disclosure import Disclosure, SharedFiles, with_tokens_renamed
from game.net.messages import PART_BYTES, ScenarioMessage
from game.session.records import dumped_events, state_changes
from game.session.seat_view import SeatView, SeenMoment

_DISK_FAULT = "The host cannot write the game to its disk."
"""Sent in place of the host's own words, which name a path."""


class Feed:
    """A view's moments as lines of JSON, each with a checksum of the history up to it."""

    def __init__(self, files: SharedFiles, is_referee: bool) -> None:
        self.disclosure = Disclosure(files, is_referee)
        self._moments: tuple[SeenMoment, ...] = ()
        self._lines: list[str] = []
        self._checksums = [""]
        """By the number of moments."""

    def follow(self, view: SeatView) -> ScenarioMessage:
        """Catches up with a view, and returns the scenario that its moments need."""
        if view.moments is not self._moments:
            kept = _shared_length(view.moments, self._moments)
            del self._lines[kept:], self._checksums[kept + 1 :]
            self._moments = self._moments[:kept]
            renamed = self.disclosure.renamed_tokens(view.scenario)
            for index in range(kept, len(view.moments)):
                record = self._record(view, index)
                line = codec.to_text(with_tokens_renamed(record, renamed) if renamed else record)
                self._lines.append(line)
                self._checksums.append(
                    hashlib.sha256(f"{self._checksums[-1]}{line}".encode()).hexdigest()[:32]
                )
            self._moments = view.moments
        return self.disclosure.message(view.scenario)

    def _record(self, view: SeatView, index: int) -> dict[str, Any]:
        moment, before = view.moments[index], view.moments[index - 1].state if index else None
        changes = state_changes(view.rules, before, moment.state)
        changed = changes.get("units")
        units = (unit for unit in moment.state.units if changed is None or unit.id in changed)
        self.disclosure.learn(view.scenario, moment.state, units)
        if changed:
            # A unit that was built afresh but looks the same must not be mentioned.
            changes["units"] = {unit_id: fields for unit_id, fields in changed.items() if fields}
        events = dumped_events(moment.events)
        record = {"action": moment.action, "events": events, "dice": moment.dice, "joined": moment.joined}
        return {name: value for name, value in (record | changes).items() if value}

    def held(self, count: int, checksum: str) -> int:
        """How many of its moments a rejoining guest can keep: all if their checksum is right, or none."""
        return count if self._checksums[count : count + 1] == [checksum] else 0

    def updates(self, old: SeatView | None, new: SeatView, held: int = 0) -> list[str]:
        """The messages from one view to the next, which must be the one last followed. They may be none.

        With no `old` view, the guest keeps `held` moments.
        """
        kept = _shared_length(old.moments, new.moments) if old else held
        changes = _changes(old, new)
        if old and not changes and kept == len(old.moments) == len(new.moments):
            return []
        messages = []
        for start, stop in self._parts(kept):
            rest = changes if stop == len(self._lines) else {"more": True}
            head = codec.to_text({"type": "update", "keep": start, "checksum": self._checksums[stop], **rest})
            messages.append(f'{head[:-1]},"moments":[{",".join(self._lines[start:stop])}]}}')
        return messages

    def _parts(self, start: int) -> Iterator[tuple[int, int]]:
        size = 0
        for index in range(start, len(self._lines)):
            if size > PART_BYTES:
                yield start, index
                start, size = index, 0
            size += len(self._lines[index])
        yield start, len(self._lines)


def _shared_length(one: Sequence[SeenMoment], other: Sequence[SeenMoment]) -> int:
    length = min(len(one), len(other))
    while length and one[length - 1] is not other[length - 1]:
        length -= 1
    return length


def _changes(old: SeatView | None, new: SeatView) -> dict[str, Any]:
    """The `set` and `extend` of an update."""
    old, new = old and _without_paths(old), _without_paths(new)
    changes: dict[str, Any] = {}
    for name, kind in codec.VIEW_FIELDS.items():
        before, after = getattr(old, name, None), getattr(new, name)
        if old and before == after:
            continue
        if (
            before
            and isinstance(before, tuple)
            and isinstance(after, tuple)
            and after[: len(before)] == before
        ):
            changes.setdefault("extend", {})[name] = codec.dump(kind, after[len(before) :])
        else:
            changes.setdefault("set", {})[name] = codec.dump(kind, after)
    return changes


def _without_paths(view: SeatView) -> SeatView:
    return replace(view, save_error=_DISK_FAULT) if view.save_error else view
