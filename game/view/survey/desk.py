"""Everything that the designer has set out in the previewer. It outlasts each reload."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from game.content.scenario import Scenario
from game.content.tiled import Layer
from game.core.ground import Board
from game.view.overlay import Item
from game.view.survey import guides
from game.view.survey.analyst import Analyst, survey_for
from game.view.survey.bench import Bench
from game.view.survey.findings import Question
from game.view.survey.tools import Brush, Probe
from game.view.tool import Tool

Tab = Literal["analyse", "terrain", "layers"]


class Desk:
    def __init__(
        self, scenario: Scenario, say: Callable[[str], object], reload: Callable[[], object]
    ) -> None:
        self.bench, self.analyst = Bench(scenario), Analyst()
        self.survey = survey_for(self.bench.look)
        self.probe, self.brush = Probe(self.bench, say), Brush(self.bench, reload)
        self.tab: Tab = "analyse"
        self.coordinates = False
        self._flipped: dict[int, bool] = {}
        """The layers that were switched here, with how each was in Tiled at the time."""

    def load(self, scenario: Scenario) -> None:
        if type(scenario.ground) is not type(self.scenario.ground):
            self.bench.reset()
            self.probe.lens, self.probe.goal, self.probe.adding, self.tab = "plain", None, None, "analyse"
        self.bench.load(scenario)
        self.survey = survey_for(self.bench.look)

    @property
    def scenario(self) -> Scenario:
        return self.bench.scenario

    @property
    def on_board(self) -> bool:
        return isinstance(self.scenario.ground, Board)

    @property
    def tool(self) -> Tool:
        return self.brush if self.tab == "terrain" else self.probe

    @property
    def hidden(self) -> frozenset[int]:
        """A layer that is switched in Tiled follows Tiled again."""
        layers = self.scenario.map.layers
        flipped = {one.id for one in layers if self._flipped.get(one.id) == one.ticked}
        return frozenset({one.id for one in layers if not one.ticked} ^ flipped)

    @property
    def layers(self) -> list[Layer]:
        """As Tiled lists them: the topmost first, and a group before what it holds."""
        held = defaultdict[int | None, list[Layer]](list)
        for layer in self.scenario.map.layers:
            held[layer.group].insert(0, layer)

        def within(group: int | None) -> list[Layer]:
            return [one for layer in held[group] for one in (layer, *within(layer.id))]

        return within(None)

    def flip_layer(self, layer: Layer) -> None:
        if self._flipped.pop(layer.id, None) != layer.ticked:
            self._flipped[layer.id] = layer.ticked

    def flip_coordinates(self) -> None:
        self.coordinates = not self.coordinates

    @property
    def paces(self) -> list[str]:
        return self.survey.paces(self.bench.state, self.probe.piece.id if self.probe.piece else None)

    @property
    def pace(self) -> str | None:
        paces = self.paces
        return next((one for one in (self.probe.pace, "normal", *paces) if one in paces), None)

    def think(self, inches: bool) -> None:
        """Call it each frame: it keeps the findings in step with what is asked."""
        probe, self.bench.look.inches = self.probe, inches
        unit = probe.piece.id if probe.piece and probe.lens not in ("plain", "first") else None
        question = Question(probe.lens, self.bench.state, unit, self.pace, probe.goal)
        self.analyst.ask(
            self.survey, Question("ground", self.bench.state) if self.tab == "terrain" else question
        )

    def items(self, grid: bool) -> list[Item]:
        look, state, halos = self.bench.look, self.bench.state, self.tool.halos()
        return [
            *(guides.grid(look.ground) if grid and self.on_board else ()),
            *(
                guides.coordinates(look.ground) + guides.grid(look.ground) * (not self.on_board)
                if self.coordinates
                else ()
            ),
            *self.analyst.findings.items,
            *look.scenery(state),
            *(replace(token, halo=halos.get(token.id), health=None) for token in look.tokens(state)),
        ]
