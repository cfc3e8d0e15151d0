"""`gliomask models`."""

from typing import Annotated

import typer

from gliomask.cli.terminal import format_rows


def command(
    name: Annotated[str | None, typer.Argument(help="A bundled model, a model's folder or a run.")] = None,
) -> None:
    """List the bundled models, or print one's card."""
    from gliomask.models.store import bundled_models, find_model

    if name:
        typer.echo((find_model(name) / "card.json").read_text(encoding="utf-8"), nl=False)
    else:
        cards = bundled_models().items()
        typer.echo(format_rows((key, card.task, card.provenance.recipe["description"]) for key, card in cards))
