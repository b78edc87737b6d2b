// SPDX-License-Identifier: GPL-3.0-or-later
// `levelwright.play`, which answers as `levelwright-cli play --json` does.
import { listChosenRules } from "./setup.js";

/**
 * As with `--level`, a name is an id, or else a position from 1.
 * @param {import("./game.js").Level[]} levels
 * @param {string} name
 */
function findLevelNamed(levels, name) {
  const byId = levels.findIndex((level) => level.id === name);
  const index = byId >= 0 ? byId : Number(name) - 1;
  if (!levels[index]) throw new Error(`There is no level “${name}” in this page`);
  return index;
}

/**
 * Plays until the moves end, a win or the first death. The game on the screen is not disturbed.
 * @param {import("./game.js").Game} game
 * @param {string | number} level
 * @param {string} moves
 * @param {import("./setup.js").Setup} options
 */
export function playMoves(game, level, moves, options) {
  const inputs = game.parseMoves(moves);
  const rules = { ...listChosenRules(game.switches), ...options.rules };
  const session = game.start(findLevelNamed(game.levels, String(level)), { ...options, rules });
  if (Number(rules.difficulty ?? 0) !== (session.rules.difficulty ?? 0))
    throw new Error(`Level “${level}” cannot be played at difficulty ${rules.difficulty}`);
  if (session.seed !== Number(options.seed ?? session.seed))
    throw new Error(`Level “${level}” cannot be played with seed ${options.seed}`);

  for (const input of inputs) {
    if (session.status.outcome !== "playing") break;
    session.step(input);
  }

  const { outcome, ticks, position, score, counters, cause } = session.status;
  const counts = counters.filter(({ key }) => key).map(({ key, value }) => [key, value]);
  return { outcome, ticks, ...position, score, ...Object.fromEntries(counts), ...(cause && { cause }) };
}
