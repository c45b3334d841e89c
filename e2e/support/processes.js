// Parlour and nginx as child processes, on loopback.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { tidyAfter } from "./clock.js";

const BINARY = process.env.PARLOUR_BIN ?? fileURLToPath(new URL("../../target/debug/parlour", import.meta.url));

export async function kill(child, signal = "SIGKILL") {
  if (child?.kill(signal)) await once(child, "exit");
}

export class Parlour {
  #child;
  #folder;
  #options;
  #env;
  port = 0;

  constructor(folder, options = [], env = {}) {
    this.#folder = folder;
    this.#options = options;
    this.#env = env;
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** A restart keeps the same port and database. */
  async start() {
    const options = ["--host", "127.0.0.1", "--port", `${this.port}`, "--database", "parlour.db", "--log", "off"];
    this.#child = spawn(BINARY, [...options, ...this.#options], {
      cwd: this.#folder,
      env: { ...process.env, ...this.#env },
      stdio: ["ignore", "pipe", "inherit"],
    });
    await once(this.#child, "spawn");
    for await (const line of createInterface(this.#child.stdout)) {
      const address = line.match(/^Parlour is open at (\S+)/)?.[1];
      if (!address) continue;
      this.port ||= Number(new URL(address).port);
      return;
    }
    throw new Error("Parlour ended before it was open.");
  }

  /** What one of the operator's commands prints. */
  run(...command) {
    return execFileSync(BINARY, command, { cwd: this.#folder, encoding: "utf8", stdio: "pipe" }).trim();
  }

  async kill() {
    await kill(this.#child);
    if (this.#env.LD_PRELOAD) tidyAfter(this.#child.pid);
  }
}

export async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** Starts nginx with one `location` block, and returns a function that stops it. */
export async function startNginx(folder, port, location) {
  const tempKinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  const tempPaths = tempKinds.map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log off; ${tempPaths.join(" ")} server { listen 127.0.0.1:${port}; ${location} } }`,
  );
  // Debian keeps nginx off an ordinary user's path.
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "nginx.log"], { env, stdio: "inherit" });
  await once(child, "spawn");
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/`)).toPass({ timeout: 8_000 });
  } catch (error) {
    await kill(child);
    throw error;
  }
  return () => kill(child);
}
