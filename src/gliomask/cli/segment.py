"""`gliomask segment`."""

import re
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gliomask.cli.options import add_channels, add_output
from gliomask.cli.process import import_nibabel_alone, warm_heap
from gliomask.cli.terminal import complain, format_rows, progress_bars, say, show, volume_cells
from gliomask.core.errors import GliomaskError
from gliomask.store.outputs import OPTIONS

if TYPE_CHECKING:
    from gliomask.pipeline.cohort import Outcome

_SEQUENCES = ("t1", "t1c", "t2", "flair")


def add_arguments(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s (INPUT... | --t1 SCAN --t1c SCAN --t2 SCAN --flair SCAN) -o OUT [options]"
    add = parser.add_argument
    add(
        "inputs",
        nargs="*",
        type=Path,
        metavar="INPUT",
        help="a case's folder, a tree of them, a 4D file, a DICOM export or its zip, or a CSV",
    )
    add_output(parser, required=False)
    add_channels(parser)
    add("--case", metavar="NAME", help="name the one case, or pick one of several")
    add("--dry-run", action="store_true", help="show each scan's role, and print a CSV of the cases")
    add("--trust-names", action="store_true", help="do not check the sequences against the images")
    add("--shard", default="1/1", metavar="I/N", help="take every N-th case, for job arrays from 0 or from 1")
    add = parser.add_argument_group("one case from named files or DICOM series").add_argument
    for sequence in _SEQUENCES:
        add(f"--{sequence}", metavar="SCAN")
    add("--brain-mask", metavar="FILE", help="your own mask, in the space of the T1c")
    add = parser.add_argument_group("outputs").add_argument
    add(
        "--labels",
        metavar="NAME",
        help="the numbering: by default the model's own (brats2023), or brats2021 or decathlon",
    )
    for name, text in OPTIONS.items():
        add(f"--{name}", action="store_true", help=text)
    add("--atlas", metavar="FILE", help="measure against your own MNI atlas, labels or a 4D stack; implies --anatomy")
    add("--atlas-names", metavar="FILE", help="its list of names, unless that lies beside it under the same name")
    add("--overwrite", action="store_true", help="segment again, and replace even edited label maps")
    add = parser.add_argument_group("the model").add_argument
    add("--model", default="default", metavar="NAME_OR_PATH", help="a bundled model, a model's folder, or a run")
    add("--brain-model", default="brain", metavar="NAME_OR_PATH", help="the brain extractor")
    add("--anatomy-model", default="anatomy", metavar="NAME_OR_PATH", help="the model that locates")
    add("--device", default="cpu", metavar="NAME", help="cpu (default), cuda or cuda:N")
    add("--threads", type=int, metavar="N", help="by default, the cores that the process may use")
    add("--precision", default="auto", metavar="NAME", help="auto (the fastest), bf16 (never int8) or f32")


def run(args: Namespace) -> int:
    """Segment one case or many."""
    if args.dry_run:
        return show_plans(args)
    arguments = cohort_arguments(args)
    from gliomask.pipeline.cohort import segment_cohort

    with progress_bars() as progress:
        outcomes = segment_cohort(**arguments, progress=progress)
    return _summarise(outcomes, args.output)


def cohort_arguments(args: Namespace) -> dict[str, Any]:
    """Those of `segment_cohort` and of `track`. The model has begun to load."""
    arguments = _choice(args)
    if args.output is None:
        raise GliomaskError("name the output folder with -o OUT")
    if not (shard := re.fullmatch(r"(\d+)/(\d+)", args.shard)):
        raise GliomaskError(f"--shard takes I/N, such as 3/10, not {args.shard!r}")

    warm_heap()
    from gliomask.models.model import StoredModel

    stored = StoredModel(args.model, args.device, args.threads, args.precision)
    stored.loading()  # It compiles while the rest is imported.
    import_nibabel_alone()
    from gliomask.pipeline.segmenter import Segmenter

    segmenter = Segmenter(
        stored, trust_names=args.trust_names, brain_model=args.brain_model, anatomy_model=args.anatomy_model
    )
    arguments |= {
        name: getattr(args, name) for name in (*OPTIONS, "output", "labels", "overwrite", "atlas", "atlas_names")
    }
    return arguments | {"segmenter": segmenter, "shard": (int(shard[1]), int(shard[2]))}


def _choice(args: Namespace) -> dict[str, Any]:
    """What says which cases there are."""
    named = {sequence: scan for sequence in _SEQUENCES if (scan := getattr(args, sequence)) is not None}
    if named and args.inputs:
        raise GliomaskError("give either INPUT, or the scans of one case with --t1, --t1c, --t2 and --flair")
    return {"inputs": named or args.inputs} | {name: getattr(args, name) for name in ("channels", "case", "brain_mask")}


def _summarise(outcomes: "list[Outcome]", output: Path) -> int:
    done = [each for each in outcomes if each.status != "failed"]
    say_notes(done)
    if done:
        names = list(dict.fromkeys(name for each in done for name in each.record["volumes_ml"]))
        rows = [[each.case, *volume_cells(each.record, names), each.status] for each in done]
        show(format_rows([["case", *(f"{name}, ml" for name in names), "status"], *rows]))
        say(f"Results are in {output}. {done[0].record['notice']}")
    if len(outcomes) > 1 and len(done) < len(outcomes):
        say(f"{len(outcomes) - len(done)} of {len(outcomes)} cases failed; {output / 'cases.csv'} has the reasons.")
    return int(len(done) < len(outcomes) or any(each.errors for each in done))


def say_notes(done: "list[Outcome]") -> None:
    for each in done:
        for warning in each.record["warnings"]:
            say(f"warning: case {each.case}: {warning}")
    if any("dicom" in each.record["outputs"] for each in done):
        say("The DICOM outputs carry the patient's name and birth date, as their source does.")


def show_plans(args: Namespace) -> int:
    import_nibabel_alone()
    from gliomask.pipeline.dry_run import dry_run, plans_as_csv

    plans = dry_run(**_choice(args), skip=args.output)
    for plan in plans:
        say(f"{plan.case.name}\n{format_rows(('', role, name, why) for name, role, why in plan.scans())}".rstrip())
        if plan.problem:
            complain(f"case {plan.case.name}: {plan.problem}")
    show(plans_as_csv(plans))
    return int(any(plan.problem for plan in plans))
