// A clock for the server that stands still until a test moves it, by libfaketime.

import { execFileSync } from "node:child_process";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** The server takes a longer jump for an outage, and gives the time back. */
const MAX_STEP_MS = 4000;
/** The server looks at its timers five times a second. */
const STEP_PAUSE_MS = 220;

export class Clock {
  #file;
  #now;

  constructor(folder) {
    this.#file = join(folder, "clock");
    this.#set(Math.floor(Date.now() / 1000) * 1000);
  }

  /** For the process that is to read this clock. */
  get env() {
    const library = execFileSync("faketime", ["-m", "now", "printenv", "LD_PRELOAD"], { encoding: "utf8" });
    return {
      LD_PRELOAD: library.trim(),
      FAKETIME_TIMESTAMP_FILE: this.#file,
      FAKETIME_NO_CACHE: "1",
      FAKETIME_DONT_FAKE_MONOTONIC: "1",
      TZ: "UTC",
    };
  }

  /** Moves on to `time`, in milliseconds since 1970. */
  async runTo(time) {
    while (this.#now < time) {
      this.#set(Math.min(this.#now + MAX_STEP_MS, Math.ceil(time / 1000) * 1000));
      await sleep(STEP_PAUSE_MS);
    }
  }

  #set(time) {
    this.#now = time;
    writeFileSync(`${this.#file}.new`, new Date(time).toISOString().slice(0, 19).replace("T", " "));
    renameSync(`${this.#file}.new`, this.#file);
  }
}
