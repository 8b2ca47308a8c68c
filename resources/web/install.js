// Installing to the home screen, and asking the browser to keep the data.

import { remember } from "./page.js";

/** @type {Event & {prompt?: () => void} | null} */
let offer = null;
let isKept = false;

addEventListener("beforeinstallprompt", event => {
  event.preventDefault();
  offer = event;
});
navigator.storage?.persisted().then(answer => isKept = answer);

export function installWay() {
  if (matchMedia("(display-mode: standalone)").matches)
    return "installed";
  if (offer)
    return "prompt";
  // An iPad calls itself a Mac.
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1 ? "apple" : "menu";
}

export function install() {
  offer?.prompt?.();
  offer = null;
}

/** True only the first time, and never once installed. */
export function takeInstallOffer() {
  return installWay() !== "installed" && !remember("offered", "yes");
}

export function askToPersist() {
  navigator.storage?.persist().then(answer => isKept = answer);
}

export function isPersistent() {
  return isKept;
}
