"""Names, counts and chances as they are written for people."""

from collections.abc import Sequence


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves all but the first letter alone."""
    return text[:1].upper() + text[1:]


def title(name: str) -> str:
    """A keyword as a label: `machine_gun_team` is `Machine gun team`."""
    return capitalised(name.replace("_", " "))


def counted(count: int, noun: str) -> str:
    """A number with its noun.

    >>> counted(1, "cell"), counted(1200, "turn")
    ('1 cell', '1,200 turns')
    """
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def possessive(name: str) -> str:
    """A name as an owner.

    >>> print(possessive("Hazel"), possessive("5th Rifles"))
    Hazel's 5th Rifles'
    """
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def percent(chance: float) -> str:
    """A chance as a percentage. Only a certainty is rounded to 0% or 100%."""
    return f"{round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)}%"


def percentages(parts: Sequence[float]) -> list[str]:
    """Shares that add up to 100%.

    >>> percentages([45.5, 45.5, 9]), percentages([0, 0])
    (['46%', '45%', '9%'], ['0%', '0%'])
    """
    exact = [100 * part / (sum(parts) or 1) for part in parts]
    whole = [int(share) for share in exact]
    nearest_next = sorted(range(len(parts)), key=lambda index: whole[index] - exact[index])
    for index in nearest_next[: round(sum(exact)) - sum(whole)]:
        whole[index] += 1
    return [
        f"{share}%" if share or not part else "under 1%" for share, part in zip(whole, parts, strict=True)
    ]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "±0"
