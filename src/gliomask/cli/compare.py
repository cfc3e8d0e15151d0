"""`gliomask compare`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from gliomask.cli.process import import_nibabel_alone
from gliomask.cli.terminal import show


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "scores", nargs="+", type=Path, metavar="SCORES", help="from evaluate; the first is the baseline"
    )
    parser.add_argument("--score", action="append", default=[], metavar="NAME", help="a column; may be repeated")
    parser.add_argument("--format", choices=["markdown", "csv"], default="markdown")


def run(args: Namespace) -> None:
    """Compare methods on the same cases, with paired tests."""
    import_nibabel_alone()
    from gliomask.pipeline.evaluation import compare

    comparison = compare(args.scores, args.score)
    show(comparison.to_csv() if args.format == "csv" else comparison.to_markdown())
