// Has Maven compile the engine if its Java is newer than the WebAssembly, and puts the result beside the package's code.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import process from "node:process";

const root = resolve("../../..");
const modified = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const compiled = modified("generated/fulcrum.wasm");
const stale = ["scene", "simulation", "engines/web"]
  .map((module) => join(root, module, "src/main"))
  .some((folder) => readdirSync(folder, { recursive: true }).some((file) => modified(join(folder, file)) > compiled));

if (stale) {
  const maven = process.platform === "win32" ? ["cmd", "/c", "mvnw.cmd"] : ["sh", "mvnw"];
  const goals = ["-B", "-q", "-Dlauncher", "-pl", "engines/web", "-am", "package"];
  const { status } = spawnSync(maven[0], [...maven.slice(1), ...goals], { cwd: root, stdio: "inherit" });
  if (status !== 0) {
    process.exit(1);
  }
}
mkdirSync("dist", { recursive: true });
copyFileSync("generated/fulcrum.wasm", "dist/fulcrum.wasm");
copyFileSync("generated/classes.wasm-runtime.js", "dist/runtime.js");
