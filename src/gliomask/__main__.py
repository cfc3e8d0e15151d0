"""`python -m gliomask`, which is also how `torchrun` starts a training run."""

from gliomask.cli.main import main

main()
