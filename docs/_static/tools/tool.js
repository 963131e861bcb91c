// A tool on the page: it sends what the person does to the library, and shows what comes back.
// `bttf_rules/_site/visit.py` describes the messages.
import { download, draw } from "./drawing.js";
import { isUnsaved, store, stored } from "./storage.js";
import { ask, Failure } from "./workers.js";

const ROOT = new URL("../../", import.meta.url).href;
const LARGEST_FILE = 8 * 2 ** 20;
const TYPING_PAUSE = 200;
const DOUBLE_TAP = 400;

export class Tool {
  /** @type {{action: string, file?: File}[]} */
  #queue = [];
  #isAsking = false;
  #edits = 0;
  #typed = "";
  #timer = 0;
  #lastTap = -Infinity;
  /** @type {AbortController | undefined} */
  #job;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("click", (event) => this.#clicked(event));
    form.addEventListener("input", (event) => this.#edited(/** @type {HTMLInputElement} */ (event.target)));
    // What was typed last is kept, even if the page is left at once.
    form.addEventListener("focusout", () => this.#typed && this.send());
    if (!form.closest("details")) {
      addEventListener("hashchange", () => this.open());
      addEventListener("click", (event) => this.#jumped(event));
    }
    this.open();
  }

  open() {
    this.#job?.abort();
    this.send(`open ${this.form.dataset.start ?? ""}`.trim());
  }

  /** Asks an action, after any typing that is not yet sent. @param {string} [action] @param {File} [file] */
  send(action, file) {
    clearTimeout(this.#timer);
    if (this.#typed && this.#queue.at(-1)?.action !== this.#typed) this.#queue.push({ action: this.#typed });
    this.#typed = "";
    if (action) this.#queue.push({ action, file });
    this.#next();
  }

  /** @param {string} name */
  #part(name) {
    return /** @type {HTMLElement} */ (this.form.querySelector(`:scope > .tool-${name}`));
  }

  /** The address is the tool's, so the theme's links within the page leave it alone. @param {MouseEvent} event */
  #jumped(event) {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link?.getAttribute("href")?.startsWith("#") || this.form.contains(link)) return;
    event.preventDefault();
    const target = document.getElementById(link.hash.slice(1));
    if (target) Object.assign(target, { tabIndex: -1 }).focus();
    else scrollTo(0, 0);
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button || button.ariaDisabled === "true") return;
    const isTap = event.detail > 0;
    // The second tap may land on whatever button has taken the place of the first.
    if (isTap && event.timeStamp - this.#lastTap < DOUBLE_TAP) return;
    if (isTap && "once" in button.dataset) this.#lastTap = event.timeStamp;
    if (button.dataset.copy) this.#copy(button, button.dataset.copy);
    else if ("retry" in button.dataset) this.open();
    else if ("stop" in button.dataset) {
      this.#job?.abort();
      this.send("stopped");
    } else if (button.value) this.send(button.value);
  }

  /** @param {HTMLElement} button @param {string} id */
  async #copy(button, id) {
    const field = /** @type {HTMLInputElement} */ (document.getElementById(id));
    field.select();
    const said = await navigator.clipboard?.writeText(field.value).then(() => "copied", () => "");
    button.toggleAttribute("data-copied", Boolean(said));
    this.#part("status").textContent = this.form.dataset[said || "uncopied"] ?? "";
  }

  /** @param {HTMLInputElement} field */
  #edited(field) {
    const file = field.files?.[0];
    if (file) {
      if (file.size > LARGEST_FILE) this.#alert(this.form.dataset.huge);
      else this.send(field.name, file);
      field.value = "";
    } else if (field.name && field.type !== "file") {
      if (this.#typed && this.#typed !== `edit ${field.name}`) this.send();
      this.#edits += 1;
      this.#typed = `edit ${field.name}`;
      clearTimeout(this.#timer);
      const isTyped = !field.matches("select, [type=checkbox], [type=radio]");
      this.#timer = setTimeout(() => this.send(), isTyped ? TYPING_PAUSE : 0);
      this.form.ariaBusy = "true";
    }
  }

  async #next() {
    if (this.#isAsking) return;
    const asked = this.#queue.shift();
    this.form.ariaBusy = String(Boolean(asked || this.#typed));
    if (!asked) return;
    this.#isAsking = true;
    const stopper = new AbortController();
    const edits = this.#edits;
    let isHolding = true;
    const release = () => {
      if (!isHolding) return;
      isHolding = this.#isAsking = false;
      this.#next();
    };
    /** @param {import("./workers.js").Message} message */
    const hear = (message) => {
      const isEdit = asked.action.startsWith("edit ");
      if (message.long) {
        this.#job?.abort();
        this.#job = stopper;
        release();
      } else if (!("show" in message && !message.region && isEdit && edits !== this.#edits)) {
        // A form that was drawn before the latest typing would undo that typing.
        this.#hear(message, isEdit || !isHolding || edits !== this.#edits);
      }
    };
    try {
      this.#alert("");
      const data = new Uint8Array((await asked.file?.arrayBuffer()) ?? new ArrayBuffer(0));
      await ask(this.#request(asked.action, asked.file), data, hear, stopper.signal);
    } catch (error) {
      const kind = error instanceof Failure ? error.kind : "crashed";
      this.#alert(this.form.dataset[kind], `${error}`);
    }
    if (this.#job === stopper) this.#job = undefined;
    this.#part("loading").hidden = true;
    release();
  }

  /** @param {string} action @param {File} [file] */
  #request(action, file) {
    const form = new FormData(this.form);
    const texts = (/** @type {string} */ name) => form.getAll(name).filter((value) => typeof value === "string");
    return {
      tool: this.form.dataset.tool,
      action,
      lang: document.documentElement.lang,
      root: ROOT,
      link: location.hash.slice(1),
      fields: Object.fromEntries([...new Set(form.keys())].map((name) => [name, texts(name)])),
      stored: stored(),
      file: file?.name,
    };
  }

  /** @param {import("./workers.js").Message} message @param {boolean} isTyping */
  #hear(message, isTyping) {
    if ("progress" in message) {
      const bar = /** @type {HTMLProgressElement} */ (this.#part("loading").querySelector("progress"));
      if (message.progress < 1) bar.value = message.progress;
      else bar.removeAttribute("value");
    } else if ("show" in message) {
      const region = message.region && this.form.querySelector(`[data-region="${message.region}"]`);
      if (region !== null) draw(region || this.#part("body"), message.show, isTyping);
      this.#part("loading").hidden = true;
      dispatchEvent(new Event("toolshown"));
    } else if ("store" in message) {
      store(message.store, message.text);
      this.#part("unsaved").hidden = !isUnsaved();
    } else if ("link" in message) {
      history.replaceState(null, "", message.link ? `#${message.link}` : location.pathname);
      dispatchEvent(new Event("linkchange"));
    } else if ("then" in message) {
      if (!this.#queue.length && !this.#typed) this.#timer = setTimeout(() => this.send(message.then), 1000 * message.seconds);
    } else if ("focus" in message) /** @type {HTMLElement | null} */ (this.form.querySelector(message.focus))?.focus();
    else if ("alert" in message) this.#alert(message.alert, "", message.wayOut);
    else if ("announce" in message) this.#part("status").textContent = message.announce;
    else if ("download" in message) download(message.download, message.text);
    else if ("stop" in message) this.#job?.abort();
  }

  /** With `details`, it offers to try again. @param {string} [text] @param {string} [details] @param {string[]} [wayOut] */
  #alert(text = "", details = "", wayOut) {
    const alert = this.#part("alert");
    const [words, more] = /** @type {HTMLCollectionOf<HTMLElement>} */ (alert.children);
    words.textContent = text;
    if (wayOut) words.append("\n", Object.assign(document.createElement("a"), { text: wayOut[0], href: wayOut[1] }));
    /** @type {Element} */ (more.querySelector("pre")).textContent = details;
    more.hidden = !details;
    alert.hidden = !text;
    if (text) alert.scrollIntoView({ block: "nearest" });
  }
}
