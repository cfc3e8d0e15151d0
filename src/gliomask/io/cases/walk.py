"""Going through a tree of folders."""

import os
from collections.abc import Iterator
from pathlib import Path

from gliomask.core.errors import GliomaskError

OUTPUT_MARK = ".gliomask"  # Every folder of results holds a file of this name, so that they are not taken for scans.
_OUTPUT_FOLDERS = frozenset(
    {"original", "prepared", "probabilities", "slicer", "private", "failed", "outdated", "thumbnails", "derivatives"}
    | {"anatomy", "mni", "cohort"}
)
_BIDS_EXTRAS = frozenset({"sourcedata", "func", "dwi", "fmap", "perf", "pet", "mrs", "beh", "eeg", "meg", "ieeg"})


def walk(root: Path, skip: Path | None = None, derivatives: bool = False) -> Iterator[tuple[Path, list[Path]]]:
    """Each folder under `root` with its visible files, in order of name. Links are followed, each folder once.

    Of a BIDS dataset only the anatomy is visited, and with `derivatives` what was derived from it.
    """
    seen = {skip.resolve()} if skip and skip.resolve() != root.resolve() else set()

    def unreadable(error: OSError) -> None:
        raise GliomaskError(f"{error.filename}: cannot be listed ({error.strerror})")

    for name, folders, files in os.walk(root, onerror=unreadable, followlinks=True):
        folder = Path(name)
        if (real := folder.resolve()) in seen:
            folders.clear()
            continue
        seen.add(real)
        unwanted = set(_OUTPUT_FOLDERS if OUTPUT_MARK in files else ())
        if "dataset_description.json" in files or "anat" in folders or folder.name.startswith(("sub-", "ses-")):
            unwanted |= _BIDS_EXTRAS | (set() if derivatives else {"derivatives"})
        folders[:] = sorted(each for each in folders if not each.startswith((".", "__MACOSX")) and each not in unwanted)
        yield folder, [folder / each for each in sorted(files) if not each.startswith(".")]
