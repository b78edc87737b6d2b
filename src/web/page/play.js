// SPDX-License-Identifier: GPL-3.0-or-later
// One level in play, without the document: a session, driven by real time and by what is pressed.

/** @import {Game, Run, Session, Setup} from "../engine/game.js" */
import { HeldControls, inputFor } from "./controls.js";

const REWIND_SPEED = 2;
// After a stall the game goes on from where it was, and does not race to catch up.
const LONGEST_FRAME_SECONDS = 0.25;

export class Play {
  /**
   * @param {Game} game
   * @param {number} index The level's.
   * @param {Setup} setup
   * @param {number[] | null} script Inputs that play by themselves until a control is pressed.
   */
  constructor(game, index, setup, script) {
    this.game = game;
    this.index = index;
    this.setup = setup;
    this.script = script;
    /** @type {Session} */
    this.session = game.start(index, setup);
    this.controls = new HeldControls(game);
    this.openingMessage = this.session.status.message;

    this.waiting = !script;
    this.isTakenOver = false;
    this.assisted = false;
    // How far the picture has come through the last tick.
    this.blend = 1;
    this.secondsEnded = 0;
    /** @type {string[]} Sounds that have not been heard yet. */
    this.sounds = [];
    // The start of this life, and each of its ticks.
    this.trail = [this.trailPoint(0)];
  }

  /** @param {number} seconds */
  trailPoint(seconds) {
    const { x, y } = this.session.status;
    return { x, y, seconds, inputCount: this.session.inputs.length };
  }

  get lastPoint() {
    return this.trail[this.trail.length - 1];
  }

  get hasBegun() {
    return this.trail.length > 1;
  }

  get isRewinding() {
    return this.controls.holds("rewind");
  }

  /** Whether the level is won or lost, or the run that is being watched has no more moves. */
  get hasEnded() {
    const scriptIsOver = this.script !== null && this.session.inputs.length >= this.script.length;
    return this.session.status.outcome !== "playing" || scriptIsOver;
  }

  /** Where the player is drawn, in cells. */
  get place() {
    const now = this.lastPoint;
    const before = this.trail[this.trail.length - 2] ?? now;
    return {
      x: before.x + (now.x - before.x) * this.blend,
      y: before.y + (now.y - before.y) * this.blend,
    };
  }

  /**
   * @param {string} source
   * @param {string} control
   */
  press(source, control) {
    if (this.controls.held.has(source)) return;

    const input = inputFor(this.game, control);
    if (this.game.moves[input].instant) {
      if (!this.script) this.session.step(input);
      return;
    }

    this.controls.press(source, control);
    if (input && this.script && !this.hasEnded) this.takeOver();
    if (input || control === "button") this.waiting = false;
  }

  takeOver() {
    this.script = null;
    this.isTakenOver = true;
    this.assisted = true;
    this.secondsEnded = 0;
  }

  /**
   * Lets real time pass. Ticks have their own length, whatever the rate of the screen.
   * @param {number} elapsed In seconds.
   */
  advance(elapsed) {
    const seconds = Math.min(elapsed, LONGEST_FRAME_SECONDS);
    if (this.isRewinding) {
      this.goBack(seconds * REWIND_SPEED);
      return;
    }
    if (this.waiting) return;

    let unspent = this.blend * this.session.status.tickSeconds + seconds;
    while (unspent >= this.session.status.tickSeconds && !this.hasEnded) {
      unspent -= this.session.status.tickSeconds;
      this.tick();
    }
    this.blend = Math.min(unspent / this.session.status.tickSeconds, 1);
    if (this.hasEnded) this.secondsEnded += seconds;
  }

  tick() {
    const { session } = this;
    const ticksBefore = session.status.ticks;
    const input = this.script?.[session.inputs.length] ?? this.controls.takeInput(session);
    this.sounds.push(...session.step(input));

    // A run from elsewhere may hold hints, which take no time, and restarts.
    if (session.status.ticks < ticksBefore) {
      this.trail = [this.trailPoint(0)];
    } else if (!this.game.moves[input]?.instant) {
      this.trail.push(this.trailPoint(this.lastPoint.seconds + session.status.tickSeconds));
    }
  }

  /**
   * Rewinds, but no further than the start of this life, where the level waits again.
   * @param {number} seconds
   */
  goBack(seconds) {
    if (!this.hasBegun) return;

    const length = this.trail.length;
    this.blend -= seconds / this.session.status.tickSeconds;
    for (; this.blend < 0 && this.hasBegun; this.blend += 1) this.trail.pop();
    if (this.trail.length < length) this.session.rewind(this.lastPoint.inputCount);

    this.assisted = true;
    this.controls.taps = [];
    this.secondsEnded = 0;
    if (!this.hasBegun) this.waitForKey();
  }

  waitForKey() {
    this.waiting = !this.script;
    this.controls.taps = [];
    this.blend = 1;
    this.secondsEnded = 0;
  }

  /** Starts the next life. */
  restart() {
    this.session.restart();
    this.trail = [this.trailPoint(0)];
    this.assisted = false;
    this.waitForKey();
  }

  /**
   * This life so far, without its hints. Every life starts alike, so it plays the same by itself.
   * @returns {Run}
   */
  get run() {
    const inputs = this.session.inputs
      .slice(this.trail[0].inputCount)
      .filter((input) => !this.game.moves[input]?.instant);
    const { seed, rules } = this.session;
    const changed = this.game.switches.filter(({ key, value }) => rules[key] !== value);
    return {
      seed,
      rules: Object.fromEntries(changed.map(({ key }) => [key, rules[key]])),
      moves: this.game.formatMoves(inputs),
    };
  }
}
