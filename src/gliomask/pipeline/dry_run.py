"""What `segment` would do with its inputs, without doing it."""

import os
from dataclasses import dataclass
from pathlib import Path

from gliomask.core.anatomy import Sequence, listing
from gliomask.core.case import Candidate, Case
from gliomask.core.errors import GliomaskError
from gliomask.core.threads import usable_cores
from gliomask.io.cases.discovery import Inputs, gather_cases
from gliomask.io.tables import format_table
from gliomask.prepare.helpers import Helpers
from gliomask.prepare.preparation import Preparer


@dataclass(frozen=True)
class Plan:
    """What `dry_run` finds for one case.

    Attributes:
        case: Its `name`, its `patient`, and its scans as `candidates`.
        chosen: The candidate for each `Sequence`, with its `scan` and the `reason`.
        problem: What stands in its way; empty if nothing does.
    """

    case: Case
    chosen: dict[Sequence, Candidate]
    problem: str = ""

    def scans(self) -> list[tuple[str, str, str]]:
        """List the case's scans, used or not.

        Returns:
            Each one's name, its role and the reason for it.
        """
        used = {candidate.scan: (sequence.label, candidate.reason) for sequence, candidate in self.chosen.items()}
        rows = []
        for candidate in self.case.candidates:
            scan = candidate.scan
            role = f"{listing(candidate.roles, ' or ')}?" if self.problem and candidate.roles else "unused"
            name = scan.name
            if self.case.origin:
                name += f' "{candidate.description}" (#{scan.location.rpartition("#")[2]})'
            rows.append((name, *used.get(scan, (role, candidate.reason))))
        return rows


def dry_run(
    inputs: Inputs,
    *,
    channels: str | None = None,
    case: str | None = None,
    brain_mask: str | os.PathLike[str] | None = None,
    skip: Path | None = None,
) -> list[Plan]:
    """Find the cases and give each scan its role. Only scans whose names leave a doubt are read.

    Args:
        inputs: A path or several, as `gliomask segment` takes them, or a mapping of one case's scans by sequence.
        channels: The order of the sequences in a 4D file, such as `flair,t1,t1c,t2`.
        case: A name for the one case, or the one to pick among several.
        brain_mask: Your own mask for the one case, in the space of its reference scan.
        skip: A folder not to search, such as the output folder.

    Returns:
        A `Plan` for each case. What is wrong with one case is in its plan.

    Raises:
        GliomaskError: An input is missing or unreadable, or holds no case.
    """
    preparer, plans = Preparer(1.0, Helpers(), usable_cores()), []
    for found in gather_cases(inputs, channels, case, brain_mask, skip):
        try:
            plans.append(Plan(found, preparer.roles(found)))
        except GliomaskError as error:
            named = {role: [each for each in found.candidates if each.roles == {role}] for role in Sequence}
            settled = {role: each[0] for role, each in named.items() if len(each) == 1 and not found.problem}
            plans.append(Plan(found, settled, str(error)))
    return plans


def plans_as_csv(plans: list[Plan]) -> str:
    """A table of cases that `segment` accepts. A cell that needs a choice holds `?` and the candidates."""
    rows = []
    for plan in plans:
        row = {"case": plan.case.name, "brain_mask": plan.case.brain_mask.location if plan.case.brain_mask else ""}
        for role in Sequence:
            options = [
                each.scan.location
                for each in plan.case.candidates
                if role in each.roles and plan.problem and each.scan.location
            ]
            if role in plan.chosen:
                row[role] = plan.chosen[role].scan.location
            elif options:
                row[role] = "? " + " or ".join(options)
        rows.append(row)
    masked = any(row["brain_mask"] for row in rows)
    return format_table(["case", *Sequence, *["brain_mask"] * masked], rows)
