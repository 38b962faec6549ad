"""One side's knowledge in a form that can be changed while an action is followed."""

from dataclasses import dataclass, field

from game.core.area import CellSet
from game.core.events import Event
from game.core.knowledge import Knowledge, LastSeen
from game.core.state import Piece


@dataclass
class Viewer:
    """The fields of `Knowledge`, and the events that the side has been told of this action so far."""

    side: str
    unknown: set[str]
    exposed: set[str]
    last_seen: dict[str, LastSeen]
    explored: CellSet
    told: list[Event] = field(default_factory=list)
    missed: set[str] = field(default_factory=set)
    """The units that have taken a step unseen in this action, so that their costs must not be told."""

    @classmethod
    def of(cls, side: str, known: Knowledge) -> "Viewer":
        marks = {mark.id: mark for mark in known.last_seen}
        return cls(side, set(known.unknown), set(known.exposed), marks, known.explored)

    def gain(self, unit_id: str) -> None:
        self.unknown.discard(unit_id)
        self.last_seen.pop(unit_id, None)

    def lose(self, unit: Piece, in_round: int) -> None:
        self.unknown.add(unit.id)
        self.last_seen[unit.id] = LastSeen(unit.id, unit.name, unit.side, unit.stats.token, unit.at, in_round)

    def knowledge(self) -> Knowledge:
        marks = tuple(mark for _, mark in sorted(self.last_seen.items()))
        return Knowledge(
            self.side, tuple(sorted(self.unknown)), tuple(sorted(self.exposed)), marks, self.explored
        )
