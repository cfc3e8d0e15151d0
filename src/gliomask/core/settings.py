"""Frozen dataclasses from the tables of a TOML or JSON file, with every key and value checked."""

import dataclasses
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, get_args, get_origin

from gliomask.core.errors import GliomaskError

T = TypeVar("T")


def parse(kind: type[T], table: object, where: str = "") -> T:
    """Build the dataclass `kind` from a table. An unknown key, a missing one or a wrong type is an error."""
    if not isinstance(table, dict):
        raise GliomaskError(f"{where or 'the file'} must be a table, not {table!r}")
    fields = {field.name: field for field in dataclasses.fields(kind)}  # type: ignore[arg-type]
    prefix = f"{where}." if where else ""
    if unknown := sorted(table.keys() - fields.keys()):
        raise GliomaskError(f"unknown key {prefix}{unknown[0]}; the keys here are {', '.join(fields)}")
    for name, field in fields.items():
        if name not in table and field.default is field.default_factory is dataclasses.MISSING:
            raise GliomaskError(f"the key {prefix}{name} is missing")
    return kind(**{name: _convert(fields[name].type, value, prefix + name) for name, value in table.items()})


def _convert(kind: Any, value: Any, where: str) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind is Any:
        return value
    if origin is UnionType:
        return None if value is None and NoneType in arguments else _convert(arguments[0], value, where)
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        return parse(kind, value, where)
    if origin is Literal or (isinstance(kind, type) and issubclass(kind, Enum)):
        choices = list(arguments or kind)
        matches = [choice for choice in choices if choice.lower() == str(value).lower()]
        if not matches:
            raise GliomaskError(f"{where} is {value!r}; choose from {', '.join(choices)}")
        return matches[0]
    if origin is tuple and isinstance(value, list | tuple):
        if arguments[-1] is not ... and len(value) != len(arguments):
            raise GliomaskError(f"{where} needs {len(arguments)} values, not {value!r}")
        return tuple(_convert(arguments[0], item, where) for item in value)
    if origin is dict and isinstance(value, dict):
        return {
            _convert(arguments[0], key, where): _convert(arguments[1], item, f"{where}.{key}")
            for key, item in value.items()
        }
    if type(value) is kind or (kind is float and type(value) is int):
        return kind(value)
    expected = {int: "a whole number", float: "a number", str: "text", bool: "true or false", tuple: "a list"}
    raise GliomaskError(f"{where} must be {expected.get(origin or kind, 'a table')}, not {value!r}")
