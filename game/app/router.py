"""Opens scenes. No scene imports this module, so it can import them all."""

from collections.abc import Callable
from pathlib import Path

from game.app.application import App
from game.app.briefing import briefing
from game.app.demos.chapters import ChaptersScene
from game.app.demos.player import DemoScene
from game.app.editor.destination import DestinationScene
from game.app.editor.new_scenario import NewScenarioScene
from game.app.editor.scene import EditorScene
from game.app.importing.scene import ImportScene
from game.app.map_view import MapView
from game.app.menu import MenuScene
from game.app.navigation import Navigator, Opening
from game.app.play import PlayScene
from game.app.preview.scene import PreviewScene
from game.app.setup import SetupScene
from game.content.importing.source import is_importable
from game.content.party import Party, read_party
from game.content.scenario import Scenario
from game.content.scenario_file import ScenarioFile
from game.content.templates import copy_of_bundled
from game.core.problems import BadFile
from game.session.collection import is_bundled, scenarios_folder
from game.session.connection import Connection
from game.session.demo.catalogue import locate_demo
from game.session.demo.reading import load_demo
from game.session.local import LocalConnection, host_file, playable_scenario
from game.session.opening import kind_of
from game.ui.dialog import Message


class Router(Navigator):
    def __init__(self, app: App) -> None:
        self._app = app

    def start(self, opening: Opening, target: str | None = None, seed: int | None = None) -> None:
        self._app.push(MenuScene(self._app))
        if opening == "demo":
            self.demo(target)
        elif opening == "join":
            self.join(target or "")
        elif opening == "preview" and target:
            self.preview(Path(target))
        elif opening == "open" and target and Path(target).exists():
            self.open_file(Path(target))
        elif target:
            self.play(host_file(target, seed))

    def open_file(self, path: Path) -> None:
        if is_importable(path):
            self.import_map(path)
            return
        match kind_of(path):
            case "map":
                self.preview(path)
            case "demo":
                self.demo(path)
            case "save":
                self.play(host_file(path))
            case "party":
                self.go_on(read_party(path))
            case "scenario":
                self.set_up(playable_scenario(path))
            case _:
                raise BadFile.at(
                    path, "this holds unit types; list it under `types:` in a scenario and open that"
                )
        self._app.settings.remember(path)

    def set_up(self, scenario: Scenario, start: Scenario | None = None) -> None:
        self._app.push(SetupScene(self._app, scenario, start))

    def play(self, connection: Connection, map_view: MapView | None = None) -> None:
        self._app.push(PlayScene(self._app, connection, map_view))
        view = connection.view()
        if (setup := view.scenario.setup).briefing.strip() and len(view.moments) == 1:
            self._app.show(briefing(setup))
        if connection.notices:
            self._app.show(Message("The autosave was damaged", connection.notices, width=680))

    # The network's libraries take a tenth of a second to import, which play on one machine need not wait for.

    def host(self, connection: LocalConnection, map_view: MapView) -> None:
        from game.app.network.host_dialog import HostDialog

        self._app.show(HostDialog(self._app, connection, map_view))

    def hosted_games(self) -> None:
        from game.app.network.host_dialog import hosted_games_dialog

        self._app.show(hosted_games_dialog(self._app))

    def join(self, invitation: str = "") -> None:
        from game.app.network.join_dialog import JoinDialog

        self._app.show(JoinDialog(self._app, invitation))

    def preview(self, path: Path) -> None:
        self._app.push((ImportScene if is_importable(path) else PreviewScene)(self._app, path))

    def import_map(self, path: Path, then: Callable[[Path], object] | None = None) -> None:
        self._app.push(ImportScene(self._app, path, then))

    def new_scenario(self) -> None:
        self._app.push(NewScenarioScene(self._app))

    def edit(self, path: Path) -> None:
        file = copy_of_bundled(path, scenarios_folder()) if is_bundled(path) else ScenarioFile.open(path)
        self._app.push(EditorScene(self._app, file))

    def go_on(self, party: Party) -> None:
        self._app.push(DestinationScene(self._app, party))

    def demo(self, name: str | Path | None = None, step: int = 0) -> None:
        if name is None:
            self._app.push(ChaptersScene(self._app))
        else:
            self._app.push(DemoScene(self._app, load_demo(locate_demo(name)), step))
