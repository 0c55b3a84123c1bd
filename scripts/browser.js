import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { fail, run, runTool, which } from "./shell.js";

/** The same engine without a window around each tab, which is most of what a short test costs. */
const SHELL = "chromium-headless-shell";

/** @returns {string | undefined} */
function findChromium() {
  const installed = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    chromium.executablePath(),
  ];
  const onPath = which(SHELL, "chromium", "chromium-browser", "google-chrome");
  return process.env.CHROMIUM ?? onPath ?? installed.find(existsSync);
}

export async function ensureChromium() {
  if (findChromium()) return;
  const install =
    process.getuid?.() === 0 && which("apt-get")
      ? run("sh", ["-c", "apt-get update -qq && apt-get install -y -qq chromium fonts-noto-cjk"])
      : runTool("playwright-core/cli.js", ["install", "chromium"]);
  await install.catch(() => fail("Install Chromium or Chrome, or set CHROMIUM to its path."));
}

/**
 * @param {string[]} args
 * @returns {Promise<import("playwright-core").Browser>}
 */
export function launchChromium(args = []) {
  return chromium.launch({ executablePath: findChromium(), args });
}
