// SPDX-License-Identifier: GPL-3.0-or-later
// Checks what a level is to be started with, which may have come from a damaged link.

/**
 * @typedef {object} Setup
 * @property {number} [seed] The default is 1.
 * @property {import("./data.js").Rules} [rules] A run's, in which those that are left out have the
 *   game's defaults. Without any, they are as the author chose.
 * @property {number} [stage] How many stages count as finished already.
 * @property {import("./machine.js").Carried} [carried] From the status of the level before.
 */

/**
 * @typedef {object} CheckedSetup
 * @property {number} seed
 * @property {import("./data.js").Rules} rules
 * @property {number} switches A bit for each that is on, as a world's header has them.
 * @property {number} stage
 * @property {import("./machine.js").Carried} carried
 * @property {import("./data.js").World} world
 */

const LARGEST_SEED = 0xffffffff;

/**
 * @param {string} name
 * @param {unknown} given
 * @param {number} min
 * @param {number} max
 */
function checkWholeNumber(name, given, min, max) {
  const number = /^\d+$/.test(String(given)) ? Number(given) : NaN;
  if (number >= min && number <= max) return number;
  throw new Error(`The ${name} must be a whole number from ${min} to ${max}, not “${given}”`);
}

/**
 * @param {import("./data.js").Switch} rule
 * @param {unknown} given
 */
function checkSwitchValue({ key, min, max }, given) {
  if (min !== undefined && max !== undefined) return checkWholeNumber(key, given, min, max);
  if (/^(true|false|1|0)$/.test(String(given))) return /true|1/.test(String(given));
  throw new Error(`The rule “${key}” must be true or false, not “${given}”`);
}

/**
 * @param {import("./data.js").Switch[]} switches
 * @param {import("./data.js").Rules} given
 */
function completeRules(switches, given) {
  const rules = Object.fromEntries(switches.map(({ key, value }) => [key, value]));
  for (const [key, value] of Object.entries(given)) {
    const rule = switches.find((known) => known.key === key);
    if (!rule) throw new Error(`This game has no rule “${key}”`);
    rules[key] = checkSwitchValue(rule, value);
  }
  return rules;
}

/** @param {import("./data.js").Switch[]} switches */
export function listChosenRules(switches) {
  return Object.fromEntries(switches.map(({ key, chosen }) => [key, chosen]));
}

/**
 * The difficulties, from 1, at which the level can be played.
 * @param {import("./data.js").LevelData} level
 */
export function listDifficulties(level) {
  return level.worlds.flatMap((world, index) => (world ? [index + 1] : []));
}

/**
 * A level that lacks the difficulty is set up at the nearest one that it has.
 * @param {import("./data.js").Switch[]} switches
 * @param {import("./data.js").LevelData} level
 * @param {Setup} options
 * @returns {CheckedSetup}
 */
export function chooseSetup(switches, level, options) {
  const rules = completeRules(switches, options.rules ?? listChosenRules(switches));
  const wanted = Number(rules.difficulty ?? 1);
  const [difficulty] = listDifficulties(level).sort(
    (a, b) => Math.abs(a - wanted) - Math.abs(b - wanted),
  );
  if ("difficulty" in rules) rules.difficulty = difficulty;

  return {
    seed: checkWholeNumber("seed", options.seed ?? 1, 0, LARGEST_SEED),
    rules,
    switches: switches.reduce((bits, { key }, bit) => bits | (rules[key] === true ? 1 << bit : 0), 0),
    stage: checkWholeNumber("stage", options.stage ?? 0, 0, level.stages),
    carried: options.carried ?? { score: 0, lives: 0, livesEarned: 0 },
    world: /** @type {import("./data.js").World} */ (level.worlds[difficulty - 1]),
  };
}
