// SPDX-License-Identifier: GPL-3.0-or-later
// What is seen during play: the level, its counters, and the few words that help a player along.

/** @import {Play} from "./play.js" */
import { inputFor } from "./controls.js";
import { announce, byId, formatClock, makeElement, showText } from "./dom.js";
import { levelName } from "./title-screen.js";
import { comfortableTile, fittedTile, paintLevel, roomIn } from "./view.js";

const ANIMATION_BEATS_A_SECOND = 15;
const NEWS_SECONDS = 3;

/**
 * @param {Play} play
 * @param {string} key
 */
export function counterOf(play, key) {
  return play.session.status.counters.find((counter) => counter.key === key)?.value;
}

/**
 * The stage that is being played, if it is a later one than the first; else 0.
 * @param {Play} play
 */
function laterStage(play) {
  const done = counterOf(play, "stages_done");
  return done && counterOf(play, "gold_left") ? done + 1 : 0;
}

/**
 * The titles and values along the top.
 * @param {Play} play
 */
function listCounters(play) {
  const counters = play.session.status.counters
    .filter(({ title }) => title && title.toLowerCase() !== "level")
    .map(({ title, value }) => [title, value.toLocaleString("en")]);

  if (laterStage(play)) counters.unshift(["Stage", String(laterStage(play))]);
  const hasOwnClock = counters.some(([title]) => title.toLowerCase() === "time");
  return hasOwnClock ? counters : [...counters, ["Time", formatClock(play.lastPoint.seconds)]];
}

/** @param {Play} play */
function describeWaiting(play) {
  const hasDirections = inputFor(play.game, "left") > 0;
  const aim = play.hasBegun ? "go on" : "start";
  switch (document.body.dataset.input) {
    case "touch":
      return hasDirections ? `Touch the pad to ${aim}` : `Touch and hold to ${aim}`;
    case "gamepad":
      return hasDirections ? `Press a direction to ${aim}` : `Press A to ${aim}`;
    default:
      return hasDirections ? `Press an arrow key to ${aim}` : `Press Space to ${aim}`;
  }
}

export class PlayScreen {
  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    this.canvas = /** @type {HTMLCanvasElement} */ (byId("picture"));
    this.reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
    this.seconds = 0;
    this.news = { text: "", until: 0 };
    // These two sum up what is shown, so that nothing is done twice.
    this.shownPicture = "";
    this.shownCounters = "";

    const { game, index, session } = play;
    const count = game.levels.length;
    byId("level-number").textContent = count > 1 ? `Level ${index + 1} of ${count}` : "";
    byId("level-name").textContent = count > 1 ? levelName(game, index) : game.title;
    byId("stage").setAttribute("aria-label", levelName(game, index));

    const hint = inputFor(game, "hint");
    document.body.classList.toggle("has-hints", hint > 0 && session.hasEffect(hint));
  }

  /**
   * @param {object} request
   * @param {number} request.elapsed The seconds of play since the last call.
   * @param {string[]} request.sounds
   * @param {boolean} request.wholeLevel
   */
  show({ elapsed, sounds, wholeLevel }) {
    const { play } = this;
    this.seconds += elapsed;
    if (sounds.includes("stage") && !play.hasEnded) {
      const stage = laterStage(play);
      const text = stage ? `Stage ${stage}: there is more to collect` : "The way out is open";
      this.news = { text, until: this.seconds + NEWS_SECONDS };
    }

    document.body.classList.toggle("waiting", play.waiting);
    this.showCounters();
    this.showWords();
    this.showPicture(wholeLevel);
  }

  showCounters() {
    const counters = listCounters(this.play);
    if (String(counters) === this.shownCounters) return;

    this.shownCounters = String(counters);
    const entries = counters.map(([title, value]) =>
      makeElement("div", "", makeElement("dt", "", title), makeElement("dd", "", value)),
    );
    byId("counters").replaceChildren(...entries);
  }

  describeMoment() {
    const { play } = this;
    if (play.waiting) return describeWaiting(play);
    if (play.isRewinding) return "Rewinding";
    if (play.hasEnded) return "";
    return this.seconds < this.news.until ? this.news.text : "";
  }

  showWords() {
    const { play } = this;
    const { message } = play.session.status;
    const hasHint = inputFor(play.game, "hint") > 0 && message !== play.openingMessage;
    const isWatching = play.script && !play.hasEnded;
    const watching = isWatching ? "Watching a run · press a control to take over" : "";

    const words = { banner: this.describeMoment(), hint: hasHint ? message : watching };
    for (const [id, text] of Object.entries(words)) {
      if (text && text !== byId(id).textContent) announce(text);
      showText(byId(id), text);
    }
  }

  /** @param {boolean} wholeLevel */
  showPicture(wholeLevel) {
    const { play, canvas } = this;
    const level = play.game.levels[play.index];
    const room = roomIn(byId("stage"));
    const fitted = fittedTile(level, room);
    const comfortable = comfortableTile(play.game, level, room);
    const tile = wholeLevel ? fitted : comfortable;
    document.body.classList.toggle("can-zoom", comfortable > fitted);

    const { blend, place, session } = play;
    const beat = this.reducedMotion.matches
      ? 0
      : Math.floor(this.seconds * ANIMATION_BEATS_A_SECOND);
    const scale = devicePixelRatio;
    const picture = [session.inputs.length, blend, beat, tile, room.width, room.height, scale];
    if (String(picture) === this.shownPicture) return;
    this.shownPicture = String(picture);

    const player = paintLevel(canvas, session, { level, room, tile, middle: place, blend, beat });
    Object.assign(byId("frame").style, {
      left: `${Math.floor((room.width - canvas.width) / 2) / scale}px`,
      top: `${Math.floor((room.height - canvas.height) / 2) / scale}px`,
      width: `${canvas.width / scale}px`,
      height: `${canvas.height / scale}px`,
    });

    // A ring shows a new player where they are, and words keep out of the player's half.
    if (play.waiting) {
      Object.assign(byId("ring").style, {
        left: `${player.x / scale}px`,
        top: `${player.y / scale}px`,
        fontSize: `${tile / scale}px`,
      });
    }
    document.body.classList.toggle("player-high", player.y < canvas.height / 2);
    document.body.classList.toggle("player-left", player.x < canvas.width / 2);
  }
}
