"""Abbreviations that tell units apart where their names do not fit."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

_BEGINNING_LENGTHS = (7, 6, 5, 4, 3)


@lru_cache(maxsize=8)
def name_forms(names: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    """For each name, the ways to write it, longest first: whole, by a word of its own, and abbreviated.

    >>> name_forms(("Easy Squad", "Lt Quill", "Lt Roth"))[:2]
    (('Easy Squad', 'Easy', 'ES'), ('Lt Quill', 'Quill', 'LQ'))
    """
    uses = Counter(word for name in names for word in name.split())
    # A bare number could be taken for a unit's health.
    own_words = (
        [word for word in name.split() if uses[word] == 1 and word != name and not word.isdecimal()]
        for name in names
    )
    return tuple(
        (name, *words[:1], short)
        for name, words, short in zip(names, own_words, _short_names(names), strict=True)
    )


@lru_cache(maxsize=8)
def name_forms_with_beginnings(names: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    """As `name_forms`, with the beginnings that no other name has before each abbreviation.

    A full stop marks each, so that it is not taken for the whole name.

    >>> name_forms_with_beginnings(("Baker Squad", "Sorrel", "Sorin", "Able Squad"))[:2]
    (('Baker Squad', 'Baker', 'Bake.', 'Bak.', 'BS'), ('Sorrel', 'Sorre.', 'Sorr.', 'So'))
    """
    forms = name_forms(names)
    words = [own[-2] for own in forms]
    uses = Counter(word[:length] for word in words for length in _BEGINNING_LENGTHS if length <= len(word))
    beginnings = ([word[:length] for length in _BEGINNING_LENGTHS if length < len(word)] for word in words)
    return tuple(
        (*own[:-1], *(f"{start}." for start in starts if uses[start] == 1 and start[-1].isalnum()), own[-1])
        for own, starts in zip(forms, beginnings, strict=True)
    )


def _short_names(names: tuple[str, ...]) -> tuple[str, ...]:
    """A few characters for each name, none the same as another's.

    >>> _short_names(("Hazel", "Hawkbit", "Rifle squad 12", "Big Wig", "Fox", "Fox"))
    ('Ha', 'Hw', 'R12', 'BW', 'Fo', 'Fx')
    """
    taken: dict[str, None] = {}
    for name in names:
        taken[next(short for short in _candidates(name) if short not in taken)] = None
    return tuple(taken)


def _candidates(name: str) -> Iterator[str]:
    words = re.findall(r"\d+|[^\d\s_-]+", name) or ["?"]
    initial = words[0][:2] if words[0].isdecimal() else words[0][0].upper()
    if len(words) > 1:
        yield initial + (words[-1][-3:] if words[-1].isdecimal() else words[-1][0].upper())
    yield from (initial + letter for letter in "".join(words)[len(initial) :])
    yield initial
    yield from (f"{initial}{number}" for number in count(2))
