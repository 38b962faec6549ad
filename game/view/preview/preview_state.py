"""Everything that the designer has set out in the previewer. It outlasts each reload."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from game.content.scenario import Scenario
from game.content.tiled import Layer
from game.core.ground import Board
from game.view.overlay import Item
from game.view.preview import guides
from game.view.preview.analysis import AnalysisRequest
from game.view.preview.analysis_runner import AnalysisRunner
from game.view.preview.tools import PlacementTool, TerrainBrush
from game.view.preview.trial_units import TrialUnits
from game.view.ruleset_view import analysis_for
from game.view.tool import Tool

Tab = Literal["analyse", "terrain", "layers"]


class PreviewState:
    def __init__(
        self, scenario: Scenario, say: Callable[[str], object], reload: Callable[[], object]
    ) -> None:
        self.trial_units, self.analysis_runner = TrialUnits(scenario), AnalysisRunner()
        self.survey = analysis_for(self.trial_units.presenter)
        self.probe, self.brush = PlacementTool(self.trial_units, say), TerrainBrush(self.trial_units, reload)
        self.tab: Tab = "analyse"
        self.coordinates = False
        self._flipped: dict[int, bool] = {}
        """The layers that were switched here, with how each was in Tiled at the time."""

    def load(self, scenario: Scenario) -> None:
        if type(scenario.ground) is not type(self.scenario.ground):
            self.trial_units.reset()
            self.probe.lens, self.probe.goal, self.probe.adding, self.tab = "plain", None, None, "analyse"
        self.trial_units.load(scenario)
        self.survey = analysis_for(self.trial_units.presenter)

    @property
    def scenario(self) -> Scenario:
        return self.trial_units.scenario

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
        return self.survey.paces(self.trial_units.state, self.probe.piece.id if self.probe.piece else None)

    @property
    def pace(self) -> str | None:
        paces = self.paces
        return next((one for one in (self.probe.pace, "normal", *paces) if one in paces), None)

    def think(self, inches: bool) -> None:
        """Call it each frame: it keeps the findings in step with what is asked."""
        probe, self.trial_units.presenter.inches = self.probe, inches
        unit = probe.piece.id if probe.piece and probe.lens not in ("plain", "first") else None
        question = AnalysisRequest(probe.lens, self.trial_units.state, unit, self.pace, probe.goal)
        self.analysis_runner.ask(
            self.survey,
            AnalysisRequest("ground", self.trial_units.state) if self.tab == "terrain" else question,
        )

    def items(self, grid: bool) -> list[Item]:
        presenter, state, halos = self.trial_units.presenter, self.trial_units.state, self.tool.halos()
        return [
            *(guides.grid(presenter.ground) if grid and self.on_board else ()),
            *(
                guides.coordinates(presenter.ground) + guides.grid(presenter.ground) * (not self.on_board)
                if self.coordinates
                else ()
            ),
            *self.analysis_runner.findings.items,
            *presenter.scenery(state),
            *(replace(token, halo=halos.get(token.id), health=None) for token in presenter.tokens(state)),
        ]
