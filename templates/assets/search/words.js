// Find pages by their words, with Pagefind.

(() => {
  const { finder } = adm;
  const MAX_WORDS = 24;
  // A sentence is most often a complaint, and a complaint describes a symptom.
  const SYMPTOM_WEIGHT = 3;
  // A page with a smaller share of the query's words is a weak match.
  const WEAK_COVERAGE = 0.35;
  // A complaint is full of these. Some are rare in a manual, where they would pass for key words.
  const FILLERS = new Set(
    `a about am an and are as at be been but by did do does for from had has have he i i'm i've if in
    into is it it's its just me my of on or our she so than that the their them then there these they
    this to us was we were what when which while who will with would you your`.split(/\s+/),
  );
  // The index has each character of these scripts as a word: see adm/search/words.py.
  const UNSPACED =
    /[\u3041-\u3096\u30a1-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff\u{20000}-\u{3ffff}]+/gu;

  /** @type {Promise<Pagefind> | undefined} */
  let starting;
  let failures = 0;
  // Pagefind takes a part of the index that did not load for an empty one, and only logs that.
  const log = console.error;
  console.error = (message, ...rest) => {
    if (/^Failed to load the (index chunk|meta index)/.test(String(message))) failures++;
    log(message, ...rest);
  };

  async function start() {
    // A browser remembers that an import failed, and Pagefind that its start did.
    const engine = await import(adm.url(`pagefind/pagefind.js?v=${adm.stamp}#${failures}`));
    await engine.options({
      basePath: adm.url("pagefind/"),
      metaCacheTag: adm.stamp,
      noWorker: true, // Its URL could not carry the stamp.
      excerptLength: 22,
      // A high termSimilarity keeps "open" from ranking "opencode" as if it were the same word.
      // A title already weighs more as a heading.
      ranking: { termSimilarity: 10, metaWeights: { title: 1 } },
    });
    return engine;
  }

  /** @template T @param {(engine: Pagefind) => Promise<T>} use */
  async function withPagefind(use) {
    starting ??= start();
    const [engine, before] = [starting, failures];
    try {
      const result = await use(await engine);
      if (failures > before) throw new Error("a part of the index did not load");
      return result;
    } catch (error) {
      failures++;
      if (starting === engine) starting = undefined;
      throw error;
    }
  }

  /** @param {string | null} term @param {object} [options] */
  const search = async (term, options) =>
    (await withPagefind((engine) => engine.search(term, options))).results;
  /** @param {Found[]} pages */
  const idsOf = (pages) => new Set(pages.map((page) => page.id));
  /** @param {string} text */
  const spaced = (text) => text.replace(UNSPACED, (run) => [...run].join(" "));

  /** @param {string} text */
  function wordsOf(text) {
    const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
    const apart = text.replace(
      UNSPACED,
      (run) => ` ${[...segmenter.segment(run)].map(({ segment }) => segment).join(" ")} `,
    );
    return (
      apart
        .toLowerCase()
        .replaceAll("’", "'")
        .match(/[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}_]|'(?=\p{L}))*/gu) ?? []
    );
  }

  finder.terms = (text) => {
    const words = [...new Set(wordsOf(text))];
    const telling = words.filter((word) => !FILLERS.has(word));
    return (telling.length ? telling : words).slice(0, MAX_WORDS);
  };

  /** The pages that have a word. Left to itself, Pagefind would add those with a longer word, and
   * would answer `anvil` with `an`. @param {string} word @param {boolean} mayBeUnfinished */
  async function pagesWith(word, mayBeUnfinished) {
    const [loose, exact] = await Promise.all([
      search(spaced(word)),
      search(`"${spaced(word)}"`).then(idsOf),
    ]);
    if (exact.size || !mayBeUnfinished || !loose.length)
      return loose.filter((page) => exact.has(page.id));
    const { content } = await loose[0].data();
    return wordsOf(content).some((longer) => longer.startsWith(word)) ? loose : [];
  }

  finder.byWords = async (text, filters) => {
    const terms = finder.terms(text);
    if (!terms.length) return { pages: [], complete: [], weak: true };
    const [allowed, symptoms, phrase, whole, ...found] = await Promise.all([
      search(null, { filters }),
      search(null, { filters: { kind: "symptom" } }),
      search(`"${spaced(wordsOf(text).slice(0, MAX_WORDS).join(" "))}"`),
      terms.length > 1 ? search(spaced(terms.join(" "))) : [],
      ...terms.map((term) => pagesWith(term, term === terms.at(-1))),
    ]);
    const [isAllowed, isSymptom, hasPhrase] = [allowed, symptoms, phrase].map(idsOf);
    // Pagefind wants every word on one page. So each word is searched alone, and the scores added.
    /** @type {Map<string, Found & {count: number}>} */
    const totals = new Map();
    for (const page of found.flat().filter(({ id }) => isAllowed.has(id))) {
      const { score, count } = totals.get(page.id) ?? { score: 0, count: 0 };
      const weight = isSymptom.has(page.id) ? SYMPTOM_WEIGHT : 1;
      totals.set(page.id, { ...page, score: score + weight * page.score, count: count + 1 });
    }
    const marked = new Map(whole.map((page) => [page.id, page.data])); // These mark every word.
    const pages = [...totals.values()]
      .map((page) => ({
        ...page,
        data: marked.get(page.id) ?? page.data,
        share: page.count / terms.length,
        hasPhrase: hasPhrase.has(page.id),
      }))
      .sort(
        (one, other) => Number(other.hasPhrase) - Number(one.hasPhrase) || other.score - one.score,
      );
    const hasAll = idsOf(pages.filter(({ share }) => share === 1));
    return {
      pages,
      complete: (terms.length > 1 ? whole : found[0]).filter(({ id }) => hasAll.has(id)),
      weak: !pages.slice(0, 3).some(({ share }) => share >= WEAK_COVERAGE),
    };
  };

  finder.pagesInOrder = async (key, filters) => {
    const [pages, allowed] = await Promise.all([
      search(null, { sort: { [key]: "asc" } }),
      search(null, { filters }).then(idsOf),
    ]);
    return pages.map((page) => (allowed.has(page.id) ? page : undefined));
  };

  finder.filterChoices = async () => {
    const counts = Object.entries(await withPagefind((engine) => engine.filters()));
    return Object.fromEntries(counts.map(([name, values]) => [name, Object.keys(values)]));
  };
})();
