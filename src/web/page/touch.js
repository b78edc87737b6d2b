// SPDX-License-Identifier: GPL-3.0-or-later
// The controls on the screen: a direction pad that a thumb can slide over, and buttons to hold.

/** @import {Game} from "../engine/game.js" */
/** @import {Listener} from "./controls.js" */
import { DIRECTIONS, inputFor } from "./controls.js";
import { byId } from "./dom.js";

// The middle of the pad, as a share of its width, where a thumb can rest.
const PAD_DEAD_ZONE = 0.09;
// A thumb is on a diagonal if it is at least this far along the lesser axis as along the greater.
const PAD_DIAGONAL = 0.65;

/**
 * The directions under a thumb, the main one first.
 * @param {HTMLElement} pad
 * @param {PointerEvent} event
 */
function directionsUnder(pad, event) {
  const box = pad.getBoundingClientRect();
  const x = (event.clientX - box.left) / box.width - 0.5;
  const y = (event.clientY - box.top) / box.height - 0.5;
  if (Math.hypot(x, y) < PAD_DEAD_ZONE) return [];

  const across = { name: x < 0 ? "left" : "right", reach: Math.abs(x) };
  const along = { name: y < 0 ? "up" : "down", reach: Math.abs(y) };
  const [main, lesser] = across.reach > along.reach ? [across, along] : [along, across];
  return lesser.reach > main.reach * PAD_DIAGONAL ? [main.name, lesser.name] : [main.name];
}

/**
 * @param {Listener} listener
 * @param {number} mostDirections Two let a runner hold "up" while running towards a ladder.
 */
function listenToPad(listener, mostDirections) {
  const pad = byId("pad");
  /** @type {string[]} */
  let held = [];

  /** @param {string[]} directions */
  function hold(directions) {
    for (const name of DIRECTIONS) {
      const isHeld = directions.includes(name);
      if (isHeld && !held.includes(name)) listener.press(`thumb-${name}`, name);
      if (!isHeld) listener.release(`thumb-${name}`);
    }
    held = directions;
    pad.dataset.held = directions.join(" ");
  }

  pad.onpointerdown = (event) => {
    pad.setPointerCapture(event.pointerId);
    held = [];
    hold(directionsUnder(pad, event).slice(0, 1));
  };
  pad.onpointermove = (event) => {
    if (!pad.hasPointerCapture(event.pointerId)) return;
    hold(directionsUnder(pad, event).slice(0, mostDirections));
  };
  pad.onpointerup = pad.onpointercancel = () => hold([]);
}

/**
 * @param {HTMLElement} element
 * @param {string} control
 * @param {Listener} listener
 */
function listenToHeldButton(element, control, listener) {
  element.onpointerdown = (event) => {
    element.setPointerCapture(event.pointerId);
    element.classList.add("held");
    listener.press(`finger-${event.pointerId}`, control);
  };
  element.onpointerup = element.onpointercancel = (event) => {
    element.classList.remove("held");
    listener.release(`finger-${event.pointerId}`);
  };
}

/**
 * Shows the controls that the game has moves for, and listens to them.
 * @param {Game} game
 * @param {Listener} listener
 */
export function listenToTouches(game, listener) {
  for (const element of document.querySelectorAll("[data-needs]")) {
    if (!inputFor(game, element.getAttribute("data-needs") ?? "")) element.remove();
  }

  if (inputFor(game, "left")) {
    listenToPad(listener, inputFor(game, "act-left") ? 2 : 1);
  } else {
    // In a game of one button, the level is that button too.
    document.body.classList.add("one-button");
    listenToHeldButton(byId("stage"), "button", listener);
  }
  for (const button of document.querySelectorAll("button")) {
    if (button.dataset.hold) listenToHeldButton(button, button.dataset.hold, listener);
  }

  document.body.dataset.input = matchMedia("(pointer: coarse)").matches ? "touch" : "keys";
  addEventListener("pointerup", (event) => {
    if (event.pointerType === "touch") document.body.dataset.input = "touch";
  });
  // A long press would open the browser's own menu.
  byId("play-screen").oncontextmenu = (event) => {
    if (document.body.dataset.input === "touch") event.preventDefault();
  };
}
