"""Asks where a party goes next: to a scenario, or to a map on which a new one is made."""

from functools import cached_property, partial
from pathlib import Path

from game.app.application import App, Scene
from game.app.cards import CardGrid, PictureCard
from game.app.editor.map_cards import map_cards, page, tabs
from game.app.editor.scene import EditorScene
from game.app.gallery import scenario_picture_card
from game.app.opening import OpeningScene
from game.app.parties import ask_how_to_join
from game.app.waiting import WaitingScene
from game.content.catalogue import bundled_scenarios, scenario_card
from game.content.party import Party
from game.content.scenario import Scenario, load_scenario
from game.content.scenario_edits import with_fields
from game.content.templates import Template, map_name
from game.core.phrases import title
from game.session.collection import own_scenarios, scenarios_folder
from game.session.jobs import ReportingJob
from game.ui.frame import Ui
from game.ui.hit_area import Callback
from game.view.editor.arrival import with_party, with_rules_of
from game.view.panel import Choice


class DestinationScene(Scene):
    title = "Go on to…"

    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app)
        self._party, self._grid = party, CardGrid()
        self._template = Template(party.setup.rules, party.setup.rules)
        self._shows_maps = True

    def draw(self, ui: Ui) -> None:
        names = ", ".join(unit.name or title(unit.id) for unit in self._party.setup.units)
        room = page(self.app, ui, self.title, f"{self._party.name}: {names}")
        choices = [
            Choice(label, partial(self._show, maps), tip, icon=icon, chosen=maps == self._shows_maps)
            for maps, label, icon, tip in (
                (True, "A map", "map", "The editor opens with the party on it, for you to add the rest."),
                (False, "A scenario", "flag", "The party joins it, or takes the place of a side."),
            )
        ]
        tabs(ui, room, choices)
        self._grid.draw(ui, room, self._maps if self._shows_maps else self._scenarios)

    def _show(self, maps: bool) -> None:
        self._shows_maps = maps
        self._grid.scroll_to_top()

    @cached_property
    def _maps(self) -> list[PictureCard]:
        return map_cards(self.app, self._template, self._to_map)

    @cached_property
    def _scenarios(self) -> list[PictureCard]:
        bundled = {path: scenario_card(path) for path in bundled_scenarios().values()}
        return [
            scenario_picture_card(path, card, partial(self._to_scenario, path))
            for path, card in (own_scenarios(self.app.settings.recent) | bundled).items()
            if card.rules == self._party.setup.rules
        ]

    def _to_map(self, map_path: Path, open_doors: tuple[int, ...]) -> None:
        def show(editor: EditorScene) -> None:
            self._leave(partial(self.app.push, editor))

        make = partial(self._editor_on, map_path, open_doors)
        self.app.push(OpeningScene(self.app, map_path.name, make, show, replacing=True))

    def _editor_on(self, map_path: Path, open_doors: tuple[int, ...]) -> EditorScene:
        file, party = self._template.new_file(map_path, scenarios_folder()), self._party
        empty = with_fields(
            with_rules_of(file.opened, party),
            name=f"{party.name}: {map_name(map_path)}",
            sides=party.setup.sides or file.opened.setup.sides,
            obstacles_off=open_doors,
        )
        return EditorScene(self.app, file, with_party(empty, party))

    def _to_scenario(self, path: Path) -> None:
        job = ReportingJob(partial(load_scenario, path), "Opening")
        self.app.push(WaitingScene(self.app, path.name, job, self._join))

    def _join(self, scenario: Scenario) -> None:
        def set_up(joined: Scenario) -> None:
            self._leave(partial(self.app.navigator.set_up, scenario, joined))

        ask_how_to_join(self.app, scenario, self._party, set_up)

    def _leave(self, then: Callback) -> None:
        """Closes the top scene and the game that the party leaves, which stays among the earlier games."""

        def leave_both() -> None:
            self.app.back()
            then()

        self.app.back()
        if self.app.scene.has_game:
            self.app.scene.before_going_on(leave_both)
        else:
            then()
