// SPDX-License-Identifier: GPL-3.0-or-later
// A run as text, such as "level=2&seed=1&moves=r12+z+l3". A link has the same after its "#".

/** @import {Game, Run} from "../engine/game.js" */

/**
 * @param {number} index The level's.
 * @param {Run} run
 */
export function runToText(index, run) {
  // Messengers take a full stop at the end of a link for the end of a sentence.
  const moves = run.moves.replace(/\.$/, ".1").replaceAll(" ", "+");
  const rules = Object.entries(run.rules).map(([key, value]) => `${key}:${value}`);
  const text = `level=${index + 1}&seed=${run.seed}&moves=${moves}`;
  return rules.length > 0 ? `${text}&rules=${rules.join(",")}` : text;
}

/**
 * The game itself judges the keys and values, when the level starts.
 * @param {string} text
 * @returns {Run["rules"]}
 */
function readRunRules(text) {
  const pairs = text.split(",").filter(Boolean);
  return Object.fromEntries(pairs.map((pair) => [...pair.split(":"), ""]));
}

/**
 * Finds a run among any other words, or throws an Error that says what is wrong with it.
 * @param {Game} game
 * @param {string} text
 * @returns {{index: number, run: Run}}
 */
export function runFromText(game, text) {
  const found = [...text.matchAll(/\blevel=[^\s#"'<>()[\]`“”]*/g)].map((match) => match[0]);
  const likeliest = found.find((each) => each.includes("moves=")) ?? found[0];
  if (!likeliest) throw new Error("There is no run here: a run starts with “level=”");

  const fields = new URLSearchParams(likeliest.replace(/(\w)[.,;:!?]+$/, "$1"));
  const [level, seed, moves] = ["level", "seed", "moves"].map((name) => fields.get(name));
  if (level === null || seed === null || moves === null) throw new Error("The run is cut short");

  const count = game.levels.length;
  if (!/^\d+$/.test(level) || Number(level) < 1 || Number(level) > count) {
    const levels = count === 1 ? "only one level" : `levels 1 to ${count}`;
    throw new Error(`The run is of level “${level}”, but this game has ${levels}`);
  }
  if (!/^\d+$/.test(seed)) throw new Error(`The run’s seed, “${seed}”, is not a number`);
  if (game.parseMoves(moves).length === 0) throw new Error("The run has no moves");

  const rules = readRunRules(fields.get("rules") ?? "");
  return { index: Number(level) - 1, run: { seed: Number(seed), rules, moves } };
}
