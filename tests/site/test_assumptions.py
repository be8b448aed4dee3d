"""What we take for granted about other people's code, checked against that code."""

import json
import re
import shutil
import subprocess
import tomllib
import zipfile

import pytest

from carnival.site import library, vendor
from carnival.site.files import headers_file, headers_for
from carnival.site.project import MODULES, ROOT, STATIC, install_packages

RESOLVE = """
import { resolveConfig } from "@netlify/config";
const folder = process.argv[1];
const { config } = await resolveConfig({ repositoryRoot: folder, cwd: folder, offline: true });
console.log(JSON.stringify(config));
"""


@pytest.fixture(scope="module", autouse=True)
def packages():
    install_packages(dev=True)


def source(path):
    return (MODULES / path).read_text("utf-8")


def pyodide_source(name):
    sources = json.loads(source("pyodide/pyodide.mjs.map"))
    named = zip(sources["sources"], sources["sourcesContent"], strict=True)
    return next(text for path, text in named if path.endswith(f"/{name}"))


def netlify(folder):
    command = ["node", "--input-type=module", "-e", RESOLVE, folder]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_netlify_reads_its_file_as_our_server_does(tmp_path):
    shutil.copy(ROOT / "netlify.toml", tmp_path)
    done = netlify(tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    config = json.loads(done.stdout)
    publish = config["build"]["publish"].removeprefix(f"{tmp_path}/")
    assert f"run.py build --out {publish}" in config["build"]["command"]
    rules = {rule["for"]: rule["values"] for rule in config["headers"]}
    for path in ("/", "/index.html", "/sw.js", "/manifest.webmanifest", "/assets/*"):
        assert headers_for(path, headers_file()) == rules["/*"] | rules[path]
    assert config["redirects"] == []


def test_netlify_s_parser_refuses_a_wrong_file(tmp_path):
    (tmp_path / "netlify.toml").write_text("[build]\ncommand = 3\n")
    assert "must be a string" in netlify(tmp_path).stderr


def test_every_pyscript_plugin_is_switched_off():
    plugins = re.findall(r'"\./plugins/(.+)\.js"', source("@pyscript/core/src/plugins.js"))
    config = tomllib.loads((ROOT / "pyscript.toml").read_text())
    assert config["plugins"] == [f"!{name}" for name in plugins]
    assert (ROOT / config["interpreter"]).exists() and "packages" not in config


def test_pyscript_asks_its_interpreter_and_database_only_for_what_we_give():
    engine = source("polyscript/esm/interpreter/pyodide.js")
    assert "engine({ loadPyodide, version }," in engine
    assert engine.index("await storage.sync()") < engine.index("loadPyodide({ stderr")
    assert engine.count("new IDBMapSync") == 1


def test_pyscript_first_runs_a_preamble_that_only_writes_and_imports_its_package():
    assert "if (before) method(interpreter, before, ...args);" in source("polyscript/esm/utils.js")
    assert "`codeBeforeRun`, pylib)" in source("@pyscript/core/src/hooks.js")
    imported = re.findall(r'"(?:import|from) (\w+) ', source("@pyscript/core/src/stdlib.js"))
    assert set(imported) == {"os", "pathlib", "pyscript"}


def test_pyscript_watches_the_page_in_one_place():
    core = source(next(vendor.PYSCRIPT.glob("core-*.js")))
    assert core.count("MutationObserver") == 1


def test_pyodide_instantiates_once_and_by_the_call_that_we_answer():
    settings = pyodide_source("emscripten-settings.ts")
    assert settings.count("WebAssembly.instantiateStreaming(response, imports)") == 1
    assert 'getBinaryResponse(indexURL + "pyodide.asm.wasm")' in settings


def test_every_module_of_its_own_that_pyodide_s_javascript_imports_is_shipped():
    glue = source("pyodide/pyodide.asm.mjs")
    imported = set(re.findall(r'API\.\w+=\w+\("(_?pyodide[\w.]*)"\)', glue))
    assert len(imported) >= 5
    assert imported - {"_pyodide._base"} <= set(library.UNSEEN_IMPORTS.split())


def test_every_stand_in_replaces_something():
    standard = zipfile.ZipFile(MODULES / "pyodide/python_stdlib.zip").namelist()
    assert library.STAND_INS.keys() <= {*standard, *library.shipped_files()}


def test_workbox_stores_files_for_anything_that_calls_itself_an_install_event():
    assert "handler.event.type === 'install'" in source("workbox-precaching/PrecacheStrategy.js")
    assert 'type: "install"' in (STATIC / "js" / "sw.js").read_text()
