// SPDX-License-Identifier: GPL-3.0-or-later
// What the browser keeps between visits. Where it refuses, all of it lasts until the page closes.

/** @import {Carried, Game, Rules, Run} from "../engine/game.js" */

/**
 * The best win of a level.
 * @typedef {object} BestRun
 * @property {string} sum The level's checksum. A win of an older version of it does not count.
 * @property {number} seconds
 * @property {boolean} assisted It was rewound, or taken over from another run.
 * @property {Run} run
 */

/**
 * @typedef {object} SavedProgress
 * @property {Record<string, BestRun>} best By the level's id, and its difficulty above the first.
 * @property {{level: string, carried?: Carried} | null} resume Where Continue leads.
 * @property {number} highScore
 * @property {number | null} difficulty Until the player chooses one, it is the author's.
 * @property {boolean} muted
 * @property {boolean} wholeLevel
 */

// Another layout gets another number, so that a page never overwrites what it cannot read.
const STORAGE_PREFIX = "levelwright/1/";

/**
 * Takes from stored data whatever has the right shape.
 * @param {any} stored
 * @returns {SavedProgress}
 */
function tidyProgress(stored) {
  const wins = Object.entries(stored?.best ?? {}).filter(
    ([, best]) =>
      Number.isFinite(best?.seconds) &&
      Number.isInteger(best.run?.seed) &&
      typeof best.run.moves === "string",
  );
  const canResume =
    typeof stored?.resume?.level === "string" &&
    Object.values(stored.resume.carried ?? {}).every(Number.isInteger);

  return {
    best: Object.assign(Object.create(null), Object.fromEntries(wins)),
    resume: canResume ? stored.resume : null,
    highScore: Number.isInteger(stored?.highScore) ? stored.highScore : 0,
    difficulty: Number.isInteger(stored?.difficulty) ? stored.difficulty : null,
    muted: stored?.muted === true,
    wholeLevel: stored?.wholeLevel === true,
  };
}

export class Progress {
  /** @param {Game} game */
  constructor(game) {
    this.levels = game.levels;
    this.authorsRules = Object.fromEntries(game.switches.map(({ key, chosen }) => [key, chosen]));
    this.difficulties = [...new Set(game.levels.flatMap((level) => level.difficulties))].sort();
    this.key = STORAGE_PREFIX + game.id;
    this.saved = tidyProgress(null);
    this.isKept = true;
    this.read();
  }

  read() {
    try {
      this.saved = tidyProgress(JSON.parse(localStorage.getItem(this.key) ?? "null"));
    } catch (error) {
      // Damaged text is replaced at the next change. Any other error is a refusal.
      this.isKept = error instanceof SyntaxError;
    }
  }

  /**
   * Makes a change on top of whatever another tab has stored meanwhile.
   * @param {(saved: SavedProgress) => void} edit
   */
  change(edit) {
    if (this.isKept) this.read();
    edit(this.saved);

    try {
      localStorage.setItem(this.key, JSON.stringify(this.saved));
    } catch {
      this.isKept = false;
    }
  }

  get difficulty() {
    const { difficulty } = this.saved;
    const isOffered = difficulty !== null && this.difficulties.includes(difficulty);
    return isOffered ? difficulty : Number(this.authorsRules.difficulty ?? 1);
  }

  /**
   * The rules that the player's own games have.
   * @returns {Rules}
   */
  get rules() {
    const { authorsRules, difficulty } = this;
    return "difficulty" in authorsRules ? { ...authorsRules, difficulty } : authorsRules;
  }

  /** Goes on to the next difficulty, or from the last to the first. The score starts afresh. */
  cycleDifficulty() {
    const next = this.difficulties.find((each) => each > this.difficulty) ?? this.difficulties[0];
    this.change((saved) => {
      saved.difficulty = next;
      if (saved.resume) saved.resume.carried = undefined;
    });
  }

  /** @param {number} index */
  keyOfBest(index) {
    const { id } = this.levels[index];
    return this.difficulty > 1 ? `${id}/${this.difficulty}` : id;
  }

  /** @param {number} index */
  bestRun(index) {
    const best = this.saved.best[this.keyOfBest(index)];
    return best?.sum === this.levels[index].sum ? best : null;
  }

  /**
   * Keeps a win if it is the best. One without help beats one with, and then the quicker counts.
   * @param {number} index
   * @param {Omit<BestRun, "sum">} win
   * @returns {boolean} Whether it has beaten an earlier win.
   */
  noteWin(index, win) {
    let hasBeaten = false;
    this.change((saved) => {
      const old = this.bestRun(index);
      hasBeaten =
        old !== null && (old.assisted === win.assisted ? win.seconds < old.seconds : old.assisted);
      const { sum } = this.levels[index];
      if (!old || hasBeaten) saved.best[this.keyOfBest(index)] = { ...win, sum };
    });
    return hasBeaten;
  }

  /** The level that the title screen offers, and what the player takes there. */
  nextLevel() {
    const { resume } = this.saved;
    const index = this.levels.findIndex((level) => level.id === resume?.level);
    if (index >= 0) return { index, carried: resume?.carried };

    const firstToWin = this.levels.findIndex((_, place) => !this.bestRun(place));
    return { index: Math.max(firstToWin, 0), carried: undefined };
  }
}
