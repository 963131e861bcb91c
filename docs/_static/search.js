// The results page. It takes the steps of `_text/lexicon.py` and `_text/ranking.py`, with every word
// and number from the index. It is no module, so that it works in a site opened from disk too.

/**
 * @typedef {[term: string, share: number][]} Terms
 * @typedef {{
 *   filler: string, whole: number, pairShare: number, longestPhrase: number, longestQuery: number,
 *   shortestSlip: number, weakest: number, mostUnknown: number,
 *   endings: [string, string][], fixed: [string, string][],
 *   meanings: [string, Terms][], words: string[], stems: string[], owners: number[],
 *   postings: [term: string, entries: number[], weights: number[]][], ids: string[], results: string[],
 * }} Index
 */

class Ranking {
  /** @param {Index} index */
  constructor(index) {
    this.index = index;
    this.fixed = new Map(index.fixed);
    this.meanings = new Map(index.meanings);
    this.stems = new Set(index.stems);
    this.postings = new Map(index.postings.map(([term, ...held]) => [term, held]));
  }

  /** @param {string} query */
  wordsOf(query) {
    const plain = [...query].slice(0, this.index.longestQuery).join("").normalize("NFKD").toLowerCase();
    return plain.replace(/['\u2019]|[\u0300-\u036f]/g, "").match(/[\p{L}\p{N}]+/gu) ?? [];
  }

  /** @param {string} word */
  stem(word) {
    return this.fixed.get(word) ?? this.index.endings.reduce((stem, [old, now]) => stem.replace(new RegExp(old, "gu"), now), word);
  }

  /** @param {string[]} words */
  strangers(words) {
    return words.filter((word) => !this.stems.has(this.stem(word)));
  }

  /** @param {string} word */
  mended(word) {
    const { shortestSlip, words } = this.index;
    if (word.length < shortestSlip || !this.strangers([word]).length) return word;
    return words.find((meant) => {
      let same = 0;
      while (same < word.length && word[same] === meant[same]) same++;
      const [a, b] = [word.slice(same), meant.slice(same)];
      if (same && word.length > shortestSlip && (!a || a.slice(1) === b.slice(1))) return true;
      return same && (a.slice(1) === b || a === b.slice(1) || a.slice(1, 2) + a.slice(0, 1) + a.slice(2) === b);
    }) ?? word;
  }

  /** @param {string[]} stems */
  terms(stems) {
    const { filler, whole, pairShare, longestPhrase } = this.index;
    /** @type {Terms[]} */
    const meanings = [];
    for (let start = 0, end; start < stems.length; start = end) {
      end = Math.min(start + longestPhrase, stems.length);
      while (end > start + 1 && !this.meanings.has(stems.slice(start, end).join(" "))) end--;
      meanings.push(this.meanings.get(stems.slice(start, end).join(" ")) ?? [[stems[start], whole]]);
    }
    const firsts = meanings.flatMap((terms) => (terms.length && !terms[0][0].startsWith(filler) ? terms[0][0] : []));
    const terms = new Map(meanings.flat());
    firsts.slice(1).forEach((second, n) => terms.set([firsts[n], second].sort().join("+"), pairShare));
    return terms;
  }

  /**
   * @param {string[]} typed
   * @param {string} prefix
   */
  ranked(typed, prefix) {
    const { filler, owners, ids, whole, weakest, mostUnknown } = this.index;
    const words = typed.map((word) => this.mended(word));
    const stems = words.map((word) => this.stem(word));
    if (this.strangers(words).length > mostUnknown * stems.filter((stem) => !stem.startsWith(filler)).length) return [];
    const sums = owners.map(() => 0);
    for (const [term, share] of this.terms(stems).set(`=${words.join(" ")}`, whole)) {
      const [entries, weights] = this.postings.get(term) ?? [[], []];
      entries.forEach((entry, n) => (sums[entry] += share * weights[n]));
    }
    const scores = ids.flatMap((id, number) => {
      const [all, ...lines] = sums.slice(owners.indexOf(number), owners.lastIndexOf(number) + 1);
      return id.startsWith(prefix) ? { id, score: all + Math.max(...lines) } : [];
    });
    scores.sort((a, b) => b.score - a.score);
    return scores.filter(({ score }) => score > weakest * scores[0].score).map(({ id }) => id);
  }
}

const FIRST_RESULTS = 6;
const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const lookup = /** @type {HTMLFormElement} */ (byId("lookup"));
const [lang, languages] = [document.documentElement.lang, lookup.dataset.languages?.split(" ") ?? []];

/** @type {Record<string, Promise<Ranking>>} */
const rankings = {};

/** @param {string} language */
function ranking(language) {
  return (rankings[language] ??= new Promise((resolve, onerror) => {
    const script = document.createElement("script");
    const onload = () => resolve(new Ranking(Reflect.get(script, "index")));
    const src = `${language === lang ? "." : `../${language}`}/clause-index.js`;
    document.head.append(Object.assign(script, { src, onload, onerror }));
  }));
}

/**
 * The ids that `bttf.clauses` gives.
 * @param {string} query
 * @param {string} prefix
 */
async function findClauses(query, prefix) {
  let best = await ranking(lang);
  const named = best.index.ids.filter((id) => id.startsWith(query.trim().toLowerCase()));
  if (named.length) return named.filter((id) => id.startsWith(prefix));
  const words = best.wordsOf(query);
  for (const language of best.strangers(words).length ? languages : []) {
    const other = await ranking(language).catch(() => best); // Offline, there may be only this one.
    if (other.strangers(words).length < best.strangers(words).length) best = other;
  }
  return best.ranked(words, prefix);
}

async function showClauses() {
  const query = new URLSearchParams(location.search).get("q")?.trim() ?? "";
  const { value: game, dataset } = /** @type {HTMLInputElement} */ (lookup.querySelector(":checked"));
  for (const input of document.querySelectorAll("input[type=hidden][name=game]")) input.setAttribute("value", game);
  // Whoever types a name such as `legal_actions` or `bttf.apply` wants the manual.
  byId("found").classList.toggle("pages-first", /_|^bttf\./.test(query));
  const { ids, results } = (await ranking(lang)).index;
  const found = query ? await findClauses(query, dataset.prefix ?? "") : [];
  const items = found.map((id) => results[ids.indexOf(id)]); // Escaped when the site was built.
  byId("best").innerHTML = items.slice(0, FIRST_RESULTS).join("");
  byId("rest").innerHTML = items.slice(FIRST_RESULTS).join("");
  byId("more").hidden = items.length <= FIRST_RESULTS;
  byId("status").textContent = "";
  if (found.length) return;
  const lack = !query ? "hint" : (await findClauses(query, "")).length ? "elsewhere" : "nothing";
  byId("status").textContent = lookup.dataset[lack] ?? "";
}

async function lookUp() {
  byId("found").ariaBusy = "true";
  await showClauses().catch(() => (byId("status").textContent = lookup.dataset.unloaded ?? ""));
  byId("found").ariaBusy = "false";
}

for (const choice of lookup.querySelectorAll("input")) {
  if (choice.type !== "radio") continue;
  if (choice.value === new URLSearchParams(location.search).get("game")) choice.checked = true;
  choice.addEventListener("change", () => {
    const url = new URL(location.href);
    url.searchParams.set("game", choice.value);
    history.replaceState(null, "", url);
    dispatchEvent(new Event("linkchange"));
    lookUp();
  });
}
lookUp();
