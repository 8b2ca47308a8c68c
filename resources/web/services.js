// All that the app may ask of the page, by name. Browser.h is the other end.

import { paste, share } from "./clipboard.js";
import { edit, stopEditing } from "./fields.js";
import { setDepth, watchLinks } from "./history.js";
import * as install from "./install.js";
import { element, setLook, showApp } from "./page.js";
import * as sound from "./sound.js";

/**
 * @param {import("./storage.js").Storage} storage
 * @param {import("./files.js").Files} files
 */
export function makeServices(storage, files) {
  /** @type {Caller | undefined} */
  let watcher;
  let isSyncDue = false;
  let wasToldUnreadable = false;

  /** @type {Record<string, (...values: any[]) => unknown>} */
  const plain = {
    ...install,
    ...sound,
    setDepth,
    setLook,
    share,
    drawn: showApp,
    site: () => new URL(".", location.href).href,
    canVibrate: () => "vibrate" in navigator && navigator.maxTouchPoints > 0,
    vibrate: milliseconds => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(milliseconds),
    textSize: () => Math.round(100 * parseFloat(getComputedStyle(document.documentElement).fontSize) / 16),
    // A new element is spoken even if its words are those of the last. That one stays, to be finished.
    announce: textContent => {
      const region = element("announcements");
      region.append(Object.assign(document.createElement("p"), { textContent }));
      if (region.childElementCount > 3)
        region.firstElementChild?.remove();
    },
  };

  /** Those that take their caller first. @type {Record<string, (caller: Caller, ...values: any[]) => unknown>} */
  const answering = {
    edit,
    stopEditing,
    watchLinks: caller => queueMicrotask(() => watchLinks(text => caller.tell("link", text))),
    paste: caller => paste().then(text => text !== null && caller.tell("pasted", text)),
    pickFile: caller => files.pick(url => caller.tell("file", url)),
    takeDrop: caller => files.takeDrop(url => caller.tell("file", url)),
    placeDownload: (caller, name) => queueMicrotask(() => caller.tell("file", files.placeDownload(name))),
    watchVisibility(caller) {
      watcher = caller;
      document.addEventListener("visibilitychange", () => caller.tell("hidden", document.hidden));
    },
    keepData(caller) {
      storage.onHealth = works => caller.tell("saving", works);
      if (isSyncDue)
        return;
      isSyncDue = true;
      // This runs as soon as the app hands back control, when no transaction is half done.
      queueMicrotask(() => {
        isSyncDue = false;
        storage.sync();
        if (storage.isUnreadable && !wasToldUnreadable) {
          wasToldUnreadable = true;
          caller.tell("unreadable", true);
        }
      });
    },
  };

  return {
    /**
     * @param {Caller} caller
     * @param {string} name
     * @param {unknown[]} values
     */
    call: (caller, name, values) => name in plain ? plain[name](...values) : answering[name](caller, ...values),
    /** Has the app pause and save. */
    suspend: () => watcher?.tell("hidden", true),
  };
}
