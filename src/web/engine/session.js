// SPDX-License-Identifier: GPL-3.0-or-later
// One run of a level. Like the editor's LwSession, it logs every input and keeps a state now and
// then, so that any earlier moment can be had again by replaying.
import { alignAddress } from "./machine.js";
import { RESTART_INPUT } from "./moves.js";

const INPUTS_PER_KEYFRAME = 128;
/** The exporter has checked that every level starts with this seed. */
const EXPORTED_SEED = 1;

export class ModuleSession {
  /** @type {number[]} Every input so far, with RESTART_INPUT for each restart. */
  inputs = [];

  #machine;
  #artwork;
  #world;
  #stateAddress;
  #stateSize;
  /** The state, while another session is in the machine. */
  #stateAside = new Uint8Array();
  /** @type {Uint8Array[]} */
  #keyframes = [];

  /**
   * @param {import("./machine.js").Machine} machine
   * @param {import("./data.js").LevelData} level
   * @param {import("./setup.js").CheckedSetup} setup
   */
  constructor(machine, level, { seed, rules, switches, stage, carried, world }) {
    /** It is not the one that was asked for, if that makes a level which cannot be played. */
    this.seed = seed;
    /** The value of every switch. */
    this.rules = rules;
    this.width = world.width;
    this.height = world.height;
    this.#machine = machine;
    this.#artwork = machine.data.artworks[level.artwork];

    const { calls, worldAddress } = machine;
    const unprepared = machine.data.bytesOf(world.bytes);
    machine.tenant?.moveOut();
    machine.bytes(worldAddress, unprepared.length).set(unprepared);
    calls.carry(worldAddress, carried.score, carried.lives, carried.livesEarned);
    this.#stateSize = calls.prepare(worldAddress, seed, switches, stage);
    if (this.#stateSize === 0) {
      this.seed = EXPORTED_SEED;
      this.#stateSize = calls.prepare(worldAddress, this.seed, switches, stage);
    }
    this.#world = machine.bytes(worldAddress, unprepared.length).slice();
    this.#stateAddress = alignAddress(worldAddress + unprepared.length);

    machine.tenant = this;
    this.#state().fill(0);
    calls.start(worldAddress, this.#stateAddress, 0);
    this.#keyframes.push(this.#state().slice());
    /** A new object after each change. */
    this.status = machine.readStatus(this.#stateAddress).status;
  }

  /**
   * After a win or a death, only a restart does anything.
   * @param {number} input
   * @returns {string[]} The names of the sounds that the step makes.
   */
  step(input) {
    if (this.status.outcome !== "playing" && input !== RESTART_INPUT) return [];

    this.#moveIn();
    this.#advance(input);
    this.inputs.push(input);
    if (this.inputs.length % INPUTS_PER_KEYFRAME === 0) this.#keyframes.push(this.#state().slice());

    const { status, sounds } = this.#machine.readStatus(this.#stateAddress);
    this.status = status;
    return sounds;
  }

  /** Starts the level again, which costs a life in a game that has them. */
  restart() {
    this.step(RESTART_INPUT);
  }

  /** @param {number} inputCount How many of the inputs to keep. */
  rewind(inputCount) {
    const count = Math.max(0, Math.min(Math.floor(inputCount), this.inputs.length));
    const keyframe = Math.floor(count / INPUTS_PER_KEYFRAME);
    this.#keyframes.length = keyframe + 1;
    this.inputs.length = count;

    this.#moveIn();
    this.#state().set(this.#keyframes[keyframe]);
    for (const input of this.inputs.slice(keyframe * INPUTS_PER_KEYFRAME)) this.#advance(input);
    this.status = this.#machine.readStatus(this.#stateAddress).status;
  }

  /** @param {number} input */
  hasEffect(input) {
    this.#moveIn();
    const { calls, worldAddress } = this.#machine;
    return calls.hasEffect(worldAddress, this.#stateAddress, input) !== 0;
  }

  /**
   * Draws the part of the level that is in the view, and nothing round it. It redraws only
   * what has changed, so nothing else may draw on that part of the canvas or clear it.
   * @param {CanvasRenderingContext2D} context
   * @param {import("./painter.js").View} view
   */
  draw(context, view) {
    this.#moveIn();
    const { calls, worldAddress, painter } = this.#machine;
    const scene = { artwork: this.#artwork, columns: this.width, rows: this.height };
    painter.paint(context, view, scene, () =>
      calls.draw(worldAddress, this.#stateAddress, view.blend ?? 1, view.beat ?? 0),
    );
  }

  /** Makes room in the machine for another session. */
  moveOut() {
    this.#stateAside = this.#state().slice();
    this.#machine.tenant = null;
  }

  #moveIn() {
    const machine = this.#machine;
    if (machine.tenant === this) return;

    machine.tenant?.moveOut();
    machine.bytes(machine.worldAddress, this.#world.length).set(this.#world);
    this.#state().set(this.#stateAside);
    machine.tenant = this;
  }

  #state() {
    return this.#machine.bytes(this.#stateAddress, this.#stateSize);
  }

  /** @param {number} input */
  #advance(input) {
    const { calls, worldAddress } = this.#machine;
    if (input !== RESTART_INPUT) {
      calls.step(worldAddress, this.#stateAddress, input);
      return;
    }

    const beforeAddress = alignAddress(this.#stateAddress + this.#stateSize);
    this.#machine.bytes(beforeAddress, this.#stateSize).set(this.#state());
    this.#state().fill(0);
    calls.start(worldAddress, this.#stateAddress, beforeAddress);
  }
}
