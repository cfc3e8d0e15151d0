"""`gliomask recipes`."""

from typing import Annotated

import typer

from gliomask.cli.terminal import format_rows


def command(name: Annotated[str | None, typer.Argument(help="A built-in recipe or a TOML file.")] = None) -> None:
    """List the built-in recipes, or print one as TOML to edit."""
    from gliomask.training.recipe_files import built_in_recipes, format_recipe, load_recipe

    if name:
        typer.echo(format_recipe(load_recipe(name)), nl=False)
    else:
        typer.echo(format_rows((key, recipe.description) for key, recipe in built_in_recipes().items()))
