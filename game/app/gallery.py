"""The menu's scenario cards, with a tab for each group of them and one for the user's own."""

from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from game.app.application import App
from game.app.cards import CardGrid, PictureCard
from game.content.catalogue import GAMES, ScenarioCard, bundled_groups, scenario_card
from game.core.phrases import title
from game.session.collection import is_bundled, own_scenarios
from game.ui import widgets
from game.ui.frame import Ui
from game.ui.hit_area import Callback
from game.ui.rect import Rect
from game.view.panel import Choice

_OWN = "Yours"


def scenario_picture_card(path: Path, card: ScenarioCard, act: Callback) -> PictureCard:
    words = (path.stem,) if path.stem in GAMES and is_bundled(path) else (card.rules, card.phase)
    tag = " · ".join(title(word) for word in words if word)
    return PictureCard(card.name, act, path, description=card.description, tag=tag)


class Gallery:
    def __init__(self, app: App) -> None:
        self._app, self._grid = app, CardGrid()
        self._groups = bundled_groups()
        self._shown = next(iter(self._groups))
        self._card_of = cache(scenario_card)
        self._own: dict[Path, ScenarioCard] | None = None

    def refresh(self) -> None:
        """Has the user's scenarios read again when they are next shown."""
        self._own = None

    def show_own(self) -> None:
        self._show(_OWN)

    def draw(self, ui: Ui, room: Rect) -> None:
        room = room.middle(min(room.width, 1300), room.height)
        header = room.cut_top(34, 12)
        for group in reversed([*self._groups, _OWN]):
            tab = Choice(group, partial(self._show, group), chosen=group == self._shown)
            widgets.button(ui, header.cut_right(ui.width(group) + 36, 6), tab)
        heading = "Choose a scenario"
        ui.text(
            header, heading if ui.width(heading, 20, True) <= header.width else "Scenarios", 20, bold=True
        )
        self._grid.draw(ui, room, self._own_cards() if self._shown == _OWN else self._bundled_cards())

    def _show(self, group: str) -> None:
        self._shown = group
        self._grid.scroll_to_top()

    def _bundled_cards(self) -> list[PictureCard]:
        return [
            scenario_picture_card(path, self._card_of(path), partial(self._app.navigator.open_scenario, path))
            for path in self._groups[self._shown]
        ]

    def _own_cards(self) -> list[PictureCard]:
        navigator = self._app.navigator
        if self._own is None:
            self._own = own_scenarios(self._app.settings.recent)
            self._grid.redraw_pictures()
        cards = [
            replace(
                scenario_picture_card(path, card, partial(navigator.open_scenario, path)),
                button=Choice("Edit", partial(navigator.edit, path), str(path), icon="pen"),
            )
            for path, card in self._own.items()
        ]
        words = "Pick a map and the rules, and place your own units."
        return [
            *cards,
            PictureCard("Make a scenario", navigator.new_scenario, icon="plus", description=words),
        ]
