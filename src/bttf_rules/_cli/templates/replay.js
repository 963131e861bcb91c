(async () => {
  const [board, slider, story, place, first, back, next, last] = [
    "board", "slider", "story", "place", "first", "back", "next", "last",
  ].map((id) => document.getElementById(id));
  const bytes = Uint8Array.from(atob(board.dataset.boards), (c) => c.charCodeAt(0));
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const { lines, frames } = await new Response(inflated).json();
  const beats = [...story.children];
  const end = beats.length - 1;
  let now = 0;

  function go(step) {
    beats[now].removeAttribute("aria-current");
    now = Math.max(0, Math.min(step, end));
    beats[now].setAttribute("aria-current", "step");
    story.scrollTop = beats[now].offsetTop - story.clientHeight / 5;
    board.innerHTML = frames[now].map((n) => lines[n]).join("\n");
    slider.value = now;
    slider.setAttribute("aria-valuetext", beats[now].firstChild.textContent);
    place.value = now ? `Move ${now} of ${end}` : "Setup";
    first.ariaDisabled = back.ariaDisabled = now === 0;
    next.ariaDisabled = last.ariaDisabled = now === end;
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
  document.querySelector("nav").hidden = false;
  go(0);
})();
