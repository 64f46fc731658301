// Reads {files, script} as JSON from standard input, and runs the script on MicroPython.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

const { files, script } = JSON.parse(readFileSync(0, "utf8"));
const python = await loadMicroPython({ heapsize: 64 << 20 });
for (const [path, text] of Object.entries(files)) {
  python.FS.mkdirTree(posix.dirname("/" + path));
  python.FS.writeFile("/" + path, text);
}
try {
  python.runPython(script);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
