"""`gliomask train`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from gliomask.cli.options import add_channels, add_labels_to_read, add_output
from gliomask.cli.terminal import needing_torch, progress_bars, say, show

_SHORTCUTS = {
    "seed": "seed",
    "validation": "validation.fraction",
    "folds": "validation.folds",
    "start_from": "network.start_from",
}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("data", nargs="+", type=Path, metavar="DATA", help="labelled cases, in any form that segment takes")
    add_output(parser, "the run's folder, which is then a value for --model")
    add("--healthy", nargs="+", type=Path, metavar="DATA", help="cases without a tumour, as counter-examples")
    add("--recipe", default="default", metavar="NAME_OR_TOML", help="see gliomask recipes")
    add("--set", action="append", default=[], metavar="KEY=VALUE", help="override a key; may be repeated")
    budget = parser.add_mutually_exclusive_group()
    budget.add_argument("--steps", type=int, metavar="N", help="train each network for this many steps")
    budget.add_argument("--minutes", type=float, metavar="N", help="or for this long")
    add("--seed", type=int, metavar="N", help="of the weights, the split and the samples")
    split = parser.add_mutually_exclusive_group()
    split.add_argument("--validation", type=float, metavar="FRACTION", help="hold out this share of the patients")
    split.add_argument("--split", type=Path, metavar="CSV", help="or split by the columns case and split")
    add("--folds", type=int, metavar="K", help="cross-validate first, and calibrate the model on the folds")
    add("--from", dest="start_from", metavar="MODEL", help="fine-tune this model")
    add_labels_to_read(parser)
    add_channels(parser)
    add("--device", default="auto", metavar="NAME", help="auto (default), cpu, cuda or cuda:N")
    add("--overwrite", action="store_true", help="discard the run that is there, and start again")


def run(args: Namespace) -> None:
    """Train a model. The same command resumes a run that was cut off."""
    from gliomask.training.recipes.files import load_recipe, parse_override

    given = dict(map(parse_override, args.set))
    overrides = {key: value for name, key in _SHORTCUTS.items() if (value := getattr(args, name)) is not None}
    if budget := {unit: amount for unit in ("steps", "minutes") if (amount := getattr(args, unit)) is not None}:
        overrides |= dict.fromkeys(
            ["budget", "fusion.budget"] if load_recipe(args.recipe, given).fusion else ["budget"], budget
        )
    recipe = load_recipe(args.recipe, overrides | given)
    with needing_torch():
        from gliomask.training.run import train
    options = {name: getattr(args, name) for name in ("healthy", "split", "labels", "channels", "device", "overwrite")}
    with progress_bars() as progress:
        show(str(train(args.data, args.output, recipe, progress=progress, **options)))
    if option := {"tumour": "--model", "brain": "--brain-model", "anatomy": "--anatomy-model"}.get(recipe.task):
        say(f"Use it with: gliomask segment INPUT -o OUT {option} {args.output}")
