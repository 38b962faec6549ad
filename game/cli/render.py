"""Draw a map, or the position in a scenario or save, as a PNG. Needs no window."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli import arguments, console, graphics, outputs
from game.core.problems import BadFile
from game.geometry.plane import Box

if TYPE_CHECKING:
    from game.content.tiled import TileMap
    from game.session.game import Game

_REGION = "X,Y,W,H"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a map, a scenario or its name, or a save")
    parser.add_argument("-o", "--output", required=True, metavar="OUT.png", help="the picture to write")
    text = "only tiles and images, as Tiled draws them, on a transparent background"
    parser.add_argument("--art-only", action="store_true", help=text)
    text = "only this rectangle, in the map's own pixels"
    parser.add_argument("--region", type=arguments.numbers(_REGION), metavar=_REGION, help=text)
    text = "pixels of the picture to each of the map's (default: 1, or less for a huge map)"
    parser.add_argument("--scale", type=arguments.number(0.001, 100), metavar="S", help=text)


def run(args: Namespace) -> int:
    from game.session.opening import locate

    output = graphics.png_path(args.output)
    graphics.need_pygame_ce()
    tile_map, game = _open(locate(args.file), args.art_only)
    console.report(tile_map.warnings)
    outputs.spare_inputs(output, game.scenario.files if game else tile_map.files)
    box = tile_map.extent
    if args.region:
        x, y, width, height = args.region
        box = Box(x, y, x + width, y + height)
    scale = args.scale or (1 if args.art_only or args.region else graphics.fitting_scale(box))
    graphics.check_size(box.width * scale, box.height * scale)
    if game and not args.art_only:
        from game.render.picture import game_items, picture

        surface = picture(game.scenario, game_items(game), box, scale)
    else:
        from game.render.map import MapPainter

        surface = MapPainter(tile_map).picture(box, scale, args.art_only)
    graphics.write_png(surface, output)
    return console.DONE


def _open(path: Path, art_only: bool) -> "tuple[TileMap, Game | None]":
    """A map is drawn even if its rules data is faulty, but then with no game on it."""
    from game.content.scenario import scenario_for_map
    from game.content.tiled import read_map
    from game.session.game import Game
    from game.session.opening import kind_of, open_game

    if kind_of(path) != "map":
        game = open_game(path)
        return game.scenario.map, game
    if art_only:
        return read_map(path), None
    try:
        scenario = scenario_for_map(path)
    except BadFile as error:
        tile_map = read_map(path)
        console.report(
            [replace(one, severity="warning") for one in error.problems if one.severity == "error"]
        )
        return tile_map, None
    return scenario.map, Game(scenario)
