// SPDX-License-Identifier: GPL-3.0-or-later
// The keyboard. Keys count by where they are, so the controls lie alike on every layout.

/** @import {Listener} from "./controls.js" */
import { DIRECTIONS } from "./controls.js";
import { dismissDialog, frontDialog, moveFocus } from "./menu.js";

/** @type {Record<string, string | undefined>} */
const KEY_CONTROLS = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  KeyA: "left",
  KeyD: "right",
  KeyW: "up",
  KeyS: "down",
  Numpad4: "left",
  Numpad6: "right",
  Numpad8: "up",
  Numpad2: "down",
  KeyZ: "act-left",
  KeyX: "act-right",
  Space: "button",
  ShiftLeft: "grab",
  ShiftRight: "grab",
  ControlLeft: "grab",
  ControlRight: "grab",
  KeyH: "hint",
  F1: "hint",
  Backspace: "rewind",
  KeyR: "restart",
  Escape: "pause",
  KeyP: "pause",
  KeyM: "sound",
  KeyV: "zoom",
};

/** @param {KeyboardEvent} event */
function belongsToBrowser(event) {
  const grabs = event.code.startsWith("Arrow") || event.code.startsWith("Control");
  return event.altKey || event.metaKey || (event.ctrlKey && !grabs);
}

/**
 * @param {KeyboardEvent} event
 * @param {Listener} listener
 */
function pressKeyInMenu(event, listener) {
  const control = KEY_CONTROLS[event.code] ?? "";
  const isTyping = event.target instanceof HTMLTextAreaElement;

  if (event.code === "Escape") {
    event.preventDefault();
    if (!event.repeat) dismissDialog();
  } else if (isTyping) {
    return;
  } else if (event.repeat && event.code !== "Tab" && frontDialog()) {
    // A key that is still held from play must not work the menu that has just opened.
    event.preventDefault();
  } else if (DIRECTIONS.includes(control)) {
    event.preventDefault();
    moveFocus(control);
  } else if (["rewind", "restart", "pause", "sound"].includes(control) && !event.repeat) {
    listener.press(event.code, control);
  }
}

/**
 * @param {Listener} listener
 * @param {() => boolean} isInMenu
 */
export function listenToKeyboard(listener, isInMenu) {
  addEventListener("keydown", (event) => {
    if (belongsToBrowser(event)) return;

    const control = KEY_CONTROLS[event.code];
    const isTyping = event.target instanceof HTMLTextAreaElement;
    if (control && !isTyping) document.body.dataset.input = "keys";

    const worksButton = event.code === "Space" && event.target instanceof HTMLButtonElement;
    if (isInMenu()) {
      pressKeyInMenu(event, listener);
    } else if (control && !worksButton) {
      event.preventDefault();
      if (!event.repeat) listener.press(event.code, control);
    }
  });
  addEventListener("keyup", (event) => listener.release(event.code));
}

/** Writes on each `<kbd data-code>` what the player's own keyboard has there, if it will say. */
export async function labelKeys() {
  /** @typedef {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} WithKeyboard */
  const { keyboard } = /** @type {WithKeyboard} */ (navigator);
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);

  for (const key of document.querySelectorAll("kbd")) {
    const letter = layout?.get(key.dataset.code ?? "");
    if (letter) key.textContent = letter.toUpperCase();
  }
}
