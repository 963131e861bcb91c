// Puts the library's HTML on the page, and keeps the person's place in it.

/** @type {typeof import("idiomorph")} */
const { Idiomorph } = await import(new URL("../../../runtime/idiomorph.js", import.meta.url).href);

/**
 * @param {Element} target
 * @param {string} html The library escapes all that users typed.
 * @param {boolean} isTyping Whether the focused field is to keep its text.
 */
export function draw(target, html, isTyping) {
  const hadFocus = target.contains(document.activeElement);
  Idiomorph.morph(target, html, {
    morphStyle: "innerHTML",
    ignoreActiveValue: isTyping && Boolean(document.activeElement?.matches("input, textarea")),
    callbacks: {
      beforeNodeMorphed: (old, fresh) =>
        !(old instanceof Element && fresh instanceof Element && old.hasAttribute("data-keep") && old.id === fresh.id),
      // A section that the person opened stays open.
      beforeAttributeUpdated: (name, _, change) => !(name === "open" && change === "remove"),
    },
  });
  // Otherwise the keyboard would start again from the top of the page.
  if (hadFocus && !target.contains(document.activeElement)) {
    /** @type {HTMLElement | null} */ (target.closest("[tabindex]"))?.focus({ preventScroll: true });
  }
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
