from typing import TypeVar

Kind = TypeVar("Kind")


def expect(value: object, kind: type[Kind], what: str) -> Kind:
    if not isinstance(value, kind):
        raise TypeError(f"{what} must be a {kind.__name__}, not {type(value).__name__}")
    return value
