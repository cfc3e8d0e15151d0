"""`gliomask compare`."""

from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from gliomask.cli.terminal import import_nibabel_alone


def command(
    scores: Annotated[
        list[Path], Argument(metavar="SCORES...", help="Outputs of evaluate. The first is the baseline.")
    ],
    score: Annotated[list[str] | None, Option(metavar="NAME", help="A column to compare; may be repeated.")] = None,
    form: Annotated[Literal["markdown", "csv"], Option("--format", help="What to print.")] = "markdown",
) -> None:
    """Compare methods on the same cases, with paired tests."""
    import_nibabel_alone()
    from gliomask.pipeline.evaluation import compare

    comparison = compare(scores, score or ())
    typer.echo(comparison.to_csv() if form == "csv" else comparison.to_markdown(), nl=False)
