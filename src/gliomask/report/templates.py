"""The HTML and SVG templates. Every value is escaped, so that users' text stays text."""

import base64
import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from gliomask import __version__
from gliomask.core.record import NOTICE, state_of
from gliomask.export.palette import css, structure_colours
from gliomask.report.scene import MAX_LESIONS, lengths_text

_HERE = Path(__file__).parent
_IMPORT = re.compile(r'^import [^;]* from "\./([\w.]+)";\n', re.MULTILINE)


def to_base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def script(name: str) -> Markup:
    """A module and those that it imports as one script, since a page that is a single file can import nothing."""
    texts: dict[str, str] = {}

    def add(module: str) -> None:
        if module not in texts:
            text = (_HERE / "scripts" / module).read_text(encoding="utf-8")
            for imported in _IMPORT.findall(text):
                add(imported)
            texts[module] = re.sub(r"^export ", "", _IMPORT.sub("", text), flags=re.MULTILINE)

    add(name)
    return Markup("\n".join(texts.values()))


_ENVIRONMENT = Environment(
    loader=FileSystemLoader(_HERE / "pages"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_ENVIRONMENT.filters |= {"base64": to_base64, "css": css, "lengths": lengths_text, "colours": structure_colours}
_ENVIRONMENT.globals |= {
    "version": __version__,
    "notice": NOTICE,
    "script": script,
    "max_lesions": MAX_LESIONS,
    "state_of": state_of,
}


def render(template: str, **values: object) -> str:
    return _ENVIRONMENT.get_template(template).render(values)
