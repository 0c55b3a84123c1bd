// Firefox and WebKit, as the system has them, behind one small interface.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { which } from "../../../scripts/shell.js";
import { until } from "./command.js";

async function firefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: which("firefox-esr", "firefox") });
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  return {
    goto: (url) => page.goto(url),
    evaluate: (work, argument) => page.evaluate(work, argument),
    click: (x, y) => page.mouse.click(x, y),
    type: (keys) => page.keyboard.type(keys),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webkit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => process.kill(-driver.pid);
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    await until(() => send("GET", "status").catch(() => false));
    const session = `session/${(await send("POST", "session", { capabilities: {} })).sessionId}`;
    await send("POST", `${session}/window/rect`, { width: 1280, height: 900 });
    const press = (x, y) => [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    const strike = (key) => ["keyDown", "keyUp"].map((type) => ({ type, value: key }));
    return {
      goto: (url) => send("POST", `${session}/url`, { url }),
      evaluate: (work, argument = null) =>
        send("POST", `${session}/execute/sync`, { script: `return (${work})(arguments[0])`, args: [argument] }),
      click: (x, y) =>
        send("POST", `${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions: press(x, y) }] }),
      type: (keys) =>
        send("POST", `${session}/actions`, {
          actions: [{ type: "key", id: "keys", actions: [...keys].flatMap(strike) }],
        }),
      screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
      close: () => send("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

/** CI skips neither. */
export const engines = [
  { name: "Firefox", launch: firefox, isInstalled: which("firefox-esr", "firefox") },
  { name: "WebKit", launch: webkit, isInstalled: which("WebKitWebDriver") && which("xvfb-run") },
].map(({ isInstalled, ...engine }) => ({
  ...engine,
  skip: !process.env.CI && !isInstalled && `${engine.name} is not installed`,
}));
