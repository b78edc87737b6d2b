// SPDX-License-Identifier: GPL-3.0-or-later
// The menu that lies over a level, and moving through any menu with arrows or a controller.

import { byId, makeElement } from "./dom.js";

/**
 * @typedef {object} MenuItem
 * @property {string} name Its `data-action`.
 * @property {string} label
 * @property {() => void} act
 * @property {boolean} [staysOpen] It opens another dialog above this one, or changes a setting.
 */

/**
 * @typedef {object} MenuRequest
 * @property {"paused" | "won" | "lost" | "note"} kind
 * @property {string} [heading] A small line above the title.
 * @property {string} title
 * @property {string} [detail]
 * @property {(MenuItem | false)[]} items The first has the focus.
 * @property {() => void} dismiss What Escape does, after closing the menu.
 */

/** @param {string} id */
export function dialogById(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/** The dialog in front. The menu comes first in the document, and the others open above it. */
export function frontDialog() {
  return [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open).pop();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Does what Escape does. */
export function dismissDialog() {
  const dialog = frontDialog();
  if (dialog?.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
}

/** @param {MenuRequest} request */
export function showMenu({ kind, heading = "", title, detail = "", items, dismiss }) {
  const menu = dialogById("menu");
  menu.close();
  menu.dataset.kind = kind;
  byId("menu-heading").textContent = heading;
  byId("menu-title").textContent = title;
  byId("menu-detail").textContent = detail;

  const buttons = items
    .filter((item) => item !== false)
    .map((item, place) => {
      const button = makeElement("button", place === 0 ? "primary" : "", item.label);
      button.dataset.action = item.name;
      button.onclick = () => {
        if (!item.staysOpen) menu.close();
        item.act();
      };
      return button;
    });
  byId("menu-items").replaceChildren(...buttons);

  menu.oncancel = (event) => {
    event.preventDefault();
    menu.close();
    dismiss();
  };
  menu.showModal();
  buttons[0].focus();
}

/**
 * How far one box lies from another in a direction. Straying sideways counts for more, and a box
 * that is not in that direction at all is infinitely far.
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {string} direction
 */
function distanceTowards(from, to, direction) {
  /** @type {Record<string, number>} */
  const gaps = {
    left: from.left - to.right,
    right: to.left - from.right,
    up: from.top - to.bottom,
    down: to.top - from.bottom,
  };
  const isSideways = direction === "left" || direction === "right";
  const astray = isSideways ? Math.max(gaps.up, gaps.down) : Math.max(gaps.left, gaps.right);
  return gaps[direction] < -1 ? Infinity : gaps[direction] + 3 * Math.max(astray, 0);
}

/**
 * Moves the focus to the nearest button in a direction.
 * @param {string} direction
 */
export function moveFocus(direction) {
  const within = frontDialog() ?? byId("title-screen");
  const buttons = [...within.querySelectorAll("button")].filter((button) => button.offsetParent);
  const current = buttons.find((button) => button === document.activeElement);
  if (!current) {
    buttons[0]?.focus();
    return;
  }

  const from = current.getBoundingClientRect();
  let nearest = { button: current, distance: Infinity };
  for (const button of buttons) {
    const distance = distanceTowards(from, button.getBoundingClientRect(), direction);
    if (distance < nearest.distance) nearest = { button, distance };
  }
  nearest.button.focus();
}
