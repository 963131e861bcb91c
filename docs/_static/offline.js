// Has the site's service worker store this language's reference, and what the tools run on once
// one of them has been opened. Browsers allow that only over HTTPS, or on localhost.
{
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const workers = navigator.serviceWorker;
  const note = Object.assign(document.createElement("p"), { className: "notice offline" });

  /** @param {string} part */
  const keep = (part) => workers.ready.then(({ active }) => active?.postMessage(part));

  /** @param {{part?: string, isKept: boolean}} news */
  const tell = ({ part, isKept }) => {
    if (part) note.setAttribute(`data-${part}`, String(isKept));
    if (part === "tools") return;
    note.textContent = script.dataset[isKept ? "saved" : "unsaved"] ?? "";
    document.querySelector("footer")?.append(note);
  };

  if (workers && location.protocol !== "file:") {
    let isServed = Boolean(workers.controller);
    // A page of the old build must not go on to load the scripts of the new one.
    workers.addEventListener("controllerchange", () => (isServed ? location.reload() : (isServed = true)));
    workers.onmessage = ({ data }) => tell(data);
    const register = () =>
      workers.register(new URL("../../offline-worker.js", script.src)).catch(() => isServed || tell({ isKept: false }));
    // Someone who is waiting for a tool gets that first.
    if (document.querySelector("form.tool:not(details *)")) addEventListener("toolshown", register, { once: true });
    else register();
    keep(document.documentElement.lang);
    addEventListener("toolshown", () => keep("tools"), { once: true });
  }
}
