"""`gliomask ensemble`."""

from typing import Annotated

import typer

from gliomask.cli.options import Output
from gliomask.cli.terminal import needing_torch


def command(
    models: Annotated[list[str], typer.Argument(metavar="MODEL...", help="Bundled models, models' folders or runs.")],
    output: Output,
) -> None:
    """Make one model that averages several."""
    from gliomask.models.store import ensemble

    with needing_torch():
        typer.echo(ensemble(models, output))
