"""Frozen dataclasses that are quick to define.

`@dataclass(frozen=True)` compiles six methods for each class, which came to a tenth of a launch. This
compiles only `__init__`, and leaves it to mypy to refuse assignments.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform, overload

T = TypeVar("T")


@overload
def frozen(cls: type[T], /) -> type[T]: ...


@overload
def frozen(*, eq: bool = True, kw_only: bool = False) -> Callable[[type[T]], type[T]]: ...


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: Any = None, /, *, eq: bool = True, kw_only: bool = False) -> Any:
    """With `eq=False`, a value is equal only to itself.

    >>> @frozen
    ... class Step:
    ...     letter: str
    ...     cost: int = 1
    >>> {Step("F"), Step("F", 1)}
    {Step(letter='F', cost=1)}
    """
    if cls is None:
        return partial(frozen, eq=eq, kw_only=kw_only)
    cls.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` would work one out from the signature.
    dataclass(cls, repr=False, eq=False, kw_only=kw_only)
    cls.__repr__ = _repr
    if eq:
        key = _key([one.name for one in fields(cls) if one.compare])
        cls.__eq__ = lambda self, other: type(other) is type(self) and key(self) == key(other)
        cls.__hash__ = lambda self: hash(key(self))
    return cls


def _key(names: list[str]) -> Callable[[object], object]:
    return attrgetter(*names) if names else lambda _: ()


def _repr(self: Any) -> str:
    shown = (f"{one.name}={getattr(self, one.name)!r}" for one in fields(self) if one.repr)
    return f"{type(self).__name__}({', '.join(shown)})"
