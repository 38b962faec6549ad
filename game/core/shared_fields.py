"""Carries the fields that every rule set's units have between a scenario and a game."""

from dataclasses import replace

from game.core.schema import Placement
from game.core.state import Piece


def onto_piece(piece: Piece, unit: Placement) -> Piece:
    """A piece that a rule set has enlisted, with the fields that rule sets leave alone."""
    return replace(
        piece,
        hidden=unit.hidden,
        group=unit.group,
        conditions=unit.conditions,
        referee_note=unit.note,
        arrives=unit.arrives,
    )


def onto_placement(unit: Placement, piece: Piece, in_round: int) -> Placement:
    """A rule set's placement with those fields, for a scenario whose first round is the game's `in_round`."""
    arrives = max(piece.arrives - in_round + 1, 1) if piece.arrives else None
    shared = {"hidden": piece.hidden, "conditions": piece.conditions, "note": piece.referee_note}
    return unit.model_copy(update=shared | {"arrives": arrives, "group": piece.group})
