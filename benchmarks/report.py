"""Measures Hexside beside its peers, once their answers agree, and exits 1 if a goal is missed."""

import argparse
import json
import multiprocessing
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "OPENBLAS_NUM_THREADS": "1"}

ZOOMS = (1 / 128, 1 / 32, 1 / 8, 0.25, 0.5, 1, 2, 4)


class Row(NamedTuple):
    work: str
    hexside: str
    peer: str = ""
    result: str = ""
    goal: str = "report"
    met: bool = True


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{2 if seconds < 0.01 else 1 if seconds < 0.1 else 0}f} ms"


def faster(work: str, ours: float, peer: str, theirs: float, goal: float | None = None) -> Row:
    row = Row(work, _ms(ours), f"{peer} {_ms(theirs)}", f"{theirs / ours:.1f} times as fast")
    return row._replace(goal=f"{goal} or more", met=theirs / ours >= goal) if goal else row


def within(work: str, ours: float, peer: str, theirs: float, goal: float | None = None) -> Row:
    row = Row(work, _ms(ours), f"{peer} {_ms(theirs)}", f"{ours / theirs:.1f} times as long")
    return row._replace(goal=f"{goal} or less", met=ours / theirs <= goal) if goal else row


# Each part imports its own module, so that its process holds no other part's peers in memory.
def reach(folder: Path) -> Iterator[Row]:
    from benchmarks import boards

    for points in (30, 100):
        times = boards.free_turning(points)
        for peer, goal in (("networkx", 10), ("rustworkx", 3), ("scipy", 1.5)):
            yield faster(f"Free turning, {points} points", times["hexside"], peer, times[peer], goal)
    times = boards.combat()
    yield faster("Combat reach, 13 MP", times["hexside"], "heapq", times["heapq"], 3)
    times = boards.board_size()
    yield within("The same on 1000x1000", times["large"], "100x100", times["small"], 2)
    for name in boards.custom_games():
        times = boards.custom_reach(name)
        yield faster(f"Reach in {name}", times["hexside"], "heapq", times["heapq"], 5)
        yield within("The same on 1000x1000", times["large"], "100x100", times["small"], 1.2)
        times = boards.custom_reach_among_enemies(name, 4)
        yield faster("The same in round 4", times["hexside"], "heapq", times["heapq"])


def table(folder: Path) -> Iterator[Row]:
    from benchmarks import tables

    for pieces in (50, 500):
        routes = tables.table_routes(pieces)
        yield faster(f"20 routes, {pieces} pieces", routes.ours, "pyvisgraph", routes.theirs, 15)
        yield Row(
            f"A hover, {pieces} pieces, median",
            _ms(routes.hover),
            goal="1 ms or less",
            met=routes.hover <= 0.001,
        )
        yield Row(f"A hover, {pieces} pieces, p95", _ms(routes.slow_hover))
        tables.check_regions(pieces)


def areas(folder: Path) -> Iterator[Row]:
    from benchmarks import released, table_scenarios

    probe = Path(__file__).with_name("table_probe.py")
    for pieces in (50, 500):
        scenario = table_scenarios.sprinter(folder, pieces)
        ours, theirs = released.side_by_side(folder, probe, "regions", scenario, agree_within=1)
        yield faster(f"Both regions, {pieces} pieces", ours, "released", theirs, 4)
    for name, played in (("bocage", "bocage"), ("50 pieces, 10 units", table_scenarios.platoons(folder, 50))):
        ours, theirs = released.side_by_side(folder, probe, "race", played, agree_within=1)
        yield faster(f"Race on {name}", ours, "released", theirs, 10)


def scaling(folder: Path) -> Iterator[Row]:
    from benchmarks.table_scaling import frame_after_declaring, simulated_game, simulated_games
    from benchmarks.table_scenarios import bocage

    few, many = (frame_after_declaring(bocage(folder, units)) for units in (10, 1000))
    yield within("A table's frame, 1,000 squads", many, "10 squads", few, 3)
    plain, crowded, tenfold = simulated_games(
        (bocage(folder), 10), (bocage(folder, 100), 3), (bocage(folder, hedge_points=10), 10)
    )
    yield within("A simulated game, 100 units", crowded, "10 units", plain, 12)
    yield within("The same, hedges of 10 times the points", tenfold, "bocage", plain, 3)
    hundredfold = simulated_game(bocage(folder, hedge_points=100), 1)
    yield within("One game, hedges of 100 times the points", hundredfold, "bocage", plain)


