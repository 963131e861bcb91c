// The page's workers. There is one, and another only while a long job holds the first.

/** @typedef {Record<string, any>} Message */

/** @type {Worker[]} */
const idle = [];

export class Failure extends Error {
  /** @param {string} kind @param {string} details */
  constructor(kind, details) {
    super(details);
    this.kind = kind;
  }
}

/**
 * Has a request answered. It ends quietly if `signal` stops it.
 * @param {object} request
 * @param {Uint8Array} data
 * @param {(message: Message) => void} hear
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export function ask(request, data, hear, signal) {
  const worker = idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    /** @param {boolean} isFit @param {Failure} [failure] */
    function end(isFit, failure) {
      worker.onmessage = worker.onerror = signal.onabort = null;
      if (isFit && idle.length < 2) idle.push(worker);
      else worker.terminate();
      if (failure) reject(failure);
      else resolve();
    }
    signal.onabort = () => end(false);
    worker.onerror = (event) => end(false, new Failure("unloaded", event.message ?? ""));
    worker.onmessage = ({ data: message }) => {
      if (message.failure) end(false, new Failure(message.failure, message.details));
      else if (message.done) end(true);
      else hear(message);
    };
    worker.postMessage({ request: JSON.stringify(request), data });
  });
}
