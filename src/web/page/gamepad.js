// SPDX-License-Identifier: GPL-3.0-or-later
// Game controllers, in play and in menus. The buttons are those of the editor's playtest.

/** @import {Game} from "../engine/game.js" */
/** @import {Listener} from "./controls.js" */
import { DIRECTIONS, inputFor } from "./controls.js";
import { dismissDialog, moveFocus } from "./menu.js";

// The buttons of the standard layout, in its order.
const PAD_BUTTONS = "a b x y lb rb lt rt back start ls rs up down left right".split(" ");
const STICK_THRESHOLD = 0.5;

/** The names of all that is pressed on any controller. A stick counts as the direction pad. */
function readGamepads() {
  /** @type {Set<string>} */
  const pressed = new Set();
  for (const pad of navigator.getGamepads()) {
    if (!pad) continue;

    PAD_BUTTONS.forEach((name, place) => pad.buttons[place]?.pressed && pressed.add(name));
    const [x, y] = pad.axes;
    if (Math.abs(x) > STICK_THRESHOLD) pressed.add(x < 0 ? "left" : "right");
    if (Math.abs(y) > STICK_THRESHOLD) pressed.add(y < 0 ? "up" : "down");
  }
  return pressed;
}

export class Gamepads {
  /**
   * @param {Game} game
   * @param {Listener} listener
   * @param {() => boolean} isInMenu
   */
  constructor(game, listener, isInMenu) {
    this.listener = listener;
    this.isInMenu = isInMenu;
    /** @type {Set<string>} */
    this.pressed = new Set();
    /** @type {Record<string, string | undefined>} */
    this.controls = {
      a: inputFor(game, "act-left") ? "act-left" : "button",
      b: "act-right",
      x: "act-left",
      y: "hint",
      lb: "rewind",
      rb: "zoom",
      back: "restart",
      start: "pause",
    };

    // A page that embeds this one may forbid controllers, and then no such event comes.
    this.isConnected = false;
    addEventListener("gamepadconnected", () => (this.isConnected = true));
  }

  poll() {
    if (!this.isConnected) return;

    const before = this.pressed;
    this.pressed = readGamepads();
    for (const name of before) if (!this.pressed.has(name)) this.listener.release(`pad-${name}`);
    for (const name of this.pressed) if (!before.has(name)) this.press(name);
  }

  /** @param {string} name */
  press(name) {
    document.body.dataset.input = "gamepad";
    const isDirection = DIRECTIONS.includes(name);
    const control = isDirection ? name : this.controls[name];

    if (!this.isInMenu() || name === "lb" || name === "back") {
      if (control) this.listener.press(`pad-${name}`, control);
    } else if (isDirection) {
      moveFocus(name);
    } else if (name === "b") {
      dismissDialog();
    } else if (name === "a" || name === "start") {
      if (document.activeElement instanceof HTMLButtonElement) document.activeElement.click();
    }
  }
}
