// Put single clauses ahead of Sphinx's whole pages, ranked as `bttf.clauses` ranks them.
// This runs before Sphinx's own handler, which starts the search.
document.addEventListener("readystatechange", () => {
  const MOST_CLAUSES = 20;
  const { shortestStem, weights, fillers, fillerWeight, games, clauses } = CLAUSE_INDEX;
  const byAnchor = new Map(clauses.map((clause) => [`#${clause.id}`, clause]));
  const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "");
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

  function matches(word, other) {
    const stem = word.replace(/s$/, "").replace(/ing$/, "");
    return word === other || `${word}s` === other || (stem.length >= shortestStem && other.startsWith(stem));
  }

  function score(word, clause) {
    const parts = clause.words.map((part) => part.split(" "));
    return sum(parts.map((part, n) => (part.some((other) => matches(word, other)) ? weights[n] * (1 + 1 / part.length) : 0)));
  }

  function ranked(words, subject, needed) {
    const total = (clause) => sum(words.map((word) => score(word, clause) * (subject.includes(word) ? 1 : fillerWeight)));
    return clauses
      .filter((clause) => subject.filter((word) => score(word, clause)).length >= needed)
      .sort((a, b) => total(b) - total(a));
  }

  function find(query) {
    const byId = clauses.filter((clause) => query.includes(".") && clause.id.startsWith(query));
    if (byId.length) return byId;
    const words = query.replace(/['\u2019]/g, "").match(/[\p{L}\p{N}]+/gu) ?? [""];
    const telling = words.filter((word) => !fillers.includes(word));
    const subject = telling.length ? telling : words;
    const found = ranked(words, subject, subject.length);
    return found.length ? found : ranked(words, subject, subject.length / 2);
  }

  const { _parseQuery, _performSearch, makeSearchSummary } = Search;
  Search._parseQuery = (query) => _parseQuery(folded(query));

  // A result is [page, title, anchor, description, score, file, kind], and the best comes last.
  Search._performSearch = (query, ...terms) => {
    const found = find(query.toLowerCase().trim()).slice(0, MOST_CLAUSES);
    const others = _performSearch(query, ...terms).filter((result) => !found.includes(byAnchor.get(result[2])));
    const ours = found.map(({ page, title, id }) => [page, title, `#${id}`, null, 100, page, "title"]);
    // Whoever types a name such as `legal_actions` or `bttf_rules.apply` wants the API.
    const isName = query.includes("_");
    const results = isName ? [...ours.reverse(), ...others] : [...others, ...ours.reverse()];
    return results.map(([page, title, ...rest]) => {
      const game = games[page.split("/")[1]];
      return [page, game && game !== title ? `${title} · ${game}` : title, ...rest];
    });
  };

  Search.makeSearchSummary = (html, words, anchor) => {
    if (!byAnchor.has(anchor)) {
      const page = new DOMParser().parseFromString(html, "text/html");
      page.querySelectorAll(".no-search, .page-top").forEach((part) => part.remove());
      return makeSearchSummary(page.body.innerHTML, words, anchor && `#${CSS.escape(anchor.slice(1))}`);
    }
    return Object.assign(document.createElement("p"), { className: "context", textContent: byAnchor.get(anchor).text });
  };
}, { once: true });
