"""`gliomask review`."""

import signal
from argparse import ArgumentParser, Namespace
from pathlib import Path

from gliomask.cli.process import import_nibabel_alone
from gliomask.cli.terminal import say, show


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("output", type=Path, metavar="OUT", help="a folder that segment wrote")
    parser.add_argument("--port", type=int, default=0, metavar="N", help="by default, any free one")
    parser.add_argument("--no-browser", action="store_true", help="only print the link")


def run(args: Namespace) -> None:
    """Go through a folder's cases in the browser: accept, correct or reject each."""
    import_nibabel_alone()
    from gliomask.reviewing.server import review

    def announce(link: str) -> None:
        show(link)
        say("Open this link to review. Every stroke is saved as you make it; Ctrl+C stops the server.")

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Reports and exports still get to follow.
    review(args.output, args.port, not args.no_browser, announce)
