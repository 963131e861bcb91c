/**
 * @typedef {object} View What the server shows one seat.
 * @property {string} you
 * @property {number} version
 * @property {string} board
 * @property {string[]} news
 * @property {Record<string, string>} actions Each one's notation, and its words.
 */

// In milliseconds: between polls, to read a refusal, to wait for a reply, and between two taps.
const POLL = 1000, READING = 4000, PATIENCE = 8000, DOUBLE_TAP = 500;
const wide = matchMedia("(min-width: 75rem)");
const $ = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const make = (/** @type {string} */ tag, textContent = "", more = {}) =>
  Object.assign(document.createElement(tag), { textContent }, more);
const pause = (/** @type {number} */ ms) => new Promise((done) => setTimeout(done, ms));
const token = () => location.hash.slice(1);

/** @type {Record<string, string>} The links of games that this browser had no way to store. */
const unstored = {};
let latest = 0, shown = "";

/**
 * The server's reply, which has an `error` if anything went wrong.
 * @param {string} path
 * @param {object} body
 */
async function post(path, body) {
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    const response = await fetch(path, { method: "POST", body: JSON.stringify(body), signal });
    return await response.json();
  } catch {
    return { error: "The server does not answer. Trying to reach it…" };
  }
}

/**
 * Show what the newest request brought, and then poll. A reply that another request has
 * overtaken is dropped, so that an old board or error never replaces a newer one.
 * @param {Promise<any>} request
 * @param {number} linger How long an error stays before the next poll may clear it.
 */
async function follow(request, linger = POLL) {
  const mine = ++latest;
  const { error = "", ...view } = await request;
  if (mine !== latest) return;
  if ($("error").textContent !== error) $("error").textContent = error;
  if (view.board) show(view);
  await pause(error ? linger : POLL);
  if (mine === latest) poll();
}

function poll() {
  follow(post(token() ? "/view" : "/ping", { token: token(), narrow: !wide.matches }));
}

/**
 * Post with some controls disabled. A quick reply is held back, or the second half of a double
 * tap would land on whichever button came next.
 * @param {HTMLElement} controls
 * @param {string} path
 * @param {object} body
 */
async function press(controls, path, body) {
  controls.toggleAttribute("disabled", true);
  const [reply] = await Promise.all([post(path, body), pause(DOUBLE_TAP)]);
  controls.toggleAttribute("disabled", false);
  return reply;
}

/** @param {View} view */
function show(view) {
  if (JSON.stringify(view) === shown) return;
  shown = JSON.stringify(view);
  const seen = { token: token(), version: view.version };
  const play = (/** @type {string} */ action) => {
    $("you").focus({ preventScroll: true }); // Tab then leads to the next moves.
    follow(press($("actions"), "/act", { ...seen, action, narrow: !wide.matches }), READING);
  };
  $("board").innerHTML = view.board; // The library escapes every name in its pictures.
  $("you").textContent = `You are ${view.you}`;
  $("news").replaceChildren(...view.news.map((line) => make("li", line)));
  $("actions").replaceChildren(...Object.entries(view.actions).map(
    ([value, words]) => make("button", words, { value, onclick: () => play(value) })));
  $("table").hidden = false;
}

/** Only whoever starts a game is told its links, so their browser keeps them, a key for each game. */
function startedGames() {
  try {
    return { ...localStorage, ...unstored };
  } catch {
    return unstored; // The browser forbids storage.
  }
}

/** The links of the open game, or without one, of every game that was started here. */
function showSeats() {
  $("seats").replaceChildren();
  for (const [key, links] of Object.entries(startedGames()).sort().reverse()) {
    const seats = [...new URLSearchParams(links)];
    if (!key.startsWith("seats ")) continue;
    if (token() && !seats.some(([, secret]) => secret === token())) continue;
    const warning = key in unstored ? " This browser cannot keep them, so copy them now." : "";
    const when = new Date(key.split(" ")[1]).toLocaleString();
    $("seats").append(make("p", `Started ${when}. Send each player their link.${warning}`));
    $("seats").append(...seats.map(
      ([who, secret]) => make("a", `Play as ${who}`, {
        href: `#${secret}`, ariaCurrent: secret === token() ? "page" : null,
      })));
  }
}

function openSeat() {
  $("table").hidden = true;
  $("error").textContent = shown = "";
  showSeats();
  poll();
}

$("new").onsubmit = async (event) => {
  event.preventDefault();
  const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
  const asked = { game: form.get("game"), players: Number(form.get("players")) };
  const seats = await press($("start"), "/new", asked);
  if (seats.error) return follow(Promise.resolve(seats), READING);
  const key = `seats ${new Date().toISOString()}`, links = String(new URLSearchParams(seats));
  try {
    localStorage.setItem(key, links);
  } catch {
    unstored[key] = links;
  }
  location.hash = Object.values(seats)[0];
};
addEventListener("hashchange", openSeat);
openSeat();
