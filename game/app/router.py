"""Opens scenes. No scene imports this module, so it can import them all."""

from pathlib import Path

from game.app.application import App
from game.app.demos.chapters import ChaptersScene
from game.app.demos.player import DemoScene
from game.app.map_view import MapView
from game.app.menu import MenuScene
from game.app.navigation import Navigator, Opening
from game.app.play import PlayScene
from game.app.preview.scene import PreviewScene
from game.app.setup import SetupScene
from game.content.scenario import Scenario
from game.core.problems import BadFile
from game.session.demo.catalogue import locate_demo
from game.session.demo.reading import load_demo
from game.session.game import Game
from game.session.opening import kind_of, open_game


class Router(Navigator):
    def __init__(self, app: App) -> None:
        self._app = app

    def start(self, opening: Opening, target: str | None = None, seed: int | None = None) -> None:
        self._app.push(MenuScene(self._app))
        if opening == "demo":
            self.demo(target)
        elif opening == "preview" and target:
            self.preview(Path(target))
        elif opening == "open" and target and Path(target).exists():
            self.open_file(Path(target))
        elif target:
            game, path = open_game(target, seed), Path(target)
            self.play(game, path if path.is_file() and kind_of(path) == "save" else None)

    def open_file(self, path: Path) -> None:
        match kind_of(path):
            case "map":
                self.preview(path)
            case "demo":
                self.demo(path)
            case "save":
                self.play(open_game(str(path)), path)
            case "scenario":
                self.set_up(open_game(str(path)).scenario)
            case _:
                raise BadFile.at(
                    path, "this holds unit types; list it under `types:` in a scenario and open that"
                )
        self._app.settings.remember(path)

    def set_up(self, scenario: Scenario) -> None:
        self._app.push(SetupScene(self._app, scenario))

    def play(self, game: Game, path: Path | None = None, map_view: MapView | None = None) -> None:
        self._app.push(PlayScene(self._app, game, path, map_view))

    def preview(self, path: Path) -> None:
        self._app.push(PreviewScene(self._app, path))

    def demo(self, name: str | Path | None = None, step: int = 0) -> None:
        if name is None:
            self._app.push(ChaptersScene(self._app))
        else:
            self._app.push(DemoScene(self._app, load_demo(locate_demo(name)), step))
