"""`gliomask train`."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from gliomask.cli.options import Channels, ReadLabels
from gliomask.cli.terminal import needing_torch, progress_bars, say
from gliomask.core.errors import GliomaskError


def command(
    data: Annotated[list[Path], Argument(metavar="DATA...", help="Labelled cases, in any form that segment takes.")],
    output: Annotated[Path, Option("--output", "-o", metavar="RUN", help="The run's folder: a value for --model.")],
    recipe: Annotated[str, Option(metavar="NAME_OR_TOML", help="See gliomask recipes.")] = "default",
    settings: Annotated[
        list[str] | None, Option("--set", metavar="KEY=VALUE", help="Override a key; may be repeated.")
    ] = None,
    steps: Annotated[int | None, Option(min=1, help="Train each network for this many steps.")] = None,
    minutes: Annotated[float | None, Option(help="Train each network for this long.")] = None,
    seed: Annotated[int | None, Option(help="Of the weights, the split and the samples.")] = None,
    validation: Annotated[float | None, Option(metavar="FRACTION", help="Hold out this share of the patients.")] = None,
    split: Annotated[Path | None, Option(metavar="CSV", help="Or split by the columns case and split.")] = None,
    folds: Annotated[int | None, Option(help="Cross-validate first, and calibrate the model on the folds.")] = None,
    start_from: Annotated[str | None, Option("--from", metavar="MODEL", help="Fine-tune this model.")] = None,
    labels: ReadLabels = None,
    channels: Channels = None,
    device: Annotated[str, Option(metavar="NAME", help="auto, cpu, cuda or cuda:N.")] = "auto",
    overwrite: Annotated[bool, Option("--overwrite", help="Discard the run that is there, and start again.")] = False,
) -> None:
    """Train a model. The same command resumes a run that was cut off."""
    from gliomask.training.recipe_files import load_recipe, parse_override

    if steps is not None and minutes is not None:
        raise GliomaskError("give either --steps or --minutes")
    shortcuts = {
        "seed": seed,
        "validation.fraction": validation,
        "validation.folds": folds,
        "network.start_from": start_from,
    }
    overrides: dict[str, Any] = {key: value for key, value in shortcuts.items() if value is not None}
    given = dict(map(parse_override, settings or []))
    if steps is not None or minutes is not None:
        budgets = ["budget", "fusion.budget"] if load_recipe(recipe, given).fusion else ["budget"]
        overrides |= dict.fromkeys(budgets, {"steps": steps} if steps else {"minutes": minutes})
    chosen = load_recipe(recipe, overrides | given)
    with needing_torch():
        from gliomask.training.run import train
    with progress_bars() as progress:
        model = train(
            data,
            output,
            chosen,
            split=split,
            labels=labels,
            channels=channels,
            device=device,
            overwrite=overwrite,
            progress=progress,
        )
    typer.echo(model)
    if chosen.task != "sequence":
        say(
            "Use it with: gliomask segment INPUT -o OUT "
            f"--{'model' if chosen.task == 'tumour' else 'brain-model'} {output}"
        )
