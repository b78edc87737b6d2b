// SPDX-License-Identifier: GPL-3.0-or-later
// Inputs as text, such as "r12 z . l3". The tokens are the game's, from the page's data.

export const RESTART_INPUT = 255;
const RESTART_TOKEN = "restart";
const LONGEST_QUOTED_WORD = 24;

/**
 * @param {import("./machine.js").Machine} machine
 * @param {string} word
 * @returns {number} The input, or -1.
 */
function inputOfWord(machine, word) {
  const token = word.replace(/\d+$/, "");
  if (token.toLowerCase() === RESTART_TOKEN) return RESTART_INPUT;

  const input = machine.readWord(word);
  if (input >= -1) return input;

  // Capitals are the same move, where the game gives them no meaning of their own.
  const tokens = machine.data.about.moves.map((move) => move.token);
  if (tokens.includes(token)) return tokens.indexOf(token);
  return tokens.findIndex((known) => known.toLowerCase() === token.toLowerCase());
}

/**
 * @param {import("./machine.js").Machine} machine
 * @param {string} text
 * @returns {number[]}
 */
export function textToInputs(machine, text) {
  const { moves, maxMoves } = machine.data.about;
  /** @type {number[]} */
  const inputs = [];

  for (const word of text.match(/[^ \t\r\n]+/g) ?? []) {
    const input = inputOfWord(machine, word);
    if (input < 0) {
      const tokens = moves.map((move) => move.token).join(" ");
      const quoted = word.slice(0, LONGEST_QUOTED_WORD);
      throw new Error(`“${quoted}” is not a move; each is one of ${tokens}, with an optional count`);
    }

    const count = Number(word.match(/\d+/)?.[0] ?? 1);
    if (count > maxMoves - inputs.length) throw new Error(`There are more than ${maxMoves} moves`);
    for (let i = 0; i < count; i++) inputs.push(input);
  }
  return inputs;
}

/**
 * @param {import("./data.js").Move[]} moves
 * @param {number[]} inputs
 */
export function inputsToText(moves, inputs) {
  const words = [];
  for (let start = 0, end = 0; start < inputs.length; start = end) {
    while (inputs[end] === inputs[start]) end++;
    const token = inputs[start] === RESTART_INPUT ? RESTART_TOKEN : moves[inputs[start]].token;
    words.push(end - start > 1 ? `${token}${end - start}` : token);
  }
  return words.join(" ");
}
