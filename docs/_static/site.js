// Open the example that a link points to, and keep one's place when the language changes.
function followAnchor() {
  const target = document.getElementById(location.hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
  const other = document.querySelector("a.language");
  if (other) Object.assign(other, { hash: location.hash, search: location.search });
}

addEventListener("DOMContentLoaded", followAnchor);
addEventListener("hashchange", followAnchor);
