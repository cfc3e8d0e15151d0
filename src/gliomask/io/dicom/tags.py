"""The values of DICOM tags, read from their bytes.

Scanners and anonymisers break the standard in small ways all the time. pydicom's own conversion would warn of each,
quoting the patient's data, and can only be told not to for the whole process.
"""

from functools import cache
from typing import Any

from pydicom import Dataset
from pydicom.charset import decode_bytes
from pydicom.datadict import dictionary_VR
from pydicom.dataelem import RawDataElement
from pydicom.multival import MultiValue
from pydicom.tag import BaseTag, Tag
from pydicom.valuerep import STR_VR

_ENDS_OF_ESCAPES = set(b"\\^=\r\n\t\f")


def values(dataset: Dataset, keyword: str) -> list[Any]:
    """Strings, numbers or the items of a sequence. Empty if the tag is absent or empty."""
    tag, kind = _entry(keyword)
    if (element := dataset.get_item(tag)) is None:
        return []
    if isinstance(element.value, bytes) and kind in STR_VR:
        parts = [part.strip(" \0") for part in _decoded(element.value, dataset).split("\\")]
        return parts if any(parts) else []
    if isinstance(element, RawDataElement) and kind == "US" and element.length == 2:
        return [int.from_bytes(element.value or b"", "little" if element.is_little_endian else "big")]
    value = dataset[tag].value
    if value is None or value == "":
        return []
    return list(value) if isinstance(value, list | MultiValue) or dataset[tag].VR == "SQ" else [value]


def text(dataset: Dataset, keyword: str) -> str:
    return "\\".join(map(str, values(dataset, keyword)))


@cache
def _entry(keyword: str) -> tuple[BaseTag, str]:
    return Tag(keyword), dictionary_VR(keyword)


def _decoded(raw: bytes, dataset: Dataset) -> str:
    if raw.isascii() and b"\x1b" not in raw:
        return raw.decode()
    encodings = dataset.original_character_set or "latin-1"
    return decode_bytes(raw, [encodings] if isinstance(encodings, str) else encodings, _ENDS_OF_ESCAPES)
