"""Numbers, cover and modes in the words that players use."""

from game.core.lengths import cm
from game.movement.table.cover import Cover
from game.rulesets.infantry.schema import Mode

COVER_PHRASES: dict[Cover, str] = {"open": "in the open", "soft": "in soft cover", "hard": "in hard cover"}
_RATES = {"full": "full rate of fire", "reduced": "reduced rate of fire", "none": "no shooting"}


def count(number: int, one: str, many: str = "") -> str:
    """A number with its noun.

    >>> count(1, "test"), count(2, "test"), count(2, "die", "dice")
    ('1 test', '2 tests', '2 dice')
    """
    return f"{number} {one if number == 1 else many or one + 's'}"


def rounded(distance: float) -> int | float:
    """A distance as an event gives it: to one decimal, and as a whole number if it is one."""
    tenths = round(float(distance), 1)
    return int(tenths) if tenths.is_integer() else tenths


def summary(mode: Mode) -> list[str]:
    """What a mode means for distance, saving throws, shooting, obstacles and any rough ground, in order."""
    rerolls = {0: "", 1: ", with a re-roll"}.get(
        mode.obstacle_rerolls, f", with {mode.obstacle_rerolls} re-rolls"
    )
    crosses = mode.crosses_obstacles and mode.distance_cm
    phrases = [
        cm(mode.distance_cm) if mode.distance_cm else "no move",
        f"save {mode.save_modifier:+}" if mode.save_modifier else "save unchanged",
        _RATES[mode.shooting],
        f"obstacles on {mode.obstacle_test}+{rerolls}" if crosses else "cannot cross obstacles",
    ]
    if mode.distance_cm and not mode.enters_rough:
        phrases.append("cannot enter rough ground")
    return phrases
