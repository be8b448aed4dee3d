"""Runs inside Pyodide, whose bytecode no other Python can write.

Compiles each job of /job/jobs.json, and notes what the source may import. The bytecode has no
docstrings or asserts.
"""

import ast
import base64
import importlib.util
import json
import marshal
import warnings
from collections.abc import Iterator
from pathlib import Path

NEVER_TRUE = ("__name__ == '__main__'", "TYPE_CHECKING", "typing.TYPE_CHECKING")
IMPORTERS = ("__import__", "import_module", "importlib.import_module")
LAZY = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ExceptHandler)
UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def imported_by(node: ast.AST, package: str) -> list[str]:
    match node:
        case ast.Import(names=names):
            return [alias.name for alias in names]
        case ast.ImportFrom(module=module, names=names, level=level):
            base = importlib.util.resolve_name("." * level + (module or ""), package)
            return [base, *(f"{base}.{alias.name}" for alias in names)]
        case ast.Call(args=[ast.Constant(value=str(name)), *_]) if _is_importer(node.func):
            return [name]
    return []


def _is_importer(function: ast.expr) -> bool:
    name = getattr(function, "id", "") or getattr(function, "attr", "")
    return name in IMPORTERS and ast.unparse(function) in IMPORTERS


def imports(node: ast.AST, package: str, lazy: bool = False) -> Iterator[tuple[str, bool]]:
    """Each name that may be imported, and whether only a call or a fallback would do it."""
    yield from ((name, lazy) for name in imported_by(node, package))
    children = ast.iter_child_nodes(node)
    if isinstance(node, ast.If) and not lazy and ast.unparse(node.test) in NEVER_TRUE:
        children = iter(node.orelse)
    for child in children:
        yield from imports(child, package, lazy or isinstance(node, LAZY))


def drop_annotations(tree: ast.AST, ours: bool) -> None:
    """Each annotated function costs a second code object. A decorator might read its own.

    Our classes read only the names of their fields, so their types need not be worked out.
    """
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and (ours or not node.decorator_list):
            node.returns = None
            for argument in ast.iter_child_nodes(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
        elif isinstance(node, ast.AnnAssign) and ours:
            node.annotation = ast.copy_location(ast.Constant(None), node.annotation)


def compiled(path: str, source: bytes) -> dict[str, object]:
    tree = ast.parse(source, path)
    found = set(imports(tree, path.rpartition("/")[0].replace("/", ".")))
    drop_annotations(tree, path.startswith("carnival/"))
    code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
    return {
        "pyc": base64.b64encode(UNCHECKED_HEADER + marshal.dumps(code)).decode(),
        "eager": sorted(name for name, lazy in found if not lazy),
        "lazy": sorted(name for name, lazy in found if lazy),
    }


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    work = Path("/job")
    for path, key in json.loads((work / "jobs.json").read_bytes()).items():
        answer = compiled(path, (work / f"{key}.py").read_bytes())
        (work / f"{key}.json").write_text(json.dumps(answer))
