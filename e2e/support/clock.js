// A clock for the server that stands still until a test moves it, by libfaketime.

import { renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Where Debian has it. The `faketime` command could say, but it fails if a killed process once had its id. */
const LIBRARY = "/usr/$LIB/faketime/libfaketimeMT.so.1";
/** The server takes a longer jump for an outage, and gives the time back. */
const MAX_STEP_MS = 4000;
/** The server looks at its timers five times a second. */
const STEP_PAUSE_MS = 220;

/** Removes what libfaketime leaves behind when its process is killed. */
export function tidyAfter(pid) {
  for (const name of ["sem.faketime_sem", "faketime_shm"]) rmSync(`/dev/shm/${name}_${pid}`, { force: true });
}

export class Clock {
  #file;
  #now;

  constructor(folder) {
    this.#file = join(folder, "clock");
    this.#set(Math.floor(Date.now() / 1000) * 1000);
  }

  /** For the process that is to read this clock. */
  get env() {
    return {
      LD_PRELOAD: LIBRARY,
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
