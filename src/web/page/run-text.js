// SPDX-License-Identifier: GPL-3.0-or-later
// A run as text, such as "level=2&id=b.lev&seed=1&moves=r12+z". A link has the same after its "#".

/** @import {Game, Level, Run} from "../engine/game.js" */

/**
 * The fields by which a level is found again when the levels are in another order. An id that is
 * a mere number changes with the order, so the title goes with it.
 * @param {Level} level
 */
function writeLevelName({ id, title }) {
  const fields = new URLSearchParams(/^\d+$/.test(id) && title ? { id, title } : { id });
  return fields.toString().replaceAll("*", "%2A");
}

/**
 * @param {Game} game
 * @param {number} index The level's.
 * @param {Run} run
 */
export function runToText(game, index, run) {
  // Messengers take a full stop at the end of a link for the end of a sentence.
  const moves = run.moves.replace(/\.$/, ".1").replaceAll(" ", "+");
  const rules = Object.entries(run.rules).map(([key, value]) => `${key}:${value}`);
  const name = writeLevelName(game.levels[index]);
  const text = `level=${index + 1}&${name}&seed=${run.seed}&moves=${moves}`;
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
 * The index of the level that a run names. The page may have been exported again since it was made.
 * @param {Game} game
 * @param {URLSearchParams} fields
 */
function findLevelOfRun({ levels }, fields) {
  const [place, id, title] = ["level", "id", "title"].map((name) => fields.get(name));
  const placed = /^\d+$/.test(place ?? "") ? levels[Number(place) - 1] : undefined;
  if (id === null) {
    if (placed) return levels.indexOf(placed);
    const held = levels.length === 1 ? "only one level" : `levels 1 to ${levels.length}`;
    throw new Error(`The run is of level “${place}”, but this game has ${held}`);
  }

  const fitting = (placed ? [placed, ...levels] : levels).filter((level) =>
    title === null ? level.id === id : level.title === title,
  );
  const found = fitting.find((level) => level.id === id) ?? fitting[0];
  if (!found) throw new Error(`The run is of level “${title ?? id}”, which is not in this game`);
  return levels.indexOf(found);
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
  const [seed, moves] = ["seed", "moves"].map((name) => fields.get(name));
  if (seed === null || moves === null) throw new Error("The run is cut short");

  const index = findLevelOfRun(game, fields);
  if (!/^\d+$/.test(seed)) throw new Error(`The run’s seed, “${seed}”, is not a number`);
  if (game.parseMoves(moves).length === 0) throw new Error("The run has no moves");

  const rules = readRunRules(fields.get("rules") ?? "");
  return { index, run: { seed: Number(seed), rules, moves } };
}
