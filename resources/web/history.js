// The browser's Back button, and links in the address.

import { pressKey } from "./page.js";

// The history has an entry for each level that the app is below home. Chrome skips entries that were
// added with no tap, so one entry that is put back after each Back would not do.
let level = history.state?.level ?? 0;
let wanted = 0;
let isMoving = false;

function follow() {
  if (isMoving)
    return;
  while (level < wanted)
    history.pushState({ level: ++level }, "");
  isMoving = level > wanted;
  if (isMoving)
    history.go(wanted - level);
}

/** @param {number} levels */
export function setDepth(levels) {
  wanted = levels;
  follow();
}

/** @param {(text: string) => void} open */
export function watchLinks(open) {
  const takeLink = () => {
    const fragment = location.hash.slice(1);
    history.replaceState({ level }, "", location.pathname + location.search);
    // A chat app may have escaped the dashes.
    if (fragment)
      open(fragment.replace(/%[0-9a-f]{2}/gi, " "));
  };
  addEventListener("popstate", () => {
    const isBack = !isMoving && !location.hash && history.state?.level < level;
    level = history.state?.level ?? level + 1;
    isMoving = false;
    takeLink();
    if (isBack)
      pressKey("Escape");
    // By then the app has said where that led.
    setTimeout(follow, 400);
  });
  takeLink();
}
