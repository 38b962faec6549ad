"""The dialogs that give the rules in words. A refusal, a log line or the help opens them."""

from collections.abc import Sequence
from functools import partial

from game.app.application import App
from game.content.rulebook import Rule, rulebook
from game.core.game_page import GamePage
from game.core.phrases import title
from game.core.ruleset import AnyRules
from game.rulesets import REGISTRY
from game.session.demo.catalogue import demo_of
from game.ui.dialog import Dialog, Menu
from game.ui.frame import SMALL, Ui
from game.ui.rect import Rect
from game.view import palette
from game.view.client import GameClient
from game.view.demo.staging import ORIGIN_COLOURS
from game.view.panel import Choice

_THIS_GAME = "This game"
_ORIGINS = {origin.title(): colour for origin, colour in ORIGIN_COLOURS.items()} | {_THIS_GAME: palette.GOOD}


def show_rule(
    app: App, client: GameClient, rule_id: str, unit_id: str | None = None, mode: str | None = None
) -> None:
    """Opens a rule's page, headed by what the game in hand says of it for a unit, or else the one to act."""
    state, acting = client.state, client.view.to_act
    present = any(unit.id == unit_id for unit in state.units)
    page = client.rules.game_page(rule_id, state, unit_id if present else next(iter(acting), None), mode)
    if page or rule_id in rulebook():
        app.show(RulePage(app, client.rules, rule_id, page))


def show_contents(app: App, rules: AnyRules | None = None) -> None:
    """Lists the rules. With a game in hand, its own pages come first and other rule sets' are left out."""
    others = set(REGISTRY) - {rules.name} if rules else set()

    def show(rule_id: str, page: GamePage | None) -> None:
        app.show(RulePage(app, rules, rule_id, page))

    own = [
        Choice(page.title, partial(show, "", page), value=_THIS_GAME)
        for page in (rules.game_pages() if rules else ())
    ]
    general = [
        Choice(rule.title, partial(show, rule_id, None), value=_section(rule_id))
        for rule_id, rule in rulebook().items()
        if rule_id.partition(".")[0] not in others
    ]
    app.show(Menu("The rules", [*own, *general], width=460))


def _section(rule_id: str) -> str:
    """The name of a rule's rule set, or of the part that they share."""
    return title(rule_id.partition(".")[0])


class RulePage(Dialog):
    """A rule from the rulebook, a page of the game in hand, or that page followed by the rule."""

    width = 580

    def __init__(self, app: App, rules: AnyRules | None, rule_id: str, page: GamePage | None) -> None:
        self._rule: Rule | None = None if page and page.replaces_rule else rulebook().get(rule_id)
        super().__init__(page.title if page else self._rule.title if self._rule else rule_id)
        self._app, self._rules, self._id, self._page = app, rules, rule_id, page

    def body(self, ui: Ui, column: Rect) -> None:
        for index, sentence in enumerate(self._page.sentences if self._page else ()):
            _statement(ui, column, "" if index else _THIS_GAME, sentence, 5)
        if self._page and self._rule:
            column.cut_top(10)
            ui.text(column.cut_top(22, 6), self._rule.title, 15, bold=True)
        for statement in self._rule.statements if self._rule else ():
            _statement(ui, column, statement.origin.title(), statement.text, 10)
        ui.text(column.cut_top(18), self._id, SMALL, palette.FAINT)

    def buttons(self) -> Sequence[Choice]:
        contents = Choice("All rules", partial(show_contents, self._app, self._rules), icon="book")
        choices = [self.closing(contents)]
        if self._rule:
            choices.append(
                Choice("Watch it", self._watch, "A short demo of this rule, and then back here.", "d", "play")
            )
        return [*choices, Choice("Close", self.close, key="enter", primary=True)]

    def _watch(self) -> None:
        if found := demo_of(self._id):
            self._app.navigator.demo(*found)
        else:
            self._app.notify("No demo shows this rule")


def _statement(ui: Ui, column: Rect, origin: str, text: str, gap: float) -> None:
    """Draws a paragraph, with a tag beside it that says where it comes from."""
    if origin:
        colour, tag = _ORIGINS[origin], Rect(column.x, column.y, 76, 20)
        ui.box(tag, colour, 10, 0.14, colour)
        ui.text(tag, origin, 11, colour, True, "centre")
    words = Rect(column.x + 88, column.y, column.width - 88, 0)
    ui.paragraph(words, text)
    column.cut_top(words.y - column.y, gap)
