// Open the example that a link points to, and keep one's place when the language changes.
function followAnchor() {
  const target = document.getElementById(location.hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
  const other = document.querySelector("a.language");
  if (other) Object.assign(other, { hash: location.hash, search: location.search });
}

// A tool's code is fetched only once the tool can be seen.
const TOOL = new URL("tools/tool.js", /** @type {HTMLScriptElement} */ (document.currentScript).src);

function startTools() {
  for (const form of document.forms) {
    if (form.dataset.tool && !form.ariaBusy && !form.closest("details:not([open])")) {
      form.ariaBusy = "true";
      import(TOOL.href).then(({ Tool }) => new Tool(form), () => {
        const words = /** @type {HTMLElement} */ (form.querySelector(".tool-loading"));
        words.textContent = form.dataset[location.protocol === "file:" ? "unserved" : "unloaded"] ?? "";
      });
    }
  }
}

addEventListener("DOMContentLoaded", followAnchor);
addEventListener("hashchange", followAnchor);
addEventListener("linkchange", followAnchor);
addEventListener("DOMContentLoaded", startTools);
addEventListener("toggle", startTools, { capture: true });
