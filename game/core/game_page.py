"""A rules page that is written from the data of one game."""

from dataclasses import dataclass


@dataclass(frozen=True)
class GamePage:
    """What one game's files say about a mode, an attack or another part of its rules."""

    title: str
    sentences: tuple[str, ...]
    """Each is shown as a paragraph of its own."""
    replaces_rule: bool = False
    """True if the rulebook's general page would be untrue of this game, and so must not be shown with it."""
