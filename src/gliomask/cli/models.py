"""`gliomask models`."""

from argparse import ArgumentParser, Namespace

from gliomask.cli.terminal import format_rows, show


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="a bundled model, a model's folder or a run")


def run(args: Namespace) -> None:
    """List the bundled models, or print one's card."""
    from gliomask.models.store import bundled_models, find_model

    if name := args.name:
        show((find_model(name) / "card.json").read_text(encoding="utf-8"))
    else:
        cards = bundled_models().items()
        show(format_rows((key, card.task, card.provenance.recipe["description"]) for key, card in cards))
