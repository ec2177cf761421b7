// Plain Node, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import console from "node:console";
import { existsSync, readFileSync } from "node:fs";
import process from "node:process";

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`This project needs Node 20.19 or newer, and this is Node ${process.versions.node}.`);
  process.exit(1);
}

function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, "utf8")).packages : {};
}

const installed = packagesIn("node_modules/.package-lock.json");
const stale = Object.entries(packagesIn("package-lock.json")).some(
  ([folder, { version, optional }]) =>
    folder !== "" && !optional && (installed[folder]?.version !== version || !existsSync(folder)),
);

if (stale) {
  console.log("Installing dependencies…");
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund", { stdio: "inherit", shell: true });
  process.exit(status ?? 1);
}
