"""The image files of one folder, each with what its name and its sidecar say."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from gliomask.core.anatomy import Sequence
from gliomask.core.grouping import grouped
from gliomask.io.cases.releases import NNUNET_NAME, release_channels
from gliomask.io.images.scans import FileScan, image_stem
from gliomask.io.roles.evidence import Evidence
from gliomask.io.roles.judge import roles_of
from gliomask.io.roles.names import Reading, read_file_name, usual_name
from gliomask.io.roles.sidecars import Sidecar
from gliomask.io.roles.variants import names_technique, protocol_at_end
from gliomask.io.roles.words import ANY, T1_KINDS, Roles, roles_in_description

Channels = tuple[Sequence, ...] | None
CONVERTED = re.compile(r"_(?P<time>\d{14}|\d{8}_?\d{6}|0)_(?P<number>\d+)[a-z]?(?:_|$)")  # dcm2niix's default name.


@dataclass(frozen=True, eq=False)
class ImageFile:
    """`name` is the file's own or, where its folder tells more, that folder's.

    It has `siblings` where other sequences stand under its stem, as in a release.
    """

    path: Path
    name: str
    reading: Reading
    siblings: bool = False

    @cached_property
    def sidecar(self) -> Sidecar:
        return Sidecar.of(self.path)

    @cached_property
    def evidence(self) -> Evidence:
        reading = self.reading
        evidence = Evidence(T1_KINDS if reading.bare else reading.roles, "name", reading.words, reading.bare)
        # The last word of a scanner's `T1 FLAIR` or `GD T1` is not the whole truth.
        described = roles_in_description(protocol_at_end(self.name)) if reading.sure and not self.siblings else ANY
        if described and not described >= reading.roles:
            evidence = Evidence(described | reading.roles, "name", self.name)
        evidence = self.sidecar.added_to(evidence, reading.sure)
        from_scanner = evidence.has_agent is not None or CONVERTED.search(self.name) or names_technique(self.name)
        return replace(evidence, grid=FileScan(self.path).grid) if from_scanner else evidence

    @cached_property
    def roles(self) -> Roles:
        """What it can be, whatever lies beside it."""
        roles = roles_of(self.evidence)[0]
        return self.reading.roles if self.evidence.plain_by_default and roles == T1_KINDS else roles

    @property
    def tells_sequence(self) -> bool:
        return 0 < len(self.roles) < 3


def image_files(names: Mapping[Path, str], channels: Channels) -> list[ImageFile]:
    files = [ImageFile(path, usual_name(name), _read(path, name, channels)) for path, name in names.items()]
    sure = grouped((file for file in files if file.reading.sure), lambda file: file.reading.stem.lower())
    shared = {stem for stem, own in sure.items() if len({file.reading.roles for file in own}) > 1}
    return [replace(file, siblings=file.reading.sure and file.reading.stem.lower() in shared) for file in files]


def _read(path: Path, name: str, channels: Channels) -> Reading:
    """A name that says nothing may be numbered as in nnU-Net."""
    reading = read_file_name(name)
    numbered = NNUNET_NAME.fullmatch(name)
    if reading.sure or reading.kind == "labels" or not numbered or name != image_stem(path):
        return reading
    first = path.with_name(path.name.replace(numbered[0], f"{numbered[1]}_0000"))
    if not (path.parent.name.startswith("images") or first.exists()):
        return reading
    order = channels or release_channels(path) or ()
    return Reading("scan", frozenset(order[int(numbered[2]) :][:1]), numbered[1], numbered[1], sure=True)
