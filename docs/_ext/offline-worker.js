// Serves one build of the site from the browser's storage. `offline.py` packs the build, fills in
// the next line, and puts this file at the site's root.

/** @type {{parts: Record<string, string[]>, absent: Record<string, string>}} */
const BUILD = JSON.parse("BUILD");

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = service.registration.scope;

// Each download has a cache to itself, so what a new build leaves unchanged is not fetched again.
// Other sites may share the origin.
/** @param {string} part @param {string} path */
const cacheOf = (part, path) => `${SITE} ${part} ${path}`;
const CACHES = Object.entries(BUILD.parts).flatMap(([part, paths]) => paths.map((path) => cacheOf(part, path)));
const allCaches = async () => (await caches.keys()).filter((name) => name.startsWith(`${SITE} `));

/** @param {Response} pack @param {Cache} cache */
async function unpack(pack, cache) {
  const bytes = await new Response(pack.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  let end = new Uint8Array(bytes).indexOf(10) + 1;
  /** @type {[[string, string, number[]][], number[]]} */
  const [files, lengths] = JSON.parse(new TextDecoder().decode(bytes.slice(0, end)));
  const lines = lengths.map((length) => new Uint8Array(bytes, (end += length) - length, length));
  for (const [path, type, numbers] of files) {
    const body = new Blob(numbers.map((number) => lines[number]));
    await cache.put(SITE + path, new Response(body, { headers: { "Content-Type": type } }));
  }
}

/** @param {string} part @param {string} path */
async function download(part, path) {
  const url = SITE + path;
  const cache = await caches.open(cacheOf(part, path));
  if (await cache.match(url)) return;
  // Its name changes with its content, so a copy that a tool has just fetched will do.
  const response = await fetch(url, { cache: "force-cache" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  if (part === "tools") return cache.put(url, response);
  await unpack(response, cache);
  // Only a whole pack gets this mark, so one that was cut short is fetched again.
  await cache.put(url, new Response());
}

/** Two pages that ask at once share one download. @type {Promise<unknown>} */
let latest = Promise.resolve();

/** @param {string[]} parts */
function keep(parts) {
  const run = async () => {
    for (const part of new Set(["core", ...parts])) {
      for (const path of BUILD.parts[part] ?? []) await download(part, path);
    }
  };
  return (latest = latest.then(run, run));
}

// A new build takes over only once it holds all that the old one did.
async function install() {
  const parts = (await allCaches()).map((name) => name.split(" ")[1]);
  await keep(parts).catch((error) => {
    // Without room for both builds, the old one has to go first. The pages then ask again.
    if (error.name !== "QuotaExceededError") throw error;
  });
  await service.skipWaiting();
}

async function activate() {
  for (const name of await allCaches()) if (!CACHES.includes(name)) await caches.delete(name);
  await service.clients.claim();
}

// Otherwise this copy would hide for ever whatever is served at its address next.
async function retireIfGone() {
  const response = await fetch(service.location.href, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  if (response?.status !== 404) return;
  await service.registration.unregister();
  for (const name of await allCaches()) await caches.delete(name);
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname.replace(/\/$/, "/index.html");
  for (const cacheName of CACHES) {
    const stored = await caches.match(url, { cacheName }).catch(() => undefined);
    if (stored) return stored;
  }
  if (request.mode !== "navigate") return fetch(request);
  return fetch(request).catch(() => {
    const page = BUILD.absent[url.slice(SITE.length).split("/")[0]] ?? BUILD.absent.en;
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    return new Response(`<!doctype html><base href="${SITE}">${page}`, { status: 503, headers });
  });
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(activate()));
service.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SITE)) event.respondWith(respond(event.request));
  if (event.request.mode === "navigate") event.waitUntil(retireIfGone());
});
service.addEventListener("message", (event) => {
  const tell = (/** @type {boolean} */ isKept) => event.source?.postMessage({ part: event.data, isKept });
  event.waitUntil(keep([event.data]).then(() => tell(true), () => tell(false)));
});
