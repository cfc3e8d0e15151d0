"""The HTML and SVG templates. Every value is escaped, so that users' text stays text."""

import base64
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from gliomask import __version__
from gliomask.core.record import NOTICE
from gliomask.export.palette import css


def to_base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


_ENVIRONMENT = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "pages"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.filters |= {"base64": to_base64, "css": css}
_ENVIRONMENT.globals |= {"version": __version__, "notice": NOTICE}


def render(template: str, **values: object) -> str:
    return _ENVIRONMENT.get_template(template).render(values)
