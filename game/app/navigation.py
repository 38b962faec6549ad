"""How one scene opens another without importing it. `router.Router` is the implementation."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, Protocol

from game.app.map_view import MapView
from game.content.importing.source import IMPORTABLE_SUFFIXES
from game.content.party import Party
from game.content.scenario import Scenario
from game.session.autosave import Autosave
from game.session.connection import Connection
from game.session.local import LocalConnection

Opening = Literal["menu", "open", "play", "preview", "demo", "join"]
"""What the command line asks the window to show first."""

MAP_SUFFIXES = (".tmx", ".tmj", ".json")
YAML_SUFFIXES = (".yaml", ".yml")
OPENABLE_SUFFIXES = (".hexside", *YAML_SUFFIXES, *MAP_SUFFIXES, *IMPORTABLE_SUFFIXES)


class Navigator(Protocol):
    """Each method puts a new scene on top of the stack, or raises `BadFile` or `BadCall`.

    Those that read a map or start a game do so in a worker thread, behind an `OpeningScene`.
    """

    def start(self, opening: Opening, target: str | None = None, seed: int | None = None) -> None:
        """Opens the menu, and over it what the command line asked for."""

    def open_file(self, path: Path) -> None:
        """Opens a save, scenario, map, demo or picture in the scene that fits it."""

    def set_up(self, scenario: Scenario, start: Scenario | None = None) -> None:
        """Opens the set-up of a new game. `start` is the scenario with changes that are made already."""

    def open_scenario(self, path: Path) -> None:
        """Opens a scenario's set-up, or the editor if it has no units yet."""

    def begin(
        self,
        title: str,
        connect: Callable[[], LocalConnection],
        map_view: MapView,
        then: Callable[[LocalConnection], object],
    ) -> None:
        """Starts a game in place of its set-up, on the same map view. `then` is called once it is shown."""

    def continue_game(self, autosave: Autosave | None = None) -> None:
        """Opens an autosaved game, or else the latest."""

    def play(self, connection: Connection, map_view: MapView | None = None) -> None:
        """Opens a game that is under way, at once. `map_view` is a view of the same map to reuse."""

    def host(self, connection: LocalConnection, map_view: MapView) -> None:
        """Asks how to host the game that is being played, which then goes on in a scene with guests."""

    def hosted_games(self) -> None:
        """Asks which game to go on hosting."""

    def join(self, invitation: str = "") -> None:
        """Asks for an invitation and a name, and opens the game that they lead to."""

    def preview(self, path: Path, replacing: bool = False) -> None:
        """Opens a map or scenario in the previewer, if `replacing` then in place of the top scene."""

    def import_map(self, path: Path, then: Callable[[Path], object] | None = None) -> None:
        """Opens a picture or a Universal VTT file in the scene that makes a map of it.

        `then` is called with the new scenario file, which is otherwise previewed.
        """

    def new_scenario(self) -> None:
        """Asks for rules and a map, and opens the editor on them."""

    def edit(self, path: Path) -> None:
        """Opens a scenario in the editor, or a copy of it if it is bundled."""

    def go_on(self, party: Party) -> None:
        """Asks where a party goes next."""

    def demo(self, name: str | Path | None = None, step: int = 0, replacing: bool = False) -> None:
        """Opens a bundled demo or a demo file at a step, or the list of chapters if there is no name.

        With `replacing`, the demo takes the place of the top scene.
        """
