// What the page shows by itself, before the app runs or in its place.

const sentences = {
  en: {
    loading: "Three small games",
    PROX: "A puzzle of Proximity is on its way.",
    WORD: "A word to find is on its way.",
    PACK: "A pack of words is on its way.",
    LASS: "A match of Lasso is on its way.",
    unfit: "This browser cannot run Tercet. Open this https address in a recent Chrome, Firefox or Safari.",
    failed: "Tercet could not be loaded. Check the connection.",
    crashed: "Tercet has stopped. Your games are kept.",
    elsewhere: "Tercet is now open in another tab.",
    elsewhereUnsaved: "Tercet is now open in another tab. Your last moves here could not be saved.",
    retry: "Try again",
    playHere: "Play here",
    copyByHand: "The browser would not copy this. Copy it yourself:",
    pasteByHand: "The browser would not read the clipboard. Paste here:",
  },
  fr: {
    loading: "Trois petits jeux",
    PROX: "Une énigme de Proximité arrive.",
    WORD: "Un mot à trouver arrive.",
    PACK: "Un paquet de mots arrive.",
    LASS: "Une partie de Lasso arrive.",
    unfit: "Ce navigateur ne peut pas lancer Tercet. Ouvrez cette adresse en https dans un Chrome, un Firefox " +
      "ou un Safari récent.",
    failed: "Tercet n’a pas pu être chargé. Vérifiez la connexion.",
    crashed: "Tercet s’est arrêté. Vos parties sont conservées.",
    elsewhere: "Tercet est maintenant ouvert dans un autre onglet.",
    elsewhereUnsaved: "Tercet est maintenant ouvert dans un autre onglet. Vos derniers coups ici n’ont pas pu être " +
      "enregistrés.",
    retry: "Réessayer",
    playHere: "Jouer ici",
    copyByHand: "Le navigateur a refusé de copier ce texte. Copiez-le vous-même\u00A0:",
    pasteByHand: "Le navigateur a refusé de lire le presse-papiers. Collez ici\u00A0:",
  },
};

/** @typedef {keyof typeof sentences.en} Sentence */

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Sentence} name */
function say(name) {
  return sentences[document.documentElement.lang === "fr" ? "fr" : "en"][name];
}

/**
 * Remembers a small thing about the page, if the browser lets it, and returns what was there.
 * @param {string} key
 * @param {string} [value]
 */
export function remember(key, value) {
  try {
    const before = localStorage.getItem(`tercet-${key}`);
    if (value !== undefined)
      localStorage.setItem(`tercet-${key}`, value);
    return before;
  } catch {
    return null;
  }
}

/**
 * @param {string} language
 * @param {string} ground
 * @param {string} text
 */
export function setLook(language, ground, text) {
  document.documentElement.lang = language;
  document.documentElement.style.setProperty("--ground", ground);
  document.documentElement.style.setProperty("--text", text);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", ground);
  remember("look", [language, ground, text].join(" "));
}

export function showLoading() {
  const [language, ground, text] = remember("look")?.split(" ") ?? [];
  if (text)
    setLook(language, ground, text);
  else
    document.documentElement.lang = navigator.languages.find(each => /^(en|fr)/.test(each))?.slice(0, 2) ?? "en";
  const held = /PROX|WORD|PACK|LASS/.exec(location.hash.toUpperCase())?.[0];
  element("stuck").remove();
  element("status").textContent = say(/** @type {Sentence} */ (held ?? "loading"));
  element("progress").hidden = false;
}

/** @param {number} share */
export function showProgress(share) {
  element("progress").setAttribute("value", `${share}`);
}

/**
 * Covers the app with a reason, and a button that starts it again.
 * @param {Sentence} reason
 * @param {Sentence} button
 */
export function showStop(reason, button) {
  element("status").textContent = say(reason);
  element("again").textContent = say(button);
  element("again").onclick = () => location.reload();
  element("app").inert = true;
  element("progress").hidden = true;
  element("again").hidden = false;
  element("cover").hidden = false;
}

export function showApp() {
  element("cover").hidden = element("again").hidden;
  canvas()?.focus();
}

/** Where Qt draws, and takes keys. */
export function canvas() {
  return element("qt-shadow-container").shadowRoot?.querySelector("canvas");
}

/**
 * @param {string} key
 * @param {boolean} [shiftKey]
 */
export function pressKey(key, shiftKey) {
  for (const type of ["keydown", "keyup"])
    canvas()?.dispatchEvent(new KeyboardEvent(type, { key, code: key, shiftKey, bubbles: true, cancelable: true }));
}

// Qt listens to the whole document, and would take over the clipboard in the page's own inputs.
for (const type of ["copy", "cut", "paste"]) {
  addEventListener(type, event => {
    if (event.target instanceof Element && event.target.matches(".field, #byHandText"))
      event.stopPropagation();
  }, true);
}

/**
 * Lets the player copy or paste what the browser would not. Gives the text, unless they cancel.
 * @param {Sentence} label
 * @param {string} text
 * @returns {Promise<string | null>}
 */
export function askByHand(label, text) {
  const dialog = /** @type {HTMLDialogElement} */ (element("byHand"));
  const area = /** @type {HTMLTextAreaElement} */ (element("byHandText"));
  element("byHandLabel").textContent = say(label);
  element("byHandDone").onclick = () => dialog.close("done");
  area.value = text;
  dialog.returnValue = "";
  dialog.showModal();
  area.select();
  return new Promise(resolve => dialog.onclose = () => resolve(dialog.returnValue ? area.value : null));
}
