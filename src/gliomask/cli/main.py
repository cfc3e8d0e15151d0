"""The `gliomask` command."""

import os
import sys
from typing import Annotated

import typer

from gliomask import __version__
from gliomask.cli import compare, demo, ensemble, evaluate, measure, models, recipes, segment, train
from gliomask.cli.terminal import complain, log_to_terminal
from gliomask.core.errors import GliomaskError

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
for module in (demo, segment, measure, evaluate, compare, train, ensemble, recipes, models):
    app.command(module.__name__.rpartition(".")[2])(module.command)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"gliomask {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Find a glioma in brain MRI. For research, not a medical device. Try: gliomask demo -o demo"""
    log_to_terminal()


def main() -> None:
    # Our threads each multiply small matrices, and a BLAS pool would only take their cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        app(prog_name="gliomask")
    except (GliomaskError, OSError) as error:
        if os.environ.get("GLIOMASK_DEBUG"):
            raise
        complain(f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else str(error))
        sys.exit(1)
