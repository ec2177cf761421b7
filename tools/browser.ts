import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import { run, runPackage } from "./command.ts";

/** The headless shell comes first, since it plays the same tests on a third less processor time. */
const PROGRAMS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
];
const MAC_APPS = ["Chromium", "Google Chrome", "Microsoft Edge"];
const WINDOWS_PROGRAMS = [
  "Chromium/Application/chrome.exe",
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

function onPath(program: string): string[] {
  return (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.resolve(folder, program));
}

function usualPlaces(): string[] {
  const windowsFolders = ["LOCALAPPDATA", "PROGRAMFILES", "PROGRAMFILES(X86)"].flatMap((key) => process.env[key] ?? []);
  return [
    ...PROGRAMS.flatMap(onPath),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_PROGRAMS.flatMap((program) => windowsFolders.map((folder) => path.join(folder, program))),
    chromium.executablePath(),
  ];
}

/** The browser named by `CHROME_PATH`, or else an installed Chromium, Chrome or Edge, or else Playwright's own. */
export function findBrowser(): string | undefined {
  const named = process.env.CHROME_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROME_PATH names ${named}, which does not exist.`);
  return named || usualPlaces().find((place) => existsSync(place));
}

/** Other systems with apt may lack the package, or offer only a snap. */
function isRootOnDebian(): boolean {
  const debian = existsSync("/etc/debian_version") && !existsSync("/etc/dpkg/origins/ubuntu");
  return debian && process.getuid?.() === 0;
}

export function provideBrowser(): void {
  if (findBrowser()) return;
  const advice = "Install Chromium, Chrome or Edge, or set CHROME_PATH to one.";
  console.log("No browser was found. Installing Chromium…");
  try {
    if (isRootOnDebian()) {
      process.env.DEBIAN_FRONTEND = "noninteractive";
      run("apt-get", ["update"]);
      run("apt-get", ["install", "--yes", "--no-install-recommends", "chromium-headless-shell", "fonts-liberation"]);
    } else runPackage("playwright", ["install", "--no-shell", "chromium"]);
  } catch (cause) {
    throw new Error(`The browser tests need a browser, and installing one failed. ${advice}`, { cause });
  }
  if (!findBrowser()) throw new Error(`The browser tests need a browser. ${advice}`);
}
