"""Questions about a map, and their answers, whatever it is played on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

from game.geometry.plane import Box, Point
from game.view import palette
from game.view.overlay import Item, Shade
from game.view.presenter import Presenter

Topic = Literal["plain", "ground", "turns", "first", "cut_off", "gaps"]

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
"""Each is darker than the last, so that the order survives in greyscale. The last is for all the rest."""
CUT_OFF = Shade(palette.DANGER, 0.3, hatched=True)
TIED = Shade(palette.WHITE, 0.2, hatched=True)


@dataclass(frozen=True)
class AnalysisRequest:
    topic: Topic
    state: Any
    unit: str | None = None
    mode: str | None = None
    """A speed on a board, a mode on a table."""
    goal: Point | None = None
    """As a unit's `at`."""


class LegendEntry(NamedTuple):
    """A line of a legend. Its swatch is a shade, or else a part of the map."""

    label: str
    shade: Shade | None = None
    sample: Box | None = None


class Arrival(NamedTuple):
    unit: str
    turns: int | None
    words: str


@dataclass(frozen=True)
class AnalysisResult:
    items: Sequence[Item] = ()
    legend: Sequence[LegendEntry] = ()
    summary: str = ""
    at: Callable[[Point], str] = lambda at: ""
    """What they say of a place, which is given as a unit's `at`."""
    arrivals: Sequence[Arrival] = ()
    """Every unit's way to the goal, soonest first."""


class Analysis:
    """Answers with a rule set's own searches. This one, for rules that offer none, shows nothing."""

    topics: ClassVar[dict[Topic, tuple[str, str]]] = {"plain": ("Map", "Only the map and its units.")}
    """Each one's name and meaning."""
    horizons: ClassVar[tuple[int | None, ...]] = (None,)
    """A full answer may take seconds, so nearer ones are shown first."""

    def __init__(self, presenter: Presenter[Any]) -> None:
        self.presenter = presenter

    def modes(self, state: Any, unit_id: str | None) -> list[str]:
        return []

    def answer(self, request: AnalysisRequest, horizon: int | None) -> Iterator[AnalysisResult | None]:
        """Yields None wherever it could be given up, and at last the result.

        It looks so many turns ahead, or with None as far as there is to go. It is called from other threads.
        """
        yield AnalysisResult()

    def legend(self) -> AnalysisResult:
        """What the ground is, for a picture of the map."""
        return AnalysisResult()


def turns_text(turns: int) -> str:
    return f"{turns:,} turn{'s' * (turns != 1)}" if turns else "already there"


def band_keys(count: int) -> list[LegendEntry]:
    """The legend of the first so many bands."""
    last = len(BANDS)
    return [
        LegendEntry(f"{turn} or more" if turn == last else turns_text(turn), shade)
        for turn, shade in enumerate(BANDS[:count], 1)
    ]


def side_shade(presenter: Presenter[Any], side: str, rank: int) -> Shade:
    """The sides are pale and deep by turns, so that two differ in more than hue."""
    colour = presenter.side_colour(side)
    pale = "#" + bytes((part + 255) // 2 for part in bytes.fromhex(colour[1:])).hex()
    return Shade(colour, 0.52) if rank % 2 else Shade(pale, 0.7)


def soonest_first(arrivals: list[Arrival]) -> list[Arrival]:
    return sorted(arrivals, key=lambda arrival: (arrival.turns is None, arrival.turns))


def race_text(presenter: Presenter[Any], turns: dict[str, int | None]) -> str:
    """Each side's turns to a place, soonest first."""
    there = sorted((count, side) for side, count in turns.items() if count is not None)
    return " · ".join(f"{presenter.side_name(side)}: {turns_text(count)}" for count, side in there)
