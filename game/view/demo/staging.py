"""What the window and the exports share in showing a demo: the captions, their origins and the timing."""

from game.core.events import Roll
from game.session.demo.execution import PlayedStep
from game.view import palette

ORIGIN_COLOURS = {"published": palette.MUTED, "ruling": palette.COOL, "house": palette.ACCENT}
ORIGIN_MEANINGS = {
    "published": "The published game's own rule.",
    "ruling": "The published text leaves a gap, and this is how Hexside fills it.",
    "house": "Hexside's own rule or number, which is not in the published game.",
}
_LETTERS_A_SECOND = 19


def caption_texts(played: PlayedStep) -> tuple[str, str]:
    """The caption, and under it what the rules said. With no caption, the rules' words take its place."""
    said = played.refusal.text if played.refusal else " ".join(event.text for event in played.events)
    return (played.caption, said) if played.caption else (said, "")


def rolls(played: PlayedStep) -> list[Roll]:
    return [roll for event in played.events for roll in event.rolls]


def dice_label(played: PlayedStep) -> str:
    return "Scripted dice" if played.scripted else "Dice as they fell"


def reading_time(played: PlayedStep) -> float:
    """Seconds for which a step stays on show."""
    caption, said = caption_texts(played)
    return min(1.5 + (len(caption) + len(said) / 3) / _LETTERS_A_SECOND, 20)
