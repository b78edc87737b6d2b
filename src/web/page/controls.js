// SPDX-License-Identifier: GPL-3.0-or-later
// Turns what is held and tapped into one input a tick, as the editor's playtest does.

/** @import {Game, Session} from "../engine/game.js" */

/**
 * What a keyboard, a controller and the touch controls report to. A source names one key, button
 * or finger. A control is one of the game's, or "pause", "restart", "rewind", "sound" or "zoom".
 * @typedef {object} Listener
 * @property {(source: string, control: string) => void} press
 * @property {(source: string) => void} release
 */

export const DIRECTIONS = ["left", "right", "up", "down"];
const MOST_QUEUED_TAPS = 8;

/**
 * The game's input for a control, or 0 if it has none.
 * @param {Game} game
 * @param {string} control
 */
export function inputFor(game, control) {
  const input = game.moves.findIndex((move) => move.control === control);
  return Math.max(input, 0);
}

export class HeldControls {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** @type {Map<string, string>} The control of each source, the newest last. */
    this.held = new Map();
    /** @type {number[]} Inputs that no tick has seen, so that the shortest tap still counts. */
    this.taps = [];
  }

  /**
   * @param {string} source
   * @param {string} control
   */
  press(source, control) {
    this.held.set(source, control);
    const input = this.inputNow(control);
    if (input && this.taps.length < MOST_QUEUED_TAPS) this.taps.push(input);
  }

  /** @param {string} control */
  holds(control) {
    return [...this.held.values()].includes(control);
  }

  /**
   * A direction grabs while the button or a modifier is held, in a game that has grabbing.
   * @param {string} control
   */
  inputNow(control) {
    const grabs = this.holds("button") || this.holds("grab");
    return (grabs && inputFor(this.game, `grab-${control}`)) || inputFor(this.game, control);
  }

  /**
   * The oldest tap, or else the newest held control, that would do anything.
   * @param {Session} session
   */
  takeInput(session) {
    const tapped = this.taps.shift();
    const held = [...this.held.values()].reverse().map((control) => this.inputNow(control));
    return [tapped, ...held].find((input) => input && session.hasEffect(input)) ?? 0;
  }
}
