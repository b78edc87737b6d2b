// SPDX-License-Identifier: GPL-3.0-or-later
// Starts the page: loads the game, connects the ways of playing it, and runs the frames.

import { loadGame } from "../engine/game.js";
import { App } from "./app.js";
import { byId } from "./dom.js";
import { Gamepads } from "./gamepad.js";
import { labelKeys, listenToKeyboard } from "./keyboard.js";
import { dialogById, dismissDialog, showMenu } from "./menu.js";
import { runFromText } from "./run-text.js";
import { showPasteDialog } from "./share.js";
import { listenToTouches } from "./touch.js";

/**
 * @param {App} app
 * @param {string} text
 */
function watchText(app, text) {
  const { index, run } = runFromText(app.game, text);
  app.watch(index, run);
}

/**
 * Shows the run that the page's address holds, if it holds one.
 * @param {App} app
 */
function followLink(app) {
  // Some sites add a fragment of their own to every link that they pass on.
  if (!/^#lev|(level|seed|moves)=/.test(location.hash)) return;

  try {
    watchText(app, location.hash);
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    const leave = () => app.showTitle();
    leave();
    showMenu({
      kind: "note",
      title: "This link is damaged",
      detail: `${message}. Ask for the link again, and open all of it.`,
      items: [{ name: "leave", label: "Go to the Game", act: leave }],
      dismiss: leave,
    });
  }
}

/** @param {App} app */
function connectButtons(app) {
  byId("start").onclick = () => app.choose(app.progress.nextLevel().index);
  byId("open-paste").onclick = () => showPasteDialog((text) => watchText(app, text));
  byId("open-about").onclick = () => dialogById("about").showModal();

  // A click that counts no presses comes from a key or a screen reader, which cannot hold.
  byId("rewind").onclick = (event) => (event.detail === 0 ? app.stepBack() : app.resume());

  for (const button of document.querySelectorAll("button")) {
    const control = button.dataset.press;
    if (button.classList.contains("close")) button.onclick = dismissDialog;
    if (!control) continue;

    button.onclick = () => {
      app.press("click", control);
      if (!app.isInMenu) app.resume();
    };
  }
}

/** @param {App} app */
function pauseWhenLeft(app) {
  const leave = () => {
    app.letGo();
    if (!app.play?.waiting) app.pause();
  };
  addEventListener("blur", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
}

/** @param {App} app */
function runFrames(app) {
  const gamepads = new Gamepads(app.game, app, () => app.isInMenu);
  /** @type {number | undefined} */
  let last;

  /** @param {number} now In milliseconds. */
  function onFrame(now) {
    requestAnimationFrame(onFrame);
    gamepads.poll();
    app.showFrame((now - (last ?? now)) / 1000);
    last = now;
  }
  requestAnimationFrame(onFrame);
}

async function startPage() {
  const app = new App(await loadGame());
  listenToTouches(app.game, app);
  listenToKeyboard(app, () => app.isInMenu);
  connectButtons(app);
  pauseWhenLeft(app);
  void labelKeys();

  app.showTitle();
  followLink(app);
  addEventListener("hashchange", () => followLink(app));
  runFrames(app);
}

startPage().catch((error) => {
  byId("failure").textContent =
    `This game cannot start. Try a newer browser, or ask for the file again. (${error})`;
  console.error(error);
});
