// Debian's Firefox, through Marionette, the WebDriver that is built into it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { freePort, kill } from "./processes.js";

export class Firefox {
  #process;
  #socket;
  #received = Buffer.alloc(0);

  /** The browser keeps its files in `folder`. */
  async start(folder) {
    const port = await freePort();
    const profile = join(folder, "firefox");
    mkdirSync(profile);
    // Without DNS it can call nobody but the server.
    const preferences = { "marionette.port": port, "network.dns.disabled": true };
    const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${value});\n`);
    writeFileSync(join(profile, "user.js"), lines.join(""));
    const env = { PATH: process.env.PATH, HOME: folder };
    this.#process = spawn("firefox-esr", ["--headless", "--marionette", "--profile", profile], {
      env,
      stdio: "ignore",
    });
    await once(this.#process, "spawn");

    await expect(async () => {
      this.#socket = connect(port, "127.0.0.1");
      await once(this.#socket, "connect");
    }).toPass({ intervals: [250], timeout: 40_000 });
    await this.#receive();
    await this.#ask("WebDriver:NewSession", { timeouts: { implicit: 10_000 } });
  }

  async stop() {
    this.#socket?.destroy();
    await kill(this.#process);
  }

  /** A message is its length in bytes, a colon and JSON. */
  async #receive() {
    for (;;) {
      const start = this.#received.indexOf(":") + 1;
      const end = start + parseInt(this.#received);
      if (start > 0 && this.#received.length >= end) {
        const message = this.#received.subarray(start, end);
        this.#received = this.#received.subarray(end);
        return JSON.parse(message);
      }
      const more = this.#socket.read();
      if (more) this.#received = Buffer.concat([this.#received, more]);
      else await once(this.#socket, "readable");
    }
  }

  async #ask(command, parameters) {
    const message = JSON.stringify([0, 0, command, parameters]);
    this.#socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await this.#receive();
    if (error) throw new Error(`${command}: ${error.error} ${error.message}`);
    return result?.value;
  }

  /** Waits for the element, and gives its id in the driver. */
  async #find(selector) {
    const [id] = Object.values(await this.#ask("WebDriver:FindElement", { using: "css selector", value: selector }));
    return id;
  }

  goto(url) {
    return this.#ask("WebDriver:Navigate", { url });
  }

  /** Waits until nothing covers the element. */
  click(selector) {
    const click = async () => this.#ask("WebDriver:ElementClick", { id: await this.#find(selector) });
    return expect(click, selector).toPass({ timeout: 20_000 });
  }

  async type(selector, text) {
    await this.#ask("WebDriver:ElementSendKeys", { id: await this.#find(selector), text });
  }

  async text(selector) {
    return this.#ask("WebDriver:GetElementText", { id: await this.#find(selector) });
  }

  evaluate(inPage) {
    return this.#ask("WebDriver:ExecuteScript", { script: `return (${inPage})()`, args: [] });
  }
}
