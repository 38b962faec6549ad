"""Draw a map, or the position in a scenario or save. Needs no window.

OUT.png is a picture. OUT.pdf is at true scale, tiled over sheets with crop marks, to print and play on.
"""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli import arguments, console, graphics, outputs
from game.cli.joining import join
from game.cli.progress_bar import progress_bar
from game.content import file_io
from game.content.scenario import scenario_for_map
from game.content.tiled import TileMap, read_map
from game.content.tiled.stacking import buried_shapes
from game.core.ground import Table
from game.core.problems import BadCall, BadFile
from game.core.secrets.known import known_state
from game.geometry.plane import Box
from game.net.invitation import is_invitation
from game.session.local import host_draft
from game.session.opening import kind_of, locate
from game.session.seat_view import SeatView
from game.view.overlay import Token
from game.view.preview import guides
from game.view.preview.analysis import AnalysisResult
from game.view.preview.printing import CELL_MM, LARGEST_CELL_MM, PAPERS, SMALLEST_CELL_MM, Tiling
from game.view.ruleset_view import analysis_for, presenter_for

# game.render is imported only after `need_pygame_ce`, which explains a missing or wrong pygame.
if TYPE_CHECKING:
    from game.render.map_export import MapExport

_REGION = "X,Y,W,H"
_OVERLAYS = ("grid", "coordinates", "legend", "reach")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a map, a scenario or its name, a save, or an invitation"
    )
    parser.add_argument("-o", "--output", required=True, metavar="OUT", help="the .png or .pdf to write")
    text = "only this rectangle, in the map's own pixels"
    parser.add_argument("--region", type=arguments.numbers(_REGION), metavar=_REGION, help=text)
    parser.add_argument("--grid", action="store_true", help="outline the cells, or rule a table every 10 cm")
    parser.add_argument("--coordinates", action="store_true", help="label the cells, or a table's edges")
    parser.add_argument("--legend", action="store_true", help="explain the terrain, or a table's marks")
    parser.add_argument("--reach", metavar="UNIT", help="show where this unit can go")
    parser.add_argument("--mode", metavar="M", help="its speed out of combat, or its mode on a table")
    parser.add_argument("--no-units", action="store_true", help="leave the units out")
    arguments.add_viewer(parser)
    png, pdf = parser.add_argument_group("for a PNG"), parser.add_argument_group("for a PDF")
    text = "only tiles and images, as Tiled draws them, on a transparent background"
    png.add_argument("--art-only", action="store_true", help=text)
    text = "pixels of the picture to each of the map's (default: 1, or less for a huge map)"
    png.add_argument("--scale", type=arguments.number(0.001, 100), metavar="S", help=text)
    text = "a hex across its flat sides, or a square's width (default: 25); a table has its own size"
    pdf.add_argument(
        "--cell-mm", type=arguments.number(SMALLEST_CELL_MM, LARGEST_CELL_MM), metavar="MM", help=text
    )
    pdf.add_argument("--paper", type=str.casefold, choices=tuple(PAPERS), help="default: a4")


def run(args: Namespace) -> int:
    output = Path(args.output)
    _check_call(args, output.suffix.casefold())
    graphics.need_pygame_ce()
    printing = output.suffix.casefold() == ".pdf"
    needs_rules = printing or any(getattr(args, name) for name in _OVERLAYS)
    tile_map, view = _open(args.file, args.side, args.art_only, needs_rules)
    console.report([*tile_map.warnings, *([] if args.art_only else buried_shapes(tile_map))])
    outputs.spare_inputs(output, view.scenario.files if view else tile_map.files)

    from game.render.map_export import fitting_scale, png

    box = tile_map.extent
    if args.region:
        x, y, width, height = args.region
        box = Box(x, y, x + width, y + height)
    scale = args.scale or (1 if args.art_only or args.region else fitting_scale(box))
    with progress_bar(f"Drawing {output}"):
        if view and not args.art_only:
            sheet = _sheet(view, box, args)
            file_io.write_bytes(output, _pdf(sheet, args) if printing else png(sheet, scale))
        else:
            from game.render.map.painter import MapPainter, check_size

            check_size(box.width * scale, box.height * scale)
            graphics.write_png(MapPainter(tile_map).picture(box, scale, args.art_only), output)
    return console.DONE


def _check_call(args: Namespace, suffix: str) -> None:
    # Any other ending is more likely a slip that would overwrite an input.
    if suffix not in (".png", ".pdf"):
        raise BadCall(f"the output's name must end in .png or .pdf; {args.output!r} does not")
    idle = dict.fromkeys(
        ("cell_mm", "paper") if suffix == ".png" else ("scale", "art_only"), f"for a {suffix}"
    )
    idle |= dict.fromkeys(_OVERLAYS if args.art_only else (), "with --art-only")
    idle |= {} if args.reach else {"mode": "without --reach"}
    if args.art_only and args.side is not None:
        raise BadCall("--as means nothing with --art-only")
    for name, when in idle.items():
        if getattr(args, name):
            raise BadCall(f"--{name.replace('_', '-')} means nothing {when}")


def _open(name: str, side: str | None, art_only: bool, needs_rules: bool) -> tuple[TileMap, SeatView | None]:
    """The map, and the view of the game on it. A map with faulty rules data has no game, but can be drawn."""
    if is_invitation(name) or kind_of(locate(name)) != "map" or side is not None:
        with join(name, side=side) as connection:
            view = connection.view()
        return view.scenario.map, view
    with progress_bar(f"Opening {name}"):
        return _open_map(locate(name), art_only, needs_rules)


def _open_map(path: Path, art_only: bool, needs_rules: bool) -> tuple[TileMap, SeatView | None]:
    if art_only:
        return read_map(path), None
    try:
        scenario = scenario_for_map(path)
    except BadFile as error:
        if needs_rules:
            raise
        tile_map = read_map(path)
        console.report(
            [replace(one, severity="warning") for one in error.problems if one.severity == "error"]
        )
        return tile_map, None
    return scenario.map, host_draft(scenario).view()


def _sheet(view: SeatView, box: Box, args: Namespace) -> "MapExport":
    from game.render.game_export import game_export

    whole, presenter = game_export(view), presenter_for(view.scenario)
    presenter.sides = view.sides
    explained = analysis_for(presenter).legend() if args.legend else AnalysisResult()
    items = [item for item in whole.items if not (args.no_units and isinstance(item, Token))]
    items += guides.grid(presenter.ground) if args.grid else []
    items += guides.coordinates(presenter.ground) if args.coordinates else []
    if args.reach:
        unit = view.state.unit(args.reach)
        known = known_state(view.rules, view.state, unit.side)
        view.rules.reach_report(known, unit.id, args.mode, None)  # Raises for a mode that makes no sense.
        items += presenter.reach(known, unit.id, args.mode)
    return replace(whole, box=box, items=items, legend=explained.legend)


def _pdf(sheet: "MapExport", args: Namespace) -> bytes:
    from game.render.pdf import pdf

    ground = sheet.scenario.ground
    if args.cell_mm and isinstance(ground, Table):
        raise BadCall("--cell-mm is for boards; a table is printed at its own size in centimetres")
    return pdf(sheet, Tiling.of(ground, sheet.box, args.paper or "a4", args.cell_mm or CELL_MM))
