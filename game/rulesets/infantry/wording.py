"""Numbers and modes as players say them."""

from game.core.lengths import cm
from game.rulesets.infantry.schema import Mode

_RATES = {"full": "full rate of fire", "reduced": "reduced rate of fire", "none": "no shooting"}


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def summary(mode: Mode) -> list[str]:
    """What the mode means for distance, saving throws, shooting and obstacles, in that order."""
    rerolls = {0: "", 1: ", with a re-roll"}.get(
        mode.obstacle_rerolls, f", with {mode.obstacle_rerolls} re-rolls"
    )
    crosses = mode.crosses_obstacles and mode.distance_cm
    return [
        cm(mode.distance_cm) if mode.distance_cm else "no move",
        f"save {mode.save_modifier:+}" if mode.save_modifier else "save unchanged",
        _RATES[mode.shooting],
        f"obstacles on {mode.obstacle_test}+{rerolls}" if crosses else "cannot cross obstacles",
    ]
