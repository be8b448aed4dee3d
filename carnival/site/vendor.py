"""Other people's files: Pyodide, PyScript, Idiomorph and Workbox, from their npm packages."""

import json
import re

from carnival.site.files import ASSETS, Site, add_asset, add_packed
from carnival.site.interpreter import interpreter
from carnival.site.linking import Interpreter, unlinked
from carnival.site.project import MODULES, STATIC, digest, pinned

WORKBOX = ("core", "routing", "strategies", "precaching")
BUILD_TOOLS = ("@resvg/resvg-wasm", "esbuild", "lightningcss")
PYSCRIPT = MODULES / "@pyscript/core/dist"
FOR_THE_BENCHMARK = b"hiwire_num_refs"
# PyScript would search every node that a tap adds for scripts and `py-click`. The page has one
# script, which is there before PyScript is, and no such attribute.
UNWATCHED = b"""class MutationObserver { observe() {} }
class XPathEvaluator { createExpression() { return { evaluate: () => ({ snapshotLength: 0 }) }; } }
"""


def script(path: str) -> bytes:
    """A script without the pointer to its source map, which the site leaves out."""
    return re.sub(rb"(?m)^//# sourceMappingURL=.*$", b"", (MODULES / path).read_bytes())


def add_pyodide(site: Site) -> dict[str, str]:
    front = script("pyodide/pyodide.mjs")
    callers = b" ".join([front, script(str(*PYSCRIPT.glob("core-*.js"))), FOR_THE_BENCHMARK])
    python = unlinked(Interpreter(interpreter(), script("pyodide/pyodide.asm.mjs")), callers)
    # Named .js, because many hosts do not know that .mjs is a script.
    return {
        "pyodide": add_asset(site, "pyodide.js", front),
        "emscripten": add_asset(site, "emscripten.js", python.script),
        "wasm": add_packed(site, "python.wasm", python.wasm),
    }


def empty_lock_file() -> dict[str, object]:
    """Pyodide's list of packages with none in it, since none is ever loaded."""
    info = json.loads((MODULES / "pyodide/pyodide-lock.json").read_bytes())["info"]
    return {"info": info | {"version": pinned()["pyodide"]}, "packages": {}}


def add_pyscript(site: Site) -> list[str]:
    """Its core, then the one plugin that loads even when off. They name each other by digest."""
    (core,), (plugin,) = PYSCRIPT.glob("core-*.js"), PYSCRIPT.glob("error-*.js")
    texts = [UNWATCHED + script(str(core)), script(str(plugin))]
    names = {file.name: f"{file.stem}.{digest(*texts)}.js" for file in (core, plugin)}
    for text, name in zip(texts, names.values(), strict=True):
        for old, new in names.items():
            text = text.replace(old.encode(), new.encode())
        site[f"{ASSETS}/{name}"] = text
    return [f"{ASSETS}/{name}" for name in names.values()]


def workbox() -> bytes:
    return b"\n".join(script(f"workbox-{part}/build/workbox-{part}.prod.js") for part in WORKBOX)


def notices() -> bytes:
    """The name, version and licence of each package that the site carries."""
    # Pyodide's npm package carries neither text.
    sections = [path.read_text("utf-8") for path in sorted((STATIC / "licences").glob("*.txt"))]
    for name, version in pinned().items():
        if name not in BUILD_TOOLS:
            licence = json.loads((MODULES / name / "package.json").read_bytes())["license"]
            texts = [file.read_text("utf-8") for file in (MODULES / name).glob("LICENSE*")]
            sections.append("\n\n".join([f"{name} {version} ({licence})", *texts]))
    return f"\n\n{'=' * 72}\n".join(sections).encode()
