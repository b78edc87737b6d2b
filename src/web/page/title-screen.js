// SPDX-License-Identifier: GPL-3.0-or-later
// The title screen: the game's name and author, the way back in, and a card for each level.

/** @import {Game} from "../engine/game.js" */
/** @import {Progress} from "./progress.js" */
import { byId, formatPoints, formatRunTime, makeElement } from "./dom.js";
import { fittedTile, paintLevel, roomIn } from "./view.js";

// These are in CSS pixels. A card shows only part of a level that would need smaller tiles.
const SMALLEST_CARD_TILE = 3;
const SMALLEST_COVER_TILE = 32;

/**
 * @param {Game} game
 * @param {number} index
 */
export function levelName(game, index) {
  return game.levels[index].title || `Level ${index + 1}`;
}

export class TitleScreen {
  /**
   * @param {Game} game
   * @param {Progress} progress
   * @param {(index: number) => void} choose
   */
  constructor(game, progress, choose) {
    this.game = game;
    this.progress = progress;

    byId("game-kind").textContent = game.gameTitle;
    byId("game-title").textContent = game.title;
    byId("game-title").classList.toggle("long", game.title.length > 24);
    byId("game-author").textContent = game.author ? `by ${game.author}` : "";
    for (const owner of document.querySelectorAll(".owner")) {
      owner.textContent = game.author || "their author";
    }
    byId("licence").textContent = game.licence;

    byId("difficulty").hidden = progress.difficulties.length < 2;
    byId("difficulty").onclick = () => {
      progress.cycleDifficulty();
      this.refresh();
      this.paint();
    };

    this.cards = game.levels.map((_, index) => this.makeCard(index, choose));
    byId("level-list").append(...this.cards.map((card) => makeElement("li", "", card.button)));
    byId("levels").hidden = game.levels.length === 1;

    // A set may have hundreds of levels, so a picture is drawn only as its card comes into view.
    this.cardsInView = new IntersectionObserver((entries) => {
      for (const entry of entries.filter((each) => each.isIntersecting)) {
        this.paintCard(this.cards.findIndex((card) => card.frame === entry.target));
      }
    });
    new ResizeObserver(() => this.paint()).observe(byId("cover"));
  }

  /**
   * @param {number} index
   * @param {(index: number) => void} choose
   */
  makeCard(index, choose) {
    const canvas = makeElement("canvas", "");
    const frame = makeElement("span", "picture", canvas);
    frame.setAttribute("aria-hidden", "true");
    const number = makeElement("span", "number", String(index + 1));
    const name = makeElement("bdi", "name", levelName(this.game, index));
    const result = makeElement("span", "result");

    const button = makeElement("button", "card", frame, number, " ", name, " ", result);
    button.onclick = () => choose(index);
    return { button, frame, canvas, result };
  }

  /**
   * Draws a level as it starts.
   * @param {HTMLCanvasElement} canvas
   * @param {number} index
   * @param {{room: import("./view.js").Extent, tile: number}} size
   */
  paintOpening(canvas, index, size) {
    const session = this.game.start(index, { seed: 1, rules: this.progress.rules });
    const level = this.game.levels[index];
    paintLevel(canvas, session, { level, middle: session.status, ...size });
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
  }

  /** @param {number} index */
  paintCard(index) {
    const { frame, canvas } = this.cards[index];
    const level = this.game.levels[index];
    const room = roomIn(frame);
    const least = Math.ceil(SMALLEST_CARD_TILE * devicePixelRatio);
    // The next size up fills the card, at the cost of a sliver of the level's edge.
    this.paintOpening(canvas, index, { room, tile: Math.max(fittedTile(level, room) + 1, least) });
    this.cardsInView.unobserve(frame);
  }

  paint() {
    const room = roomIn(byId("cover"));
    if (room.width === 0) return;

    const { index } = this.progress.nextLevel();
    const level = this.game.levels[index];
    const filling = Math.max(room.width / level.width, room.height / level.height);
    const tile = Math.ceil(Math.max(filling, SMALLEST_COVER_TILE * devicePixelRatio));
    const canvas = /** @type {HTMLCanvasElement} */ (byId("cover-picture"));
    this.paintOpening(canvas, index, { room, tile });

    for (const card of this.cards) this.cardsInView.observe(card.frame);
  }

  /** Brings what is shown up to date with the player's progress. */
  refresh() {
    const { game, progress } = this;
    const bests = game.levels.map((_, index) => progress.bestRun(index));
    this.cards.forEach((card, index) => {
      const best = bests[index];
      card.button.classList.toggle("won", best !== null);
      card.result.textContent = best ? `Won in ${formatRunTime(best.seconds)}` : "";
    });

    const wins = bests.filter(Boolean).length;
    const { highScore } = progress.saved;
    const onlyBest = game.levels.length === 1 && bests[0];
    byId("summary").textContent = [
      onlyBest && `Won in ${formatRunTime(onlyBest.seconds)}`,
      !onlyBest && wins > 0 && `${wins} of ${game.levels.length} levels won`,
      highScore > 0 && `High score: ${formatPoints(highScore)}`,
    ]
      .filter(Boolean)
      .join(" · ");

    const { index } = progress.nextLevel();
    byId("start-label").textContent = index > 0 ? `Continue with Level ${index + 1}` : "Play";
    byId("difficulty").textContent = `Difficulty ${progress.difficulty}`;
    byId("unsaved").hidden = progress.isKept;
  }
}
