"""Print docs/api.md, from the docstrings of the public names and of the classes that they return.

A method is public if its docstring has a section such as `Args:`, and a property if it has a docstring.
"""

import ast
import inspect
import re
import sys
import textwrap
from functools import cached_property

import gliomask
from gliomask.follow_up.tracking import Tracking
from gliomask.pipeline.cohort import Outcome
from gliomask.pipeline.dry_run import Plan
from gliomask.pipeline.evaluation import Evaluation
from gliomask.scoring.comparison import Comparison

RETURNED = (Comparison, Evaluation, Outcome, Plan, Tracking)
HEAD = """# API reference

[Python](python.md) has examples. `scripts/api_reference.py` makes this page from the docstrings.

A path is a `str` or an `os.PathLike`. A `progress` function is called with what is being done, how much of it is \
done, the total, and a remark. An `OSError`, such as a full disk, passes through as it is.
"""


def sections(thing):
    """A docstring's text under "", and what stands under each of its headings."""
    text, *rest = re.split(r"^(Args|Attributes|Returns|Raises):\n", inspect.cleandoc(thing.__doc__), flags=re.MULTILINE)
    return {"": text.strip()} | {name: textwrap.dedent(body) for name, body in zip(rest[::2], rest[1::2], strict=True)}


def entries(body):
    """The lines `name: text` of a section, each of which may go on, indented."""
    return dict(" ".join(each.split()).split(": ", 1) for each in re.split(r"\n(?=\S)", body.strip()) if each)


def signature(name, function):
    """Its parameters' names, and the call as the source spells it."""
    node = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    node.args.args = [each for each in node.args.args if each.arg != "self"]
    names = [each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)]
    for each in ast.walk(node.args):
        if isinstance(each, ast.arg):
            each.annotation = None
    return names, f"{name}({ast.unparse(node.args)})", ast.unparse(node.returns) != "None"


def table(heading, rows):
    lines = [f"| `{name}` | {text} |" for name, text in rows.items()]
    return ["\n".join([f"| {heading} | Meaning |", "|---|---|", *lines])] if rows else []


def described(name, function, parts):
    """Stops at a docstring that does not fit its function."""
    names, call, gives = signature(name, function)
    arguments = entries(parts.get("Args", ""))
    if sorted(each.lstrip("*") for each in arguments) != sorted(names):
        sys.exit(f"{name}: takes {names}, but its docstring has {list(arguments)}")
    if gives != ("Returns" in parts):
        sys.exit(f"{name}: its docstring needs 'Returns:' if, and only if, it returns something")
    call = textwrap.fill(call, 100, subsequent_indent="    ", break_long_words=False, break_on_hyphens=False)
    blocks = [f"```text\n{call}\n```", unwrapped(parts[""]), *table("Argument", arguments)]
    blocks += [f"**Returns:** {unwrapped(parts['Returns'])}"] if gives else []
    return blocks + errors(parts)


def errors(parts):
    return [f"**Raises** `{kind}`: {text}" for kind, text in entries(parts.get("Raises", "")).items()]


def unwrapped(text):
    return re.sub(r"(?<!\n)\n(?!\n)", " ", text.strip())


def of_class(kind):
    parts, members = (
        sections(kind),
        {name: each for name, each in vars(kind).items() if name[0] != "_" and each.__doc__},
    )
    blocks = (
        described(kind.__name__, kind.__init__, parts) if "Args" in parts else [unwrapped(parts[""]), *errors(parts)]
    )
    properties = {
        name: unwrapped(inspect.cleandoc(each.__doc__))
        for name, each in members.items()
        if isinstance(each, property | cached_property)
    }
    blocks += table("Attribute", entries(parts.get("Attributes", "")) | properties)
    for name, each in members.items():
        if inspect.isfunction(each) and len(parts := sections(each)) > 1:
            blocks += [f"### {kind.__name__}.{name}", *described(name, each, parts)]
    return blocks


def page():
    public = sorted(
        [*(getattr(gliomask, name) for name in gliomask.__all__), *RETURNED], key=lambda each: each.__name__
    )
    blocks = [HEAD.strip()]
    for title, is_class in (("Functions", False), ("Classes", True)):
        names = [each.__name__ for each in public if inspect.isclass(each) == is_class]
        blocks.append(f"{title}: " + ", ".join(f"[`{name}`](#{name.lower()})" for name in names) + ".")
    for each in sorted(public, key=inspect.isclass):
        name = each.__name__
        blocks += [f"## {name}", *(of_class(each) if inspect.isclass(each) else described(name, each, sections(each)))]
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    sys.stdout.buffer.write(page().encode())
