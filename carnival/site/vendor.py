"""Other people's files, from their npm packages. Those that ship whole ship byte for byte."""

import json

from carnival.site.files import ASSETS, Site, add_asset, add_packed
from carnival.site.project import MODULES, STATIC, pinned

BUILD_TOOLS = ("@resvg/resvg-wasm", "esbuild", "lightningcss")
PYODIDE = MODULES / "pyodide"
PYSCRIPT = MODULES / "@pyscript/core/dist"


def add_interpreter(site: Site) -> dict[str, str]:
    """Pyodide, PyScript's core, and the one plugin that it loads even when that is off."""
    files = {"wasm": add_packed(site, "python.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes())}
    # Named .js, because many hosts do not know that .mjs is a script.
    for name, file in ("pyodide", "pyodide.mjs"), ("emscripten", "pyodide.asm.mjs"):
        files[name] = add_asset(site, f"{name}.js", (PYODIDE / file).read_bytes())
    # These name each other, and their names hold digests already.
    for name, pattern in ("pyscript", "core-*.js"), ("plugin", "error-*.js"):
        (script,) = PYSCRIPT.glob(pattern)
        files[name] = f"{ASSETS}/{script.name}"
        site[files[name]] = script.read_bytes()
    return files


def empty_lock_file() -> dict[str, object]:
    """Pyodide's list of packages with none in it, since none is ever loaded."""
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return {"info": info | {"version": pinned()["pyodide"]}, "packages": {}}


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
