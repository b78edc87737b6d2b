// SPDX-License-Identifier: GPL-3.0-or-later
// What the menu says and offers when a level is paused, won or lost, or a run has been watched.

/** @import {App} from "./app.js" */
/** @import {MenuItem, MenuRequest} from "./menu.js" */
/** @import {Play} from "./play.js" */
import { formatPoints, formatRunTime } from "./dom.js";
import { counterOf } from "./play-screen.js";
import { runToText } from "./run-text.js";
import { showShareDialog } from "./share.js";
import { levelName } from "./title-screen.js";

/**
 * The items that several menus have. One that makes no sense just now is false.
 * @param {App} app
 * @param {Play} play
 */
function commonItems(app, play) {
  const { index } = play;
  const best = app.progress.bestRun(index);
  const { win } = app.game.levels[index];

  return {
    copy: play.hasBegun && {
      name: "copy",
      label: "Copy Run…",
      act: () => showShareDialog(runToText(app.game, index, play.run)),
      staysOpen: true,
    },
    rewind: play.hasBegun && { name: "rewind", label: "Rewind", act: () => app.stepBack() },
    best: best !== null && {
      name: "best",
      label: "Watch Your Best",
      act: () => app.watch(index, best.run),
    },
    solution: win !== undefined && {
      name: "solution",
      label: "Watch a Solution",
      act: () => app.watch(index, win),
    },
    leave: {
      name: "leave",
      label: app.game.levels.length > 1 ? "All Levels" : "Title Screen",
      act: () => app.showTitle(),
    },
  };
}

/**
 * @param {App} app
 * @param {Play} play
 * @returns {MenuRequest}
 */
export function pauseMenu(app, play) {
  const { copy, best, solution, leave } = commonItems(app, play);
  const costsLife = counterOf(play, "lives") !== undefined && !play.script;
  const resume = () => app.resume();
  const stopWatching = () => app.stopWatching();

  return {
    kind: "paused",
    heading: levelName(app.game, play.index),
    title: "Paused",
    items: [
      { name: "resume", label: "Resume", act: resume },
      play.hasBegun && {
        name: "restart",
        label: costsLife ? "Restart (−1 Life)" : "Restart",
        act: () => app.restart(),
      },
      copy,
      play.script !== null && { name: "play", label: "Stop Watching", act: stopWatching },
      !play.script && best,
      !play.script && solution,
      leave,
    ],
    dismiss: resume,
  };
}

/**
 * @param {App} app
 * @param {Play} play
 * @returns {MenuRequest}
 */
function winMenu(app, play) {
  const { game, progress } = app;
  const { copy, leave } = commonItems(app, play);
  const { score, carried } = play.session.status;
  const isLast = play.index === game.levels.length - 1;
  const hasWonAll = game.levels.length > 1 && game.levels.every((_, i) => progress.bestRun(i));

  const best = progress.bestRun(play.index);
  const time = formatRunTime(play.lastPoint.seconds);
  const bestTime = best ? formatRunTime(best.seconds) : time;
  const facts = [
    time + (play.assisted ? " with help" : ""),
    score !== 0 && formatPoints(score),
    app.hasNewBest && "New best!",
    !app.hasNewBest && bestTime !== time && `Best: ${bestTime}`,
  ];

  /** @type {MenuItem} */
  const again = { name: "again", label: "Play Again", act: () => app.restart() };
  /** @type {MenuItem} */
  const next = { name: "next", label: "Next Level", act: () => app.begin(play.index + 1, carried) };
  return {
    kind: "won",
    heading: isLast && hasWonAll ? game.title : levelName(game, play.index),
    title: isLast && hasWonAll ? "You won every level!" : "Level complete",
    detail: facts.filter(Boolean).join(" · "),
    items: isLast ? [leave, again, copy] : [next, again, copy, leave],
    dismiss: leave.act,
  };
}

/**
 * @param {App} app
 * @param {Play} play
 * @returns {MenuRequest}
 */
export function gameOverMenu(app, play) {
  const { copy, rewind, solution, leave } = commonItems(app, play);
  const { cause, score } = play.session.status;

  return {
    kind: "lost",
    heading: cause || "That was your last life",
    title: "Game over",
    detail: formatPoints(score),
    items: [
      { name: "again", label: "Try Again", act: () => app.begin(play.index) },
      rewind,
      copy,
      solution,
      leave,
    ],
    dismiss: play.hasEnded ? leave.act : () => app.resume(),
  };
}

/**
 * @param {App} app
 * @param {Play} play
 * @returns {MenuRequest}
 */
function deathMenu(app, play) {
  const { copy, rewind, solution, leave } = commonItems(app, play);
  const lives = counterOf(play, "lives");
  const tryAgain = () => app.restart();

  return {
    kind: "lost",
    title: play.session.status.cause || "You lost",
    detail: lives ? `${lives} ${lives === 1 ? "life" : "lives"} left` : "",
    items: [{ name: "again", label: "Try Again", act: tryAgain }, rewind, copy, solution, leave],
    dismiss: tryAgain,
  };
}

/**
 * @param {App} app
 * @param {Play} play
 * @returns {MenuRequest}
 */
function watchedMenu(app, play) {
  const { copy, leave } = commonItems(app, play);
  const { outcome, cause, score } = play.session.status;
  const titles = {
    won: "This run wins",
    died: cause || "This run is lost",
    playing: "The run ends here",
  };
  const facts = [formatRunTime(play.lastPoint.seconds), score !== 0 && formatPoints(score)];

  const takeOver = () => {
    play.takeOver();
    play.waitForKey();
    app.resume();
  };
  return {
    kind: outcome === "won" ? "won" : "lost",
    heading: `A run of ${levelName(app.game, play.index)}`,
    title: titles[outcome],
    detail: facts.filter(Boolean).join(" · "),
    items: [
      { name: "play", label: "Play This Level", act: () => app.stopWatching() },
      outcome === "playing" && { name: "take-over", label: "Take Over", act: takeOver },
      { name: "again", label: "Watch Again", act: () => app.restart() },
      copy,
      leave,
    ],
    dismiss: leave.act,
  };
}

/**
 * The menu for a level that has ended.
 * @param {App} app
 * @param {Play} play
 */
export function endingMenu(app, play) {
  const { outcome, gameOver } = play.session.status;
  if (play.script) return watchedMenu(app, play);
  if (outcome === "won") return winMenu(app, play);
  return gameOver ? gameOverMenu(app, play) : deathMenu(app, play);
}
