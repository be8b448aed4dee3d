// node python.mjs SCRIPT FOLDER [LIBRARY]: runs a script in Pyodide, with FOLDER as /job.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder, stdLibURL] = process.argv.slice(2);
try {
  // Tracebacks keep their line numbers. Columns would be a tenth of the bytecode.
  const python = await loadPyodide({ stdLibURL, env: { PYTHONNODEBUGRANGES: "1" } });
  python.mountNodeFS("/job", folder);
  python.runPython(readFileSync(script, "utf8"), { filename: script });
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
