"""Puts a line that holds Arabic or Hebrew into the order in which it is drawn, from left to right."""

import re
import unicodedata

from bidi import get_display
from bidi.mirror import MIRRORED

_FIRST, _SECOND = "\U000e01ee", "\U000e01ef"
"""Two invisible marks that take the direction of the character before them."""


def visual_order(text: str) -> str:
    """The characters from left to right, by Unicode's bidirectional algorithm, with brackets mirrored.

    >>> visual_order("אב (12)") == "(12) " + "אב"[::-1]
    True
    """
    if not any(map(_is_right_to_left, text)):
        return text
    # python-bidi reorders, but neither mirrors nor says which characters it reversed. So each bracket
    # is followed by two marks: where they come out reversed, the bracket is in right-to-left text.
    marked = "".join(letter + _FIRST + _SECOND if letter in MIRRORED else letter for letter in text)
    shown = str(get_display(marked, base_dir="R" if reads_right_to_left(text) else "L"))
    shown = re.sub(f"{_SECOND}{_FIRST}(.)", lambda found: MIRRORED.get(found[1], found[1]), shown)
    return shown.replace(_FIRST + _SECOND, "")


def reads_right_to_left(text: str) -> bool:
    """Whether nearly all the words outside brackets are Arabic or Hebrew.

    The usual test, the first letter's direction, would reverse an English sentence that starts with a name.
    """
    words = re.findall(r"[^\W\d_]\S*", re.sub(r"\(.*?\)|\[.*?\]", " ", text))
    return sum(_is_right_to_left(word[0]) for word in words) > 0.75 * len(words)


def _is_right_to_left(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL")
