"""Lengths on a table, which are held in centimetres."""


def cm(distance: float, apart_from: float | None = None) -> str:
    """A distance as text, in the one form that the window converts to inches.

    It gets as many decimals as it takes to look longer than `apart_from`.

    >>> cm(12.46), cm(10.0), cm(10.03, apart_from=10)
    ('12.5 cm', '10 cm', '10.03 cm')
    """
    digits = 1
    while apart_from is not None and digits < 4 and round(distance, digits) <= apart_from:
        digits += 1
    return f"{round(distance, digits):.10g} cm"
