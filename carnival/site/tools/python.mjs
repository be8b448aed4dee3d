// node python.mjs SCRIPT FOLDER [LIBRARY]: runs a script in Pyodide, with FOLDER as /work.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder, stdLibURL] = process.argv.slice(2);
try {
  const python = await loadPyodide({ stdLibURL });
  python.mountNodeFS("/work", folder);
  python.runPython(readFileSync(script, "utf8"), { filename: script });
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
