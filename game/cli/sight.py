"""List what a unit sees: cells on a board, a region on a table, and the other units there.

examples:
  hexside sight skirmish UNIT
  hexside sight bocage UNIT --json
"""

from argparse import ArgumentParser, Namespace
from itertools import groupby

from game.cli import arguments, console
from game.cli.joining import join
from game.cli.progress_bar import progress_bar
from game.core.phrases import counted


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_scenario(parser, or_invitation=True)
    parser.add_argument("unit", metavar="UNIT", help="the unit's id")
    arguments.add_json(parser)


def run(args: Namespace) -> int:
    with join(args.scenario) as connection:
        view = connection.view()
    unit = view.state.unit(args.unit)
    with progress_bar(f"Finding what {unit.name} sees"):
        report = view.rules.sight_report(view.state, unit.id)
    report["units"] = [other for other in report["units"] if not view.state.unit(other).hidden]
    if args.json:
        console.say_json(report)
        return console.DONE
    others = ", ".join(view.state.unit(other).name for other in report["units"]) or "no other unit"
    if "cells" in report:
        console.say(f"{unit.name} sees {counted(len(report['cells']), 'cell')}, and {others}.\n")
        console.say_table([("Row", "Columns"), *_rows(report["cells"])])
    else:
        # Shapely is slow to import, and a board does not need it.
        from shapely.geometry import shape

        console.say(f"{unit.name} sees {shape(report['region']).area:,.0f} square cm, and {others}.")
        console.say("Add --json for the outline.")
    return console.DONE


def _rows(cells: list[list[int]]) -> list[tuple[str, str]]:
    """Return each row that holds some of the cells, with their columns.

    >>> _rows([[3, 0], [4, 0], [5, 0], [9, 0], [1, 2]])
    [('0', '3 to 5, 9'), ('2', '1')]
    """
    by_row = groupby(sorted(cells, key=lambda cell: cell[::-1]), lambda cell: cell[1])
    return [(str(row), _runs([column for column, _ in group])) for row, group in by_row]


def _runs(columns: list[int]) -> str:
    known = set(columns)
    firsts = [column for column in columns if column - 1 not in known]
    lasts = [column for column in columns if column + 1 not in known]
    runs = zip(firsts, lasts, strict=True)
    return ", ".join(str(first) if first == last else f"{first} to {last}" for first, last in runs)