def frames(folder: Path) -> Iterator[Row]:
    from benchmarks import big_map, window

    for what, scenario in (("Frame", big_map.hexes(folder)), ("Frame of scenery", big_map.scenery(folder))):
        for zoom, median, slow, blit in window.frames(scenario, ZOOMS):
            name = f"zoom {zoom:g}" if zoom >= 1 else f"zoom 1/{1 / zoom:g}"
            yield within(f"{what} at {name}, median", median, "blit", blit, 12)
            yield within(f"{what} at {name}, p99", slow, "blit", blit, 30)
    ours, theirs = window.beside_pyscroll(big_map.squares(folder))
    yield faster("Frame of squares at zoom 1/4, mean", ours, "pyscroll", theirs, 1)


def sight(folder: Path) -> Iterator[Row]:
    from benchmarks import knowledge

    blit = knowledge.blit()
    for name, update in (
        ("50 units a side on 200x200", knowledge.on_a_board()),
        ("20 a side among 500 pieces", knowledge.on_a_table()),
    ):
        yield within(f"Sight after a move, {name}", update.knowledge, "blit", blit, 20)
        yield within("The same, with the ground that is seen", update.with_ground, "blit", blit, 20)


def fog(folder: Path) -> Iterator[Row]:
    from benchmarks import big_map
    from benchmarks.fog import frames as fog_frames
    from benchmarks.table_scenarios import bocage

    for name, scenario, zoom in (("1000x1000", big_map.hexes(folder), 0.25), ("bocage", bocage(folder), 1)):
        for doing, (ours, plain) in fog_frames(scenario, zoom).items():
            yield within(f"Frame under fog on {name}, {doing}", ours, "no fog", plain, 1.5)


def network(folder: Path) -> Iterator[Row]:
    from benchmarks.network import fan_out, rejoining

    ours, bare = fan_out(folder)
    yield within("An action reaching 8 players and 24 watchers", ours, "synced write, broadcast", bare, 5)
    first, again, opening = rejoining(folder)
    yield within("Rejoining after 10,000 actions", again, "opening the save", opening, 2)
    yield within("The same, as the first since the host started", first, "opening the save", opening)


def loading(folder: Path) -> Iterator[Row]:
    from benchmarks import big_map, window

    ours, theirs = window.loading(big_map.hexes(folder))
    yield faster("Loading 1000x1000, three layers", ours, "pytmx", theirs, 7)


def opening(folder: Path) -> Iterator[Row]:
    from benchmarks import large_files, opening

    for name, times in (
        ("an 8000x6000 picture", opening.picture(large_files.picture(folder))),
        ("5,000 objects", opening.map_file(large_files.objects(folder))),
        ("1,000 units", opening.scenario(large_files.units(folder))),
    ):
        yield within(f"Longest frame in opening {name}", times.longest_frame, "blit", times.blit, 100)
        yield Row("The same, all its frames", _ms(times.total))


def launch(folder: Path) -> Iterator[Row]:
    from benchmarks import window

    for name in ("skirmish", "bocage"):
        ours, theirs = window.launching(name)
        yield within(f"Launch into {name}", ours, "imports", theirs)


def memory(folder: Path) -> Iterator[Row]:
    from benchmarks import big_map, window

    most = window.memory_after_panning(big_map.hexes(folder))
    yield Row("Memory, panning over 1000x1000", f"{most:.0f} MB", goal="under 500 MB", met=most < 500)


def growth(folder: Path) -> Iterator[Row]:
    from benchmarks import window

    gained, history = window.memory_over_actions()
    besides = gained - history
    yield Row("Memory gained over 10,000 actions, history", f"{history:.1f} MB")
    yield Row("Memory gained besides", f"{besides:.1f} MB", goal="under 10 MB", met=besides < 10)


PARTS: dict[str, Callable[[Path], Iterator[Row]]] = {
    part.__name__: part
    for part in (
        reach,
        table,
        areas,
        scaling,
        frames,
        sight,
        fog,
        network,
        loading,
        opening,
        launch,
        memory,
        growth,
    )
}


def _measure(part: str) -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HEXSIDE_HOME"] = folder
        return list(PARTS[part](Path(folder)))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python tasks.py bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
    parser.add_argument("--json", action="store_true", help="print the rows as JSON, not as a table")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)!r}")
    rows: list[Row] = []
    for part in args.parts or PARTS:
        print(f"Measuring {part} ...", file=sys.stderr)
        # Each in a process of its own, so that none inherits another's caches or memory.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            rows += pool.submit(_measure, part).result()
    if args.json:
        print(json.dumps([row._asdict() for row in rows], indent=1))
    else:
        print("| Work | Hexside | Beside | Result | Goal | Met |\n|---|---|---|---|---|---|")
        for row in rows:
            print(
                "|",
                " | ".join(row[:5]),
                "|",
                "" if row.goal == "report" else "yes" if row.met else "**no**",
                "|",
            )
    return 0 if all(row.met for row in rows) else 1
