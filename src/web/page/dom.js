// SPDX-License-Identifier: GPL-3.0-or-later
// Small helpers for the document. Words only ever enter it as text, never as markup.

/**
 * An element of page.html.
 * @param {string} id
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function makeElement(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Leaves an element alone if it has the text already, so that this can be called on every frame.
 * @param {Element} element
 * @param {string} text
 */
export function showText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Has a screen reader say something.
 * @param {string} text
 */
export function announce(text) {
  byId("announcer").textContent = text;
}

/**
 * As in "1:07".
 * @param {number} seconds
 */
export function formatClock(seconds) {
  const whole = Math.floor(seconds + 1e-6);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/**
 * The time of a whole run, as the editor writes it: even the shortest takes "0:01".
 * @param {number} seconds
 */
export function formatRunTime(seconds) {
  return formatClock(seconds > 0 ? Math.max(seconds, 1) : 0);
}

/** @param {number} points */
export function formatPoints(points) {
  return `${points.toLocaleString("en")} ${points === 1 ? "point" : "points"}`;
}
