"""`gliomask demo`."""

from argparse import ArgumentParser, Namespace

from gliomask.cli.options import add_output
from gliomask.cli.process import import_nibabel_alone
from gliomask.cli.terminal import format_rows, millilitres, say, show


def add_arguments(parser: ArgumentParser) -> None:
    add_output(parser)
    parser.add_argument("--visits", action="store_true", help="also write three visits of the patient to OUT/visits")
    parser.add_argument("--overwrite", action="store_true", help="replace even an edited label map")


def run(args: Namespace) -> None:
    """Segment a synthetic brain, and write its report."""
    import_nibabel_alone()
    from gliomask.pipeline.demo import demo

    output = args.output
    result = demo(output, args.overwrite, args.visits)
    show(format_rows([["region", "ml"], *([name, millilitres(ml)] for name, ml in result.volumes_ml.items())]))
    say(f"This case is synthetic; its scans are in {output / 'input'}. {result.record['notice']}")
    if args.visits:
        say(f"The scans of three visits are in {output / 'visits'}, for gliomask track.")
    say(f"Open {output / (result.typed.case + '.html')} to see the result.")
