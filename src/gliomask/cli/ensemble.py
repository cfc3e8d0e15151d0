"""`gliomask ensemble`."""

from argparse import ArgumentParser, Namespace

from gliomask.cli.options import add_output
from gliomask.cli.terminal import needing_torch, show


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("models", nargs="+", metavar="MODEL", help="bundled models, models' folders or runs")
    add_output(parser, "the new model's folder")


def run(args: Namespace) -> None:
    """Make one model that averages several."""
    from gliomask.models.ensembles import ensemble

    with needing_torch():
        show(str(ensemble(args.models, args.output)))
