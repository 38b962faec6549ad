"""The tool for setting up a game."""

from dataclasses import replace

from game.core.deployment import why_not_deploy
from game.core.phrases import title
from game.view.referee import RefereeTool
from game.view.tool import Pointer


class SetupTool(RefereeTool):
    """The referee's tool, except that a side's units stay in its deployment zones."""

    drag_verb = "deploy"

    def add_unit(self, kind: str, side: str, pointer: Pointer) -> str | None:
        at = self._presenter.ground.locate(pointer.at)
        newcomer = replace(self.unit_of_type(kind, side), at=at, name=f"A new {title(kind).lower()}")
        if refusal := why_not_deploy(self.client.rules, newcomer):
            self.client.refuse(refusal)
            return None
        return super().add_unit(kind, side, pointer)
