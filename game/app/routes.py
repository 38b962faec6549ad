"""Which scene opens what. Scenes are imported on the way, so that launching waits for one alone."""

from pathlib import Path

from game.app import Opening
from game.app.map_view import MapView
from game.app.shell import App
from game.content.scenario import Scenario
from game.core.problems import BadFile
from game.render.map import TileImages
from game.session.game import Game
from game.session.opening import kind_of, open_game

MAPS = (".tmx", ".tmj", ".json")
OPENABLE = (".hexside", ".yaml", ".yml", *MAPS)


def start(app: App, opening: Opening, target: str | None, seed: int | None) -> None:
    if opening == "demo":
        demo(app, target)
    elif opening == "preview" and target:
        preview(app, Path(target))
    elif opening == "open" and target and Path(target).exists():
        open_file(app, Path(target))
    elif target:
        path, sheets = Path(target), TileImages()
        game = open_game(target, seed, on_map=sheets.decode_ahead)
        save = path if path.is_file() and kind_of(path) == "save" else None
        play(app, game, save, MapView(game.scenario, sheets))


def open_file(app: App, path: Path) -> None:
    """In the scene that fits it."""
    match kind_of(path):
        case "map":
            preview(app, path)
        case "demo":
            demo(app, str(path))
        case "save":
            play(app, open_game(str(path)), path)
        case "scenario":
            set_up(app, open_game(str(path)).scenario)
        case _:
            raise BadFile.at(
                path, "this holds unit types; list it under `types:` in a scenario and open that"
            )
    app.settings.remember(path)


def set_up(app: App, scenario: Scenario) -> None:
    from game.app.setup import SetupScene

    app.push(SetupScene(app, scenario))


def play(app: App, game: Game, path: Path | None = None, map_view: MapView | None = None) -> None:
    from game.app.play import PlayScene

    app.push(PlayScene(app, game, path, map_view))


def preview(app: App, path: Path) -> None:
    from game.app.preview import PreviewScene

    app.push(PreviewScene(app, path))


def demo(app: App, name: str | None = None) -> None:
    """A bundled demo or a file; the list of chapters if there is no name."""
    from game.app.demos import demo_scene

    app.push(demo_scene(app, name))
