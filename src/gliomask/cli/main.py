"""The `gliomask` command. It is built on argparse, because importing typer would add a tenth to a `segment`."""

import gc
import os
import sys
from argparse import ArgumentParser

from gliomask import __version__
from gliomask.cli import compare, demo, ensemble, evaluate, measure, models, recipes, review, segment, track, train
from gliomask.cli.process import tune_process
from gliomask.cli.terminal import complain, log_to_terminal, say
from gliomask.core.errors import GliomaskError


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        "gliomask",
        description="Find a glioma in brain MRI. For research, not a medical device.",
        epilog="To try it: gliomask demo -o demo",
    )
    parser.add_argument("--version", action="version", version=f"gliomask {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in (demo, segment, track, review, measure, evaluate, compare, train, ensemble, recipes, models):
        name, summary = module.__name__.rpartition(".")[2], module.run.__doc__
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        command.set_defaults(run=module.run)
        module.add_arguments(command)
    return parser


def run(arguments: list[str]) -> int:
    """Run a command, and return its exit status."""
    args = build_parser().parse_args(arguments or ["--help"])
    log_to_terminal()
    try:
        return args.run(args) or 0
    except KeyboardInterrupt:
        say("Stopped. The same command goes on from here.")
        return 130
    except BrokenPipeError:  # The reader has seen enough, as `head` does.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (GliomaskError, OSError) as error:
        if os.environ.get("GLIOMASK_DEBUG"):
            raise
        complain(f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else str(error))
        return 1


def main() -> None:
    tune_process()
    sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    status = run(sys.argv[1:])
    gc.freeze()  # Nothing is gained by collecting on the way out.
    sys.exit(status)
