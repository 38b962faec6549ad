"""Opens scenes. No scene imports this module, so it can import them all."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar, cast

from game.app.application import App, Scene
from game.app.briefing import briefing
from game.app.demos.chapters import ChaptersScene
from game.app.demos.player import DemoScene
from game.app.editor.destination import DestinationScene
from game.app.editor.new_scenario import NewScenarioScene
from game.app.editor.scene import EditorScene
from game.app.importing.scene import ImportScene
from game.app.interlude import Interlude
from game.app.map_view import MapView
from game.app.menu import MenuScene
from game.app.navigation import Navigator, Opening
from game.app.opening import OpeningScene
from game.app.play import PlayScene
from game.app.preview.scene import PreviewScene
from game.app.setup import SetupScene
from game.app.waiting import WaitingScene
from game.content.importing.source import is_importable
from game.content.party import Party, read_party
from game.content.scenario import Scenario, load_scenario
from game.content.scenario_file import ScenarioFile
from game.content.templates import copy_of_bundled
from game.core import progress
from game.core.problems import BadCall, BadFile
from game.session.autosave import Autosave
from game.session.collection import is_bundled, scenarios_folder
from game.session.connection import Connection
from game.session.demo.catalogue import locate_demo
from game.session.demo.reading import load_demo
from game.session.local import LocalConnection, host_autosave, host_file, playable_scenario
from game.session.opening import kind_of
from game.ui.dialog import Message

S = TypeVar("S", bound=Scene)


class Router(Navigator):
    def __init__(self, app: App) -> None:
        self._app = app

    def start(self, opening: Opening, target: str | None = None, seed: int | None = None) -> None:
        self._app.push(MenuScene(self._app))
        path = Path(target) if target else None
        if opening == "demo":
            self.demo(target)
            self._report_on_command_line()
        elif opening == "join":
            self.join(target or "")
        elif path and opening in ("open", "preview") and path.exists() and is_importable(path):
            self.import_map(path)
        elif path:
            self._start_with(path, opening, seed)
            self._report_on_command_line()

    def _report_on_command_line(self) -> None:
        if isinstance(self._app.scene, OpeningScene):
            self._app.scene.start_program()

    def _start_with(self, path: Path, opening: Opening, seed: int | None) -> None:
        app = self._app
        if opening == "preview":
            self.preview(path)
        elif opening == "open" and path.exists():
            self.open_file(path)
        else:
            self._open(path.name, lambda: PlayScene(app, host_file(path, seed)), self._greet)

    def _open(
        self,
        title: str,
        make: Callable[[], S],
        then: Callable[[S], object] = lambda scene: None,
        replacing: bool = False,
    ) -> None:
        if isinstance(self._app.scene, WaitingScene):  # A file was dropped while another was opening.
            self._app.scene.cancel()
        self._app.push(OpeningScene(self._app, title, make, then, replacing))

    def open_file(self, path: Path) -> None:
        def opened(scene: Scene) -> None:
            self._remember(path, scene)
            if isinstance(scene, PlayScene):
                self._greet(scene)

        self._open(path.name, partial(self._scene_for, path), opened)

    def _scene_for(self, path: Path) -> Scene:
        app = self._app
        if is_importable(path):
            return ImportScene(app, path)
        match kind_of(path):
            case "map":
                return PreviewScene(app, path)
            case "demo":
                return DemoScene(app, load_demo(path), 0)
            case "save":
                return PlayScene(app, host_file(path))
            case "party":
                return DestinationScene(app, read_party(path))
            case "scenario":
                return SetupScene(app, playable_scenario(path))
        raise BadFile.at(path, "this holds unit types; list it under `types:` in a scenario and open that")

    def _remember(self, path: Path, scene: Scene) -> None:
        """Lists a file among the recent ones. A picture is left out, as the map made of it will be there."""
        if not isinstance(scene, ImportScene):
            self._app.settings.remember(path)

    def open_scenario(self, path: Path) -> None:
        def make() -> Scene:
            scenario = load_scenario(path)
            return SetupScene(self._app, scenario) if scenario.setup.units else self._editor(path)

        self._open(path.name, make)

    def set_up(self, scenario: Scenario, start: Scenario | None = None) -> None:
        self._open(scenario.setup.name, partial(SetupScene, self._app, scenario, start))

    def begin(
        self,
        title: str,
        connect: Callable[[], LocalConnection],
        map_view: MapView,
        then: Callable[[LocalConnection], object],
    ) -> None:
        def begun(scene: PlayScene) -> None:
            connection = cast(LocalConnection, scene.client.connection)
            if isinstance(below := self._app.scenes[-2], Interlude):
                below.end(connection, map_view)
            else:
                self._greet(scene)
                then(connection)

        def make() -> PlayScene:
            with progress.stage("Starting the game", 0, 1):
                return PlayScene(self._app, connect(), map_view)

        self._open(title, make, begun, replacing=True)

    def continue_game(self, autosave: Autosave | None = None) -> None:
        def make() -> PlayScene:
            if connection := host_autosave(autosave):
                return PlayScene(self._app, connection)
            raise BadCall("No autosave could be opened.")

        self._open(autosave.name if autosave else "The last game", make, self._greet)

    def play(self, connection: Connection, map_view: MapView | None = None) -> None:
        self._app.push(scene := PlayScene(self._app, connection, map_view))
        self._greet(scene)

    def _greet(self, scene: PlayScene) -> None:
        """Shows a new game's briefing, and what was lost of a damaged autosave."""
        view, notices = scene.client.view, scene.client.connection.notices
        if (setup := view.scenario.setup).briefing.strip() and len(view.moments) == 1:
            self._app.show(briefing(setup))
        if notices:
            self._app.show(Message("The autosave was damaged", notices, width=680))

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

    def preview(self, path: Path, replacing: bool = False) -> None:
        def make() -> Scene:
            return ImportScene(self._app, path) if is_importable(path) else PreviewScene(self._app, path)

        self._open(path.name, make, partial(self._remember, path), replacing)

    def import_map(self, path: Path, then: Callable[[Path], object] | None = None) -> None:
        self._open(path.name, partial(ImportScene, self._app, path, then))

    def new_scenario(self) -> None:
        self._app.push(NewScenarioScene(self._app))

    def edit(self, path: Path) -> None:
        self._open(path.name, partial(self._editor, path))

    def _editor(self, path: Path) -> EditorScene:
        file = copy_of_bundled(path, scenarios_folder()) if is_bundled(path) else ScenarioFile.open(path)
        return EditorScene(self._app, file)

    def go_on(self, party: Party) -> None:
        self._app.push(DestinationScene(self._app, party))

    def demo(self, name: str | Path | None = None, step: int = 0, replacing: bool = False) -> None:
        if name is None:
            self._app.push(ChaptersScene(self._app))
        else:
            path = locate_demo(name)
            self._open(path.name, lambda: DemoScene(self._app, load_demo(path), step), replacing=replacing)
