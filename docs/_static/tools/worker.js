// Runs the library under Pyodide, so that the page never waits for it.
const RUNTIME = new URL("../../../runtime/", import.meta.url);

/** @typedef {{path: string, size: number}} Part */

/** @param {string} path */
async function fetched(path, options = {}) {
  const response = await fetch(new URL(path, RUNTIME), options);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/**
 * Downloads and unpacks all the parts at once, and reports the share that has come.
 * @param {Part[]} parts
 */
function downloads(parts) {
  const total = parts.reduce((sum, part) => sum + part.size, 0);
  let done = 0;
  const counted = () => new TransformStream({
    transform(chunk, controller) {
      done += chunk.length;
      postMessage({ progress: done / total });
      controller.enqueue(chunk);
    },
  });
  return Promise.all(parts.map(async ({ path }) => {
    const { body } = await fetched(path);
    return new Response(body?.pipeThrough(counted()).pipeThrough(new DecompressionStream("gzip"))).blob();
  }));
}

async function start() {
  /** @type {{pyodide: string, wasm: Part, stdlib: Part, library: Part}} */
  const manifest = await (await fetched("manifest.json", { cache: "no-cache" })).json();
  const indexURL = new URL(manifest.pyodide, RUNTIME).href;
  /** @type {[typeof import("pyodide"), Blob[]]} */
  const [{ loadPyodide }, [wasm, stdlib, library]] = await Promise.all([
    import(`${indexURL}pyodide.mjs`),
    downloads([manifest.wasm, manifest.stdlib, manifest.library]),
  ]);
  // Pyodide has no setting for where to find its WebAssembly.
  const binary = new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
  const plainFetch = fetch;
  self.fetch = async (url, options) => (`${url}`.endsWith(".wasm") ? binary : plainFetch(url, options));
  const python = await loadPyodide({ indexURL, stdLibURL: URL.createObjectURL(stdlib) });
  self.fetch = plainFetch;
  python.unpackArchive(await library.arrayBuffer(), "zip");
  // The library's caches grow and hold no garbage, so most collections would be wasted.
  python.pyimport("gc").set_threshold(100_000);
  return { python, answer: python.pyimport("bttf_rules._site").answer_json };
}

const started = start();
started.catch(() => {}); // The first request reports it.

onmessage = async ({ data: { request, data } }) => {
  let failure = "unloaded";
  try {
    const { python, answer } = await started;
    failure = "crashed";
    answer(request, python.toPy(data), (/** @type {string} */ message) => postMessage(JSON.parse(message)));
    postMessage({ done: true });
  } catch (error) {
    postMessage({ failure, details: `${error}` });
  }
};
