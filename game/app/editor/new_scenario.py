"""The first step of a new scenario: the rules and the map."""

from functools import cache, partial
from pathlib import Path

from game.app.application import App, Scene
from game.app.cards import CardGrid, PictureCard
from game.app.editor.map_cards import map_cards, page, tabs
from game.app.editor.scene import EditorScene
from game.app.opening import OpeningScene
from game.content.scenario_edits import with_fields
from game.content.templates import Template, templates
from game.core.phrases import title
from game.session.collection import scenarios_folder
from game.ui.frame import Ui
from game.view.panel import Choice


class NewScenarioScene(Scene):
    title = "New scenario"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._templates, self._grid = templates(), CardGrid()
        self._chosen = self._templates[0]
        self._cards = cache(self._cards_for)

    def draw(self, ui: Ui) -> None:
        room = page(self.app, ui, self.title, "Choose the rules, and then a map.")
        choices = [
            Choice(title(it.name), partial(self._choose, it), it.description, chosen=it is self._chosen)
            for it in self._templates
        ]
        tabs(ui, room, choices)
        self._grid.draw(ui, room, self._cards(self._chosen))

    def _choose(self, template: Template) -> None:
        self._chosen = template
        self._grid.scroll_to_top()

    def _cards_for(self, template: Template) -> list[PictureCard]:
        return map_cards(self.app, template, self._start)

    def _start(self, map_path: Path, open_doors: tuple[int, ...]) -> None:
        template = chosen = self._chosen

        def make() -> EditorScene:
            nonlocal template
            if not chosen.fits(map_path):
                template = next(other for other in self._templates if other.on_table != chosen.on_table)
            file = template.new_file(map_path, scenarios_folder())
            return EditorScene(self.app, file, with_fields(file.opened, obstacles_off=open_doors))

        def tell_of_rules(editor: EditorScene) -> None:
            if template is not chosen:
                self.app.notify(f"That map needs other rules, so this scenario has the {template.name} rules")

        self.app.push(OpeningScene(self.app, map_path.name, make, tell_of_rules, replacing=True))
