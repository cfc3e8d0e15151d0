"""Where models are: bundled with the package, or in the user's folders."""

import os
from pathlib import Path

from gliomask.core.errors import GliomaskError
from gliomask.models.card import Card, Member, read_card

BUNDLED = Path(__file__).parent.parent / "weights"


def bundled_models() -> dict[str, Card]:
    """List the models that come with the package.

    Returns:
        Each model's card by its name.
    """
    return {name: read_card(BUNDLED / name) for name in bundled_names()}


def bundled_names() -> list[str]:
    return sorted(path.parent.name for path in BUNDLED.glob("*/card.json"))


def find_model(model: str | os.PathLike[str]) -> Path:
    """The folder of a bundled model's name, a model's own folder, or a training run."""
    named = [BUNDLED / model] if isinstance(model, str) and model.replace("-", "_").isidentifier() else []
    for folder in (*named, Path(model), Path(model, "model")):
        if (folder / "card.json").is_file():
            return folder
    raise GliomaskError(
        f"{model}: is neither a bundled model ({', '.join(bundled_names())}) nor a folder with a finished model"
    )


def member_files(folder: Path, member: Member) -> tuple[Path, Path]:
    """A member's graph and its weights."""
    return folder / f"{member.name}.onnx", folder / f"{member.name}.safetensors"


def int8_files(folder: Path, member: Member) -> tuple[Path, Path]:
    """The same of its quantised copy, if it has one."""
    return folder / f"{member.name}.int8.xml", folder / f"{member.name}.int8.bin"
