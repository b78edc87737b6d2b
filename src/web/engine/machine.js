// SPDX-License-Identifier: GPL-3.0-or-later
// The game's WebAssembly module (src/web/module/), and its memory. That holds one world and its
// state at a time; sessions take turns in it.
import { CanvasPainter } from "./painter.js";

/** @typedef {{score: number, lives: number, livesEarned: number}} Carried */

/**
 * @typedef {object} Status
 * @property {"playing" | "won" | "died"} outcome
 * @property {number} ticks
 * @property {number} x The player's middle, in cells.
 * @property {number} y
 * @property {{x: number, y: number}} position The same, as the game counts it.
 * @property {number} score
 * @property {string} message The prompt if there is one, and else the level's title or a hint.
 * @property {string} prompt The game's own words on what to press, or "".
 * @property {string} cause Of a death, or "".
 * @property {boolean} gameOver
 * @property {number} tickSeconds Of the last tick.
 * @property {{key: string, title: string, value: number}[]} counters Show those with a title.
 * @property {Carried} carried
 */

/** @typedef {Record<string, (...numbers: number[]) => number>} Calls */

/** In the order of LwOutcome. */
const OUTCOME_NAMES = /** @type {const} */ (["playing", "won", "died"]);
const MEMORY_PAGE_BYTES = 65536;
const MEMORY_ALIGNMENT = 16;
const WORD_BYTES = 256;

/** @param {number} address */
export function alignAddress(address) {
  return Math.ceil(address / MEMORY_ALIGNMENT) * MEMORY_ALIGNMENT;
}

export class Machine {
  /** @type {Calls} */
  calls = {};
  /** Where the world goes: after the module's own data, and some room for a word. */
  worldAddress = 0;
  /** @type {{moveOut(): void} | null} Whoever's world is in the memory. */
  tenant = null;

  #memory = new WebAssembly.Memory({ initial: 0 });
  #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  #status = /** @type {Status} */ ({});

  /** @param {import("./data.js").PageData} data */
  constructor(data) {
    this.data = data;
    this.painter = new CanvasPainter(this);
  }

  async load() {
    const page = { ...this.#statusImports(), ...this.painter.imports() };
    const { instance } = await WebAssembly.instantiate(this.data.bytesOf(this.data.module), { page });
    const { memory, ...calls } = instance.exports;
    this.calls = /** @type {Calls} */ (calls);
    this.#memory = /** @type {WebAssembly.Memory} */ (memory);
    this.worldAddress = this.#memory.buffer.byteLength + WORD_BYTES;
  }

  /**
   * A view of the memory, which grows to have those bytes. Growing empties all earlier views.
   * @param {number} address
   * @param {number} size
   */
  bytes(address, size) {
    const missing = address + size - this.#memory.buffer.byteLength;
    if (missing > 0) this.#memory.grow(Math.ceil(missing / MEMORY_PAGE_BYTES));
    return new Uint8Array(this.#memory.buffer, address, size);
  }

  /** @param {number} address Of a C string; NULL gives "". */
  text(address) {
    if (!address) return "";
    const rest = new Uint8Array(this.#memory.buffer, address);
    return this.#decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  /**
   * @param {string} word
   * @returns {number} The input, or -1; or -2 if the game's moves are only its tokens.
   */
  readWord(word) {
    const bytes = new TextEncoder().encode(`${word}\0`);
    if (bytes.length > WORD_BYTES || word.includes("\0")) return -1;

    const address = this.worldAddress - WORD_BYTES;
    this.bytes(address, bytes.length).set(bytes);
    return this.calls.readWord(address);
  }

  /**
   * @param {number} stateAddress
   * @returns {{status: Status, sounds: string[]}} The sounds are those of the last step.
   */
  readStatus(stateAddress) {
    this.#status = /** @type {Status} */ ({});
    this.#status.counters = [];
    const bits = this.calls.tellStatus(this.worldAddress, stateAddress);
    const sounds = Object.keys(this.data.about.tunes).filter((_, index) => (bits >> index) & 1);
    return { status: this.#status, sounds };
  }

  /** @returns {Record<string, (...numbers: number[]) => void>} */
  #statusImports() {
    const about = this.data.about;
    return {
      progress: (outcome, ticks, score, gameOver, tickSeconds) => {
        this.#status.outcome = OUTCOME_NAMES[outcome];
        this.#status.ticks = ticks;
        this.#status.score = score;
        this.#status.gameOver = gameOver !== 0;
        this.#status.tickSeconds = tickSeconds > 0 ? tickSeconds : about.tickSeconds;
      },
      place: (x, y) => {
        this.#status.position = { x, y };
        this.#status.x = x + about.cellCentre;
        this.#status.y = y + about.cellCentre;
      },
      texts: (message, prompt, cause) => {
        this.#status.message = this.text(prompt || message);
        this.#status.prompt = this.text(prompt);
        this.#status.cause = this.text(cause);
      },
      carried: (score, lives, livesEarned) => {
        this.#status.carried = { score, lives, livesEarned };
      },
      counter: (key, title, value) => {
        this.#status.counters.push({ key: this.text(key), title: this.text(title), value });
      },
    };
  }
}
