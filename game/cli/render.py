"""Draw a map, or the position in a scenario or save, as a PNG. Needs no window."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli import arguments, console, graphics
from game.core.problems import BadCall, BadFile
from game.geometry.plane import Box

if TYPE_CHECKING:
    from pygame import Surface

    from game.content.tiled import TileMap
    from game.core.ground import Ground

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
    output = graphics.png_path(args.output)
    graphics.need_pygame_ce()
    graphics.write_png(_picture(args), output)
    return console.DONE


def _picture(args: Namespace) -> "Surface":
    from game.session.game import Game
    from game.session.opening import kind_of, locate, open_game, open_scenario

    path = locate(args.file)
    if kind_of(path) != "map":
        game = open_game(path)
    elif args.art_only:
        return _map_picture(_read_map(path), None, args)
    else:
        try:
            scenario = open_scenario(path)
        except BadFile as error:
            # Faulty rules data does not keep a map from being drawn.
            tile_map = _read_map(path)
            console.report(
                [replace(one, severity="warning") for one in error.problems if one.severity == "error"]
            )
            return _map_picture(tile_map, None, args)
        if not scenario.setup.units:
            console.report(scenario.map.warnings)
            return _map_picture(scenario.map, scenario.ground, args)
        game = Game(scenario)
    console.report(game.scenario.map.warnings)
    if args.art_only:
        return _map_picture(game.scenario.map, None, args)
    if args.region:
        raise BadCall("with units on the map, --region needs --art-only")
    from game.render.picture import game_picture

    extent = game.scenario.map.extent
    return game_picture(game, args.scale and _scale(extent, args))


def _read_map(path: Path) -> "TileMap":
    from game.content.tiled import read_map

    tile_map = read_map(path)
    console.report(tile_map.warnings)
    return tile_map


def _map_picture(tile_map: "TileMap", ground: "Ground | None", args: Namespace) -> "Surface":
    from game.render.map import MapPainter

    box = tile_map.extent
    if args.region:
        x, y, width, height = args.region
        box = Box(x, y, x + width, y + height)
    return MapPainter(tile_map, ground).picture(box, _scale(box, args), args.art_only)


def _scale(box: Box, args: Namespace) -> float:
    exact = args.art_only or args.region
    scale: float = args.scale or (1 if exact else graphics.fitting_scale(box))
    graphics.check_size(box.width * scale, box.height * scale)
    return scale
