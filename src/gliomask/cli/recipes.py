"""`gliomask recipes`."""

from argparse import ArgumentParser, Namespace

from gliomask.cli.terminal import format_rows, show


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="a built-in recipe or a TOML file")


def run(args: Namespace) -> None:
    """List the built-in recipes, or print one as TOML to edit."""
    from gliomask.training.recipes.files import built_in_recipes, format_recipe, load_recipe

    if name := args.name:
        show(format_recipe(load_recipe(name)))
    else:
        show(format_rows((key, recipe.description) for key, recipe in built_in_recipes().items()))
