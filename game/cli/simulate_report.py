"""The results of `hexside simulate`, as text, JSON and CSV."""

import csv
import io
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.cli import console
from game.core.phrases import counted
from game.session.balance import Difference, Interval, wilson
from game.session.simulation import GameResult

_DRAWN = "(drawn)"


@dataclass(frozen=True)
class Series:
    """The games that were played under one setting."""

    changes: Sequence[str]
    sides: Sequence[str]
    results: Sequence[GameResult]

    @property
    def winners(self) -> list[str | None]:
        """The winner of each game; None for a draw."""
        return [result.winner for result in self.results]


def as_json(played: Sequence[Series]) -> dict[str, Any]:
    """The first series' counts and, if there is a second, its counts and the differences."""
    report = _counts(played[0])
    if len(played) > 1:
        report["versus"] = _counts(played[1])
        report["difference"] = {
            "wins": {side: _difference(side, played) for side in _sides(played)},
            "draws": _difference(None, played),
        }
    return report


def as_csv(played: Sequence[Series]) -> str:
    """A heading, and a row for each game of each series."""
    text, sides = io.StringIO(), _sides(played)
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["game", "setting", "outcome", "winner", "rounds", *(f"left_{side}" for side in sides)])
    for series in played:
        setting = _as_cell(" ".join(series.changes))
        for number, result in enumerate(series.results, 1):
            ending = ("won", _as_cell(result.winner)) if result.winner else ("drawn", "")
            writer.writerow(
                [number, setting, *ending, result.rounds, *(result.left.get(side, 0) for side in sides)]
            )
    return text.getvalue()


def say(name: str, played: Sequence[Series], seed: int, slips: float) -> None:
    """Prints a table for each series, and one of the differences if there are two."""
    console.say(f"{name}: {counted(len(played[0].results), 'game')}, seed {seed}")
    for series in played:
        if series.changes or len(played) > 1:
            console.say(f"\nWith {', '.join(series.changes)}" if series.changes else "\nAs written")
        _say_counts(_counts(series))
    if len(played) > 1:
        _say_differences(played)
    if slips:
        console.say(f"So that the games differ, {slips:.0%} of the choices were made at random (--slips).")


def _counts(series: Series) -> dict[str, Any]:
    games, rounds = len(series.results), [result.rounds for result in series.results]
    wins = {side: series.winners.count(side) for side in _sides([series])}
    return {
        "games": games,
        "wins": wins,
        "draws": series.winners.count(None),
        "intervals": {side: _rounded(wilson(count, games)) for side, count in wins.items()},
        "rounds": {
            "min": min(rounds),
            "median": statistics.median(rounds),
            "mean": round(statistics.fmean(rounds), 2),
            "max": max(rounds),
        },
        "set": list(series.changes),
    }


def _difference(side: str | None, played: Sequence[Series]) -> dict[str, Any]:
    change = Difference.of(side, played[0].winners, played[1].winners)
    return {
        "rate": round(change.rate, 4),
        "interval": _rounded(change.interval),
        "gained": change.gained,
        "lost": change.lost,
    }


def _say_counts(counts: dict[str, Any]) -> None:
    games, draws = counts["games"], counts["draws"]
    rows = [("Side", "Wins", "Rate", "95% interval")]
    for side, wins in counts["wins"].items():
        low, high = counts["intervals"][side]
        rows.append((side, str(wins), f"{wins / games:.0%}", f"{low:.0%} to {high:.0%}"))
    console.say()
    console.say_table([*rows, (_DRAWN, str(draws), f"{draws / games:.0%}", "")])
    console.say(
        "\nRounds: median {median:g}, mean {mean:.1f}, from {min} to {max}.".format(**counts["rounds"])
    )


def _say_differences(played: Sequence[Series]) -> None:
    rows = [("Side", "Change", "95% interval", "")]
    for side in (*_sides(played), None):
        change = Difference.of(side, played[0].winners, played[1].winners)
        low, high = (100 * end for end in change.interval)
        verdict = "could be chance" if low <= 0 <= high else "more than chance"
        rows.append((side or _DRAWN, f"{100 * change.rate:+z.0f}", f"{low:+z.0f} to {high:+z.0f}", verdict))
    console.say("\nThe second less the first, in percentage points, on the same seeds\n")
    console.say_table(rows)


def _sides(played: Sequence[Series]) -> list[str]:
    return list(dict.fromkeys(side for series in played for side in (*series.sides, *series.winners) if side))


def _rounded(interval: Interval) -> list[float]:
    return [round(end, 4) for end in interval]


def _as_cell(text: str) -> str:
    """The text with a quote in front if a spreadsheet would take it for a formula."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "\t", "\r")) else text
