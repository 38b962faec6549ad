"""Checks the values that are typed in the referee's actions."""

from typing import Any

from pydantic import TypeAdapter, ValidationError

from game.core.problems import BadCall


def validated(model: Any, value: object, what: str) -> Any:
    """The value as a model or an annotated type. Raises `BadCall`, naming the field or else `what`."""
    try:
        return TypeAdapter(model).validate_python(value)
    except ValidationError as error:
        first = error.errors()[0]
        field = next((key for key in first["loc"] if isinstance(key, str)), what)
        raise BadCall(f"{field}: {first['msg'].removeprefix('Value error, ')}") from None
