"""Typed values from the tables of a TOML or JSON file. msgspec checks them; this words its complaints."""

import re
from collections.abc import Iterable
from enum import EnumType
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

import msgspec

from gliomask.core.errors import GliomaskError

T = TypeVar("T")
_WORDS = {
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
    "null": "left out",
}


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The base of a table in which an unknown key is an error."""


def parse(kind: type[T], table: object) -> T:
    """Build `kind` from plain data. A choice may be in any letter case; an error names the key and its value."""
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError:
        return msgspec.convert(_respelled(kind, table, ""), kind)


def _respelled(kind: Any, value: Any, key: str) -> Any:
    """The value with its choices spelled as `kind` spells them. Descends to the key that is at fault, if one is."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal or isinstance(kind, EnumType):
        return _choice(parts or kind, value, key)
    if origin in (Union, UnionType) and value is not None:
        options = [each for each in parts if each is not NoneType]
        meant = [each for each in options if len(options) == 1 or (_is_table(each) and isinstance(value, dict))]
        value = _respelled(meant[0], value, key) if meant else value
    elif _is_table(kind) and isinstance(value, dict):
        value = _respelled_table(kind, value, f"{key}." if key else "")
    elif origin is dict and isinstance(value, dict):
        names = [_respelled(parts[0], name, key) for name in value]
        value = {
            name: _respelled(parts[1], each, f"{key}.{name}") for name, each in zip(names, value.values(), strict=True)
        }
    elif origin in (tuple, list) and isinstance(value, list | tuple):
        value = [_respelled(parts[0], each, key) for each in value]
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise GliomaskError(_complaint(str(error), value, key or "the file")) from None
    return value


def _is_table(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, msgspec.Struct)


def _respelled_table(kind: Any, table: dict[str, Any], prefix: str) -> dict[str, Any]:
    fields = {field.encode_name: field for field in msgspec.structs.fields(kind)}
    if kind.__struct_config__.forbid_unknown_fields and (unknown := sorted(table.keys() - fields.keys())):
        raise GliomaskError(f"unknown key {prefix}{unknown[0]}; the keys here are {', '.join(fields)}")
    if missing := [name for name, field in fields.items() if field.required and name not in table]:
        raise GliomaskError(f"the key {prefix}{missing[0]} is missing")
    return {name: _respelled(fields[name].type, table[name], prefix + name) for name in table if name in fields}


def _choice(choices: Iterable[Any], value: object, key: str) -> Any:
    spellings = {str(choice).lower(): getattr(choice, "value", choice) for choice in choices}
    if str(value).lower() not in spellings:
        raise GliomaskError(f"{key} is {value!r}; choose from {', '.join(map(str, spellings.values()))}")
    return spellings[str(value).lower()]


def _complaint(message: str, value: object, key: str) -> str:
    """Rewords msgspec's "Expected `int`, got `str`"."""
    if not (match := re.fullmatch(r"Expected `([^`]+)`([^,]*)(, got .*)?", message)):
        return f"{key} is {value!r}: {message}"
    kinds = " or ".join(_WORDS.get(name, name) for name in match[1].split(" | "))
    return f"{key} must be {kinds}{match[2]}, not {value!r}"
