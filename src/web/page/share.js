// SPDX-License-Identifier: GPL-3.0-or-later
// The dialogs through which a run leaves the page, and comes back.

import { byId } from "./dom.js";
import { dialogById } from "./menu.js";

/** @param {string} id */
function fieldById(id) {
  return /** @type {HTMLTextAreaElement} */ (byId(id));
}

/**
 * Shows some text, selected, and copies it if the browser allows that.
 * @param {string} text
 * @param {string} success
 */
async function copyFromField(text, success) {
  const field = fieldById("share-text");
  const pressed = /** @type {HTMLElement} */ (document.activeElement);
  field.value = text;
  field.focus();
  field.select();

  // The older call is the one that an iframe may use without being given leave.
  try {
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(text);
    pressed.focus();
    byId("share-status").textContent = success;
  } catch {
    byId("share-status").textContent =
      "This browser does not let the page copy. The run is selected above: copy it from there.";
  }
}

/** @param {string} text A run. */
export function showShareDialog(text) {
  const link = `${location.href.split("#")[0]}#${text}`;
  fieldById("share-text").value = text;
  byId("share-status").textContent = "";
  byId("copy-text").onclick = () => copyFromField(text, "The run is copied.");
  byId("copy-link").onclick = () => copyFromField(link, "The link is copied.");
  // A page that another has written into its frame has no address of its own.
  byId("copy-link").hidden = !["http:", "https:", "file:"].includes(location.protocol);

  dialogById("share").showModal();
  byId("copy-text").focus();
}

/** @param {(text: string) => void} watch Throws an Error if the text holds no good run. */
export function showPasteDialog(watch) {
  const field = fieldById("paste-text");
  field.value = "";
  byId("paste-status").textContent = "";

  byId("paste-watch").onclick = () => {
    try {
      watch(field.value);
    } catch (error) {
      byId("paste-status").textContent = `${/** @type {Error} */ (error).message}.`;
    }
  };
  field.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    byId("paste-watch").click();
  };

  dialogById("paste").showModal();
}
