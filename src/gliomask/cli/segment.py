"""`gliomask segment`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from gliomask.cli.options import Channels
from gliomask.cli.terminal import complain, format_rows, import_nibabel_alone, millilitres, progress_bars, say
from gliomask.core.errors import GliomaskError

if TYPE_CHECKING:
    from gliomask.pipeline.cohort import Outcome

Scan = Annotated[str | None, Option(metavar="SCAN", help="This sequence of one case: a file, or a DICOM series.")]


def command(
    inputs: Annotated[
        list[Path] | None,
        Argument(
            metavar="INPUT...", help="A case's folder, a tree of them, a 4D file, a DICOM export or zip, or a CSV."
        ),
    ] = None,
    output: Annotated[Path | None, Option("--output", "-o", metavar="OUT", help="The folder to write to.")] = None,
    t1: Scan = None,
    t1c: Scan = None,
    t2: Scan = None,
    flair: Scan = None,
    case: Annotated[str | None, Option(metavar="NAME", help="Name the one case, or pick one of several.")] = None,
    channels: Channels = None,
    brain_mask: Annotated[Path | None, Option(help="Your own brain mask, in the space of the T1c.")] = None,
    trust_names: Annotated[
        bool, Option("--trust-names", help="Do not check the sequences against the images.")
    ] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Show each scan's role, and print a CSV of the cases.")] = False,
    labels: Annotated[
        str, Option(metavar="NAME", help="The numbering to write: brats2023, brats2021 or decathlon.")
    ] = "brats2023",
    report: Annotated[bool, Option("--report", help="Write an HTML report for each case, and an index.")] = False,
    dicom: Annotated[
        bool, Option("--dicom", help="Write a DICOM SEG and SR. They carry the patient's identity.")
    ] = False,
    slicer: Annotated[bool, Option("--slicer", help="Write a .seg.nrrd for 3D Slicer.")] = False,
    probabilities: Annotated[bool, Option("--probabilities", help="Write each region's probability map.")] = False,
    prepared: Annotated[
        bool, Option("--prepared", help="Write the aligned, stripped images and the transforms.")
    ] = False,
    overwrite: Annotated[
        bool, Option("--overwrite", help="Segment again, and replace even edited label maps.")
    ] = False,
    shard: Annotated[str, Option(metavar="I/N", help="Take every N-th case, for job arrays from 0 or from 1.")] = "1/1",
    model: Annotated[
        str, Option(metavar="NAME_OR_PATH", help="A bundled model, a model's folder, or a run.")
    ] = "default",
    brain_model: Annotated[str, Option(metavar="NAME_OR_PATH", help="The brain extractor.")] = "brain",
    device: Annotated[str, Option(metavar="NAME", help="cpu, cuda or cuda:N.")] = "cpu",
    threads: Annotated[int | None, Option(help="By default, the cores that the process may use.")] = None,
    precision: Annotated[str, Option(metavar="NAME", help="auto (bf16 where the device has it) or f32.")] = "auto",
) -> None:
    """Segment one case or many."""
    named = {key: scan for key, scan in {"t1": t1, "t1c": t1c, "t2": t2, "flair": flair}.items() if scan is not None}
    if named and inputs:
        raise GliomaskError("give either INPUT, or the scans of one case with --t1, --t1c, --t2 and --flair")
    choice: dict[str, Any] = {"channels": channels, "case": case, "brain_mask": brain_mask}
    if dry_run:
        raise typer.Exit(_dry_run(named or inputs or [], choice | {"skip": output}))
    if output is None:
        raise GliomaskError("name the output folder with -o OUT")
    if not (part := re.fullmatch(r"(\d+)/(\d+)", shard)):
        raise GliomaskError(f"--shard takes I/N, such as 3/10, not {shard!r}")

    from gliomask.models.model import StoredModel

    stored = StoredModel(model, device, threads, precision)
    stored.loading()  # It compiles while the rest is imported.
    import_nibabel_alone()
    from gliomask.pipeline.cohort import segment_cohort
    from gliomask.pipeline.segmenter import Segmenter

    segmenter = Segmenter(stored, precision=precision, trust_names=trust_names, brain_model=brain_model)
    choice |= {"report": report, "dicom": dicom, "slicer": slicer, "probabilities": probabilities, "prepared": prepared}
    with progress_bars() as progress:
        outcomes = segment_cohort(
            named or inputs or [],
            output,
            segmenter,
            labels=labels,
            shard=(int(part[1]), int(part[2])),
            overwrite=overwrite,
            progress=progress,
            **choice,
        )
    raise typer.Exit(_show(outcomes, output, dicom))


def _show(outcomes: "list[Outcome]", output: Path, dicom: bool) -> int:
    done = [each for each in outcomes if each.status != "failed"]
    for each in done:
        for warning in each.record["warnings"]:
            say(f"warning: case {each.case}: {warning}")
    if done:
        rows = [[each.case, *map(millilitres, each.record["volumes_ml"].values()), each.status] for each in done]
        typer.echo(format_rows([["case", "whole, ml", "core, ml", "enhancing, ml", "status"], *rows]))
        say(f"Results are in {output}. {done[0].record['notice']}")
    if done and dicom:
        say("The DICOM outputs carry the patient's name and birth date, as their source does.")
    if len(outcomes) > 1 and len(done) < len(outcomes):
        say(f"{len(outcomes) - len(done)} of {len(outcomes)} cases failed; {output / 'cases.csv'} has the reasons.")
    return int(len(done) < len(outcomes))


def _dry_run(inputs: Any, choice: dict[str, Any]) -> int:
    import_nibabel_alone()
    from gliomask.pipeline.dry_run import dry_run, plans_as_csv

    plans = dry_run(inputs, **choice)
    for plan in plans:
        say(
            "\n".join(
                filter(None, [plan.case.name, format_rows(("", role, name, why) for name, role, why in plan.scans())])
            )
        )
        if plan.problem:
            complain(f"case {plan.case.name}: {plan.problem}")
    typer.echo(plans_as_csv(plans), nl=False)
    return int(any(plan.problem for plan in plans))
