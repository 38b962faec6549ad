"""What the window and the exports share in showing a demo: the framing, the captions and the timing."""

from game.core.events import Roll
from game.core.ground import Board
from game.geometry.plane import Box
from game.session.demo.execution import PlayedStep
from game.session.demo.reading import Demo
from game.view.presenter import AnyPresenter

_LETTERS_A_SECOND = 19


def view_of(demo: Demo, played: PlayedStep, presenter: AnyPresenter, aspect: float) -> Box:
    """The part of the map that a step shows. The ragged rim of a hex map stays out of it if it can."""
    wanted, extent = _subject(demo, played, presenter), demo.scenario.map.extent
    if extent.meets(wanted):
        wanted = Box(*map(max, wanted[:2], extent[:2]), *map(min, wanted[2:], extent[2:]))
    rim = min(presenter.ground.layout.size) / 2 if isinstance(presenter.ground, Board) else 0
    inner = extent.grown(-rim)
    return framed(wanted, aspect, Box.around((wanted[:2], wanted[2:], inner[:2], inner[2:])))


def _subject(demo: Demo, played: PlayedStep, presenter: AnyPresenter) -> Box:
    """What must be in view: what the camera names, or else everywhere that a unit stands in the demo."""
    radius = max(map(presenter.radius, played.state.units))
    if played.camera:
        return Box.around(map(presenter.ground.pixel, played.camera)).grown(1.3 * radius)
    states = [state for other in demo.steps for state in (other.before, other.state)]
    return Box.around(presenter.ground.pixel(unit.at) for state in states for unit in state.units).grown(
        8 * radius
    )


def framed(wanted: Box, aspect: float, extent: Box) -> Box:
    """A view of this shape that holds what is wanted, and as little as it can of what is off the map.

    >>> framed(Box(0, 40, 20, 60), 2, Box(0, 0, 100, 100))
    Box(left=0, top=40.0, right=40, bottom=60.0)
    """
    width = max(wanted.width, wanted.height * aspect, 1)

    def start(middle: float, size: float, low: float, high: float) -> float:
        return (low + high - size) / 2 if size > high - low else min(max(middle - size / 2, low), high - size)

    left = start(wanted.centre[0], width, extent.left, extent.right)
    top = start(wanted.centre[1], width / aspect, extent.top, extent.bottom)
    return Box(left, top, left + width, top + width / aspect)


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
