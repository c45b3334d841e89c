// Real WebKit, through its WebDriver, on a screen of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { freePort, kill } from "./processes.js";

const ELEMENT_KEY = "element-6066-11e4-a52e-4f735466cecf";

export class WebKit {
  #screen;
  #driver;
  #url;

  /** The browser keeps its files in `folder`. */
  async start(folder) {
    this.#screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    await once(this.#screen, "spawn");
    const [display] = await once(this.#screen.stdout, "data");

    const port = await freePort();
    const env = { PATH: process.env.PATH, HOME: folder, DISPLAY: `:${parseInt(display)}` };
    this.#driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
    await once(this.#driver, "spawn");
    this.#url = `http://127.0.0.1:${port}`;
    await expect(() => this.#ask("GET", "/status")).toPass({ timeout: 20_000 });

    const { sessionId } = await this.#ask("POST", "/session", { capabilities: {} });
    this.#url += `/session/${sessionId}`;
    await this.#ask("POST", "/timeouts", { implicit: 10_000 });
  }

  async stop() {
    await this.#ask("DELETE", "").catch(() => {});
    await kill(this.#driver);
    await kill(this.#screen, "SIGTERM");
  }

  async #ask(method, path, body) {
    const response = await fetch(this.#url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  /** Waits for the element, and gives its path in the driver. */
  async #find(selector) {
    const element = await this.#ask("POST", "/element", { using: "css selector", value: selector });
    return `/element/${element[ELEMENT_KEY]}`;
  }

  goto(url) {
    return this.#ask("POST", "/url", { url });
  }

  /** Waits until nothing covers the element. */
  click(selector) {
    const click = async () => this.#ask("POST", `${await this.#find(selector)}/click`, {});
    return expect(click, selector).toPass({ timeout: 20_000 });
  }

  async type(selector, text) {
    await this.#ask("POST", `${await this.#find(selector)}/value`, { text });
  }

  async text(selector) {
    return this.#ask("GET", `${await this.#find(selector)}/text`);
  }

  evaluate(inPage) {
    return this.#ask("POST", "/execute/sync", { script: `return (${inPage})()`, args: [] });
  }
}
