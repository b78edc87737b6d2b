// SPDX-License-Identifier: GPL-3.0-or-later
// All that the page knows of the engine, and the global `levelwright`, for scripts and tests.
import { readPageData } from "./data.js";
import { Machine } from "./machine.js";
import { inputsToText, textToInputs } from "./moves.js";
import { playMoves } from "./play.js";
import { ModuleSession } from "./session.js";
import { chooseSetup, listDifficulties } from "./setup.js";

/** @typedef {import("./data.js").Run} Run */
/** @typedef {import("./data.js").Rules} Rules */
/** @typedef {import("./machine.js").Status} Status */
/** @typedef {import("./machine.js").Carried} Carried */
/** @typedef {import("./data.js").Tune} Tune */
/** @typedef {import("./setup.js").Setup} Setup */
/** @typedef {import("./session.js").ModuleSession} Session */

/**
 * @typedef {object} Level
 * @property {string} id As `--level` names it.
 * @property {string} title It may be empty.
 * @property {string} sum It changes whenever the level does.
 * @property {number} width
 * @property {number} height
 * @property {number[]} difficulties Those that it can be played at.
 * @property {Run} [win]
 */

/**
 * `start` and `parseMoves` throw an Error with a message for the player.
 * @typedef {object} Playing
 * @property {Level[]} levels
 * @property {(levelIndex: number, options?: Setup) => Session} start
 * @property {(text: string) => number[]} parseMoves
 * @property {(inputs: number[]) => string} formatMoves
 */

/** @typedef {import("./data.js").About & Playing} Game */

/**
 * @param {import("./data.js").LevelData} level
 * @returns {Level}
 */
function summariseLevel(level) {
  const { id, title, sum, win } = level;
  const { width, height } = /** @type {import("./data.js").World} */ (level.worlds.find(Boolean));
  return { id, title, sum, win, width, height, difficulties: listDifficulties(level) };
}

/** @returns {Promise<Game>} */
async function buildGame() {
  const data = await readPageData();
  const machine = new Machine(data);
  await machine.load();

  return {
    ...data.about,
    levels: data.levels.map(summariseLevel),
    start(levelIndex, options = {}) {
      const level = data.levels[levelIndex];
      if (!level) throw new Error(`There is no level ${levelIndex + 1} in this page`);
      return new ModuleSession(machine, level, chooseSetup(data.about.switches, level, options));
    },
    parseMoves: (text) => textToInputs(machine, text),
    formatMoves: (inputs) => inputsToText(data.about.moves, inputs),
  };
}

/** @type {Promise<Game> | undefined} */
let gameBeingLoaded;

export function loadGame() {
  return (gameBeingLoaded ??= buildGame());
}

Object.assign(globalThis, {
  levelwright: {
    load: loadGame,
    /**
     * @param {string | number} level
     * @param {string} moves
     * @param {Setup} [options]
     */
    play: async (level, moves, options = {}) => playMoves(await loadGame(), level, moves, options),
  },
});
