"""The dialog that tells the players what a scenario is about."""

from game.core.schema import Setup
from game.ui.dialog import Message
from game.view.panel import Choice


def briefing(setup: Setup) -> Message:
    paragraphs = [line for line in setup.briefing.splitlines() if line.strip()]
    begin = Choice("To the game", lambda: None, key="enter", icon="play", primary=True)
    return Message(setup.name or "Briefing", paragraphs, [begin], width=560)
