// The device's clipboard and share sheet.

import { askByHand } from "./page.js";

// Qt answers Ctrl+V with a key press of its own, a moment after the browser has handed over the text.
let pasted = { text: "", at: -Infinity };
addEventListener("paste", event => {
  pasted = { text: event.clipboardData?.getData("text") ?? "", at: performance.now() };
}, true);

/** Gives null if the player changes their mind. */
export async function paste() {
  if (performance.now() - pasted.at < 1000)
    return pasted.text;
  return navigator.clipboard.readText?.().catch(() => askByHand("pasteByHand", "")) ?? askByHand("pasteByHand", "");
}

/** @param {string} text */
export function share(text) {
  navigator.clipboard.writeText(text).catch(() => askByHand("copyByHand", text));
  // The text is copied in any case, so it does not matter if the sheet is refused or closed.
  if (matchMedia("(pointer: coarse)").matches)
    navigator.share?.({ text }).catch(() => {});
}
