"""Lists a release's public Python names, each with its parameters.

At a release, run `python tests/released/surface.py > tests/released/COMMIT.txt` in its checkout.
"""

import ast
import inspect
from enum import EnumType
from importlib import import_module
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel


def parameters(thing):
    """As `name`, `name=` with a default, and `*name` if only by keyword. None if not callable."""
    thing = inspect.unwrap(thing)
    if inspect.isclass(thing) and issubclass(thing, BaseModel):
        # A model whose building is deferred has no signature until its first use.
        thing.model_rebuild()
    if not (inspect.isfunction(thing) or inspect.ismethod(thing) or inspect.isclass(thing)):
        return None
    if isinstance(thing, EnumType):
        # Its signature is Python's own, and changes with Python's version.
        return None
    try:
        found = inspect.signature(thing).parameters.values()
    except ValueError:
        return None
    return [
        "*" * (p.kind is p.KEYWORD_ONLY) + p.name + "=" * (p.default is not p.empty)
        for p in found
        if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
    ]


def defined_in(body):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name, node
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                yield from ((n.id, node) for n in ast.walk(target) if isinstance(n, ast.Name))


def set_on_self(node):
    return {
        part.attr
        for part in ast.walk(node)
        if isinstance(part, ast.Attribute)
        and isinstance(part.ctx, ast.Store)
        and ast.unparse(part.value) == "self"
    }


def surface():
    for file in sorted(Path("app").rglob("*.py")):
        path = ".".join(file.with_suffix("").parts).removesuffix(".__init__")
        if "._" in path:
            continue
        module = import_module(path)
        yield path, None
        for name, node in defined_in(ast.parse(file.read_text("utf-8")).body):
            thing = getattr(module, name)
            if name.startswith("_") or isinstance(thing, TypeVar):
                continue
            yield f"{path}:{name}", parameters(thing)
            if isinstance(node, ast.ClassDef):
                for member in sorted({*dict(defined_in(node.body)), *set_on_self(node)}):
                    if not member.startswith("_"):
                        yield f"{path}:{name}.{member}", parameters(getattr(thing, member, None))


if __name__ == "__main__":
    for name, takes in surface():
        print(name, *takes or ())
