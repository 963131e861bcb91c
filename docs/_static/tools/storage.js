// What the tools keep in the browser. What it refuses to keep is held for as long as the page is.
const PREFIX = "bttf-rules/";

/** @type {Map<string, string | null>} */
const unsaved = new Map();

export const isUnsaved = () => unsaved.size > 0;

export function stored() {
  /** @type {Map<string, string | null>} */
  const texts = new Map();
  try {
    for (const [key, text] of Object.entries(localStorage)) {
      if (key.startsWith(PREFIX)) texts.set(key.slice(PREFIX.length), text);
    }
  } catch {
    // Storage is switched off, which `store` will report.
  }
  return Object.fromEntries([...new Map([...texts, ...unsaved])].filter(([, text]) => text !== null));
}

/** @param {string} key @param {string | null} text */
export function store(key, text) {
  unsaved.set(key, text);
  for (const [name, value] of unsaved) {
    try {
      if (value === null) localStorage.removeItem(PREFIX + name);
      else localStorage.setItem(PREFIX + name, value);
      unsaved.delete(name);
    } catch {
      // It is tried again with the next change.
    }
  }
}

addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
