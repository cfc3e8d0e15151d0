"""highdicom, which reads and writes DICOM SEG. From Python 3.14 it is not installed with gliomask."""

from gliomask.core.errors import GliomaskError

try:
    import highdicom as hd
except ModuleNotFoundError as error:
    raise GliomaskError(
        "a DICOM SEG needs highdicom; add it with: pip install --no-deps highdicom packaging typing-extensions"
    ) from error

__all__ = ["hd"]
