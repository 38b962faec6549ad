"""Requests to analyse a map, and their results, for any rule set and either kind of ground."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, TypeVar

from game.core.colours import mixed
from game.core.edges import EdgeKind
from game.core.phrases import counted, percentages, title
from game.core.state import Piece, State
from game.geometry.plane import Box, Point
from game.view import palette
from game.view.overlay import Item, Shade
from game.view.presenter import AnyPresenter

S = TypeVar("S", bound=State[Any])

Topic = Literal["plain", "ground", "turns", "first", "cut_off", "gaps", "sight", "dead_ground"]
UNIT_TOPICS = "turns", "cut_off", "gaps", "sight", "dead_ground"
"""The topics that are about the selected unit."""
SIGHT_TOPICS: dict[Topic, tuple[str, str]] = {
    "sight": ("Sight", "What the selected unit sees, or what is seen from a place that you click."),
    "dead_ground": ("Unseen", "Dead ground: what no unit on the selected unit's side sees."),
}

BANDS = tuple(
    Shade(colour, fill)
    for colour, fill in (
        ("#fffbe0", 0.62),
        ("#ffd04a", 0.55),
        ("#f58a34", 0.52),
        ("#cf4560", 0.52),
        ("#80308c", 0.52),
        ("#2a1c5c", 0.5),
    )
)
"""The shades of 1, 2, 3... turns. They darken, so the order shows in greyscale. The last means "or more"."""
CUT_OFF = Shade(palette.DANGER, 0.3, hatched=True)
UNSEEN = Shade(palette.INK, 0.55)
TIED = Shade(palette.WHITE, 0.2, hatched=True)


@dataclass(frozen=True)
class AnalysisRequest(Generic[S]):
    topic: Topic
    state: S
    unit: str | None = None
    mode: str | None = None
    """The speed or mode that the unit moves in."""
    goal: Point | None = None
    """A place to find arrival times for, or to look from, given like a unit's `at`."""

    @property
    def wants_arrivals(self) -> bool:
        return self.goal is not None and self.topic != "sight"

    @property
    def lookers(self) -> list[Piece]:
        """The units whose sight is asked for. It is empty if a place's is."""
        if self.unit is None or (self.topic == "sight" and self.goal is not None):
            return []
        unit = self.state.unit(self.unit)
        if self.topic == "sight":
            return [unit]
        return [other for other in self.state.units if other.side == unit.side and other.in_play]


@dataclass(frozen=True)
class LegendEntry:
    """A line of a legend. Its swatch is a shade, a part of the map or a kind of line."""

    label: str
    shade: Shade | None = None
    sample: Box | None = None
    line: EdgeKind | None = None
    off: bool = False
    """The line is shown switched off, as an open door is."""


@dataclass(frozen=True)
class Arrival:
    """How many turns a unit needs to get to the goal; None if it never can."""

    unit: str
    turns: int | None
    words: str


@dataclass(frozen=True)
class AnalysisResult:
    items: Sequence[Item] = ()
    legend: Sequence[LegendEntry] = ()
    summary: str = ""
    at: Callable[[Point], str] = lambda at: ""
    """Describes the result at a place, which is given like a unit's `at`."""
    arrivals: Sequence[Arrival] = ()
    """Every unit's arrival at the goal, soonest first."""


class Analysis(Generic[S]):
    """Analyses a map with a rule set's own searches. The base class shows nothing."""

    topics: ClassVar[dict[Topic, tuple[str, str]]] = {"plain": ("Map", "Only the map and its units.")}
    """The label and tooltip of each topic."""
    horizons: ClassVar[tuple[int | None, ...]] = (None,)
    """How many turns each pass looks ahead. A full search may take seconds, so short ones show first."""

    def __init__(self, presenter: AnyPresenter) -> None:
        self.presenter = presenter

    def modes(self, state: S, unit_id: str | None) -> list[str]:
        return []

    def answer(self, request: AnalysisRequest[S], horizon: int | None) -> AnalysisResult:
        """Runs in a worker thread. `horizon` is the number of turns to look ahead, or None for no limit."""
        return AnalysisResult()

    def legend(self) -> AnalysisResult:
        """What the ground is, for a picture of the map."""
        return AnalysisResult()


AnyAnalysis = Analysis[Any]


def turns_text(turns: int) -> str:
    return counted(turns, "turn") if turns else "already there"


def band_legend(count: int) -> list[LegendEntry]:
    """The legend of the first so many bands."""
    last = len(BANDS)
    return [
        LegendEntry(f"{turn} or more" if turn == last else turns_text(turn), shade)
        for turn, shade in enumerate(BANDS[:count], 1)
    ]


def side_shade(presenter: AnyPresenter, side: str, rank: int) -> Shade:
    """A side's shade. Sides are alternately pale and deep, so that they differ in more than hue."""
    colour = presenter.side_colour(side)
    return Shade(colour, 0.52) if rank % 2 else Shade(mixed(colour, palette.WHITE, 0.5), 0.7)


def soonest_first(arrivals: list[Arrival]) -> list[Arrival]:
    return sorted(arrivals, key=lambda arrival: (arrival.turns is None, arrival.turns))


def sight_result(
    presenter: AnyPresenter,
    request: AnalysisRequest[Any],
    shadow: Item,
    unseen: float,
    is_seen: Callable[[Point], bool],
) -> AnalysisResult:
    """The result of a sight topic. `shadow` covers the ground that is not seen, and `unseen` is its share."""
    lookers = request.lookers
    if request.topic == "dead_ground" and lookers:
        subject, label = f"by {presenter.side_name(lookers[0].side)}", "Dead ground"
    else:
        subject, label = f"by {lookers[0].name}" if lookers else "from the pin", "Out of sight"
    seen_share, unseen_share = percentages([1 - unseen, unseen])
    return AnalysisResult(
        [shadow],
        [LegendEntry(f"{label}: {unseen_share}", UNSEEN)],
        f"{title(seen_share)} of the ground is seen {subject}.",
        lambda at: f"{'Seen' if is_seen(at) else 'Not seen'} {subject}",
    )


def race_text(presenter: AnyPresenter, turns: dict[str, int | None]) -> str:
    """Each side's turns to a place, soonest first."""
    there = sorted((count, side) for side, count in turns.items() if count is not None)
    return " · ".join(f"{presenter.side_name(side)}: {turns_text(count)}" for count, side in there)
