(async () => {
  /**
   * @template {HTMLElement} T
   * @param {string} selector
   * @param {new () => T} kind
   */
  function find(selector, kind) {
    const found = document.querySelector(selector);
    if (!(found instanceof kind)) throw new Error(`The page lacks ${selector}`);
    return found;
  }

  const [board, story, nav, first, back, next, last] = [
    "#board", "#story", "nav", "#first", "#back", "#next", "#last",
  ].map((selector) => find(selector, HTMLElement));
  const slider = find("#slider", HTMLInputElement);
  const place = find("#place", HTMLOutputElement);
  const bytes = Uint8Array.from(atob(board.dataset.boards ?? ""), (c) => c.charCodeAt(0));
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  /** @type { {lines: string[], frames: number[][]} } */
  const { lines, frames } = await new Response(inflated).json();
  const beats = [...story.querySelectorAll("li")];
  const end = beats.length - 1;
  let now = 0;

  /** @param {number} step */
  function go(step) {
    beats[now].removeAttribute("aria-current");
    now = Math.max(0, Math.min(step, end));
    beats[now].setAttribute("aria-current", "step");
    story.scrollTop = beats[now].offsetTop - story.clientHeight / 5;
    board.innerHTML = frames[now].map((n) => lines[n]).join("\n");
    slider.valueAsNumber = now;
    slider.ariaValueText = beats[now].firstChild?.textContent ?? null;
    place.value = now ? `Move ${now} of ${end}` : "Setup";
    first.ariaDisabled = back.ariaDisabled = String(now === 0);
    next.ariaDisabled = last.ariaDisabled = String(now === end);
  }

  first.onclick = () => go(0);
  back.onclick = () => go(now - 1);
  next.onclick = () => go(now + 1);
  last.onclick = () => go(end);
  slider.oninput = () => go(slider.valueAsNumber);
  beats.forEach((beat, step) => (beat.onclick = () => go(step)));
  addEventListener("keydown", (event) => {
    const step = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: end }[event.key];
    if (step === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(step);
  });
  nav.hidden = false;
  go(0);
})();
