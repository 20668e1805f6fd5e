// Find cases by a pasted error, as tools/adm/search/errors.py does, which has the reasons.
// tests/search/errors.json holds both to the same answers.

(() => {
  const VARIABLE =
    /(?<![\w.~/-])(?:(?:[a-z]+:\/\/|[A-Za-z]:\\|[.~]*\/)[^\s'"`]*|[\w.-]+\/[\w./-]*\.[a-z]+\b|[A-Za-z_.-]*[0-9][\w.-]*|[a-z]+[-_][a-z]*[A-Z]\w*)/g;
  const [ALIKE, LEAST] = [0.7, 5];
  /** @typedef {{words: string[], features: Set<string>, phrase: string, shape: string}} Message */
  /** @type {(LikeError & {whole: string, forms: Message[]})[] | undefined} */
  let known;

  /** @param {string[]} run */
  const spaced = (run) => ` ${run.join(" ")} `;

  /** @param {string} printed @returns {Message} */
  function message(printed) {
    const text = printed.replace(/\[[0-9;]+m/g, "");
    const words = adm.finder.plainWords(text);
    const stable = adm.finder.plainWords(text.replace(VARIABLE, " "));
    const pairs = stable.slice(1).map((word, index) => `${stable[index]} ${word}`);
    const shape = spaced(adm.finder.plainWords(text.replace(VARIABLE, " 0 ")));
    return { words, features: new Set([...stable, ...pairs]), phrase: spaced(words), shape };
  }

  /** @param {Message} asked @param {Message} signature */
  function fit(asked, { words, features, phrase, shape }) {
    const { size } = features;
    const shared = [...features].filter((feature) => asked.features.has(feature)).length;
    if (size >= LEAST) {
      const needed = Math.max(ALIKE * Math.min(size, asked.features.size), LEAST);
      return shared >= needed ? (shared * shared) / size : 0;
    }
    const isQuoted =
      size > 1 && shape.trim().split(" ").length > 2
        ? asked.shape.includes(shape)
        : words.length > 1 && asked.phrase.includes(phrase);
    const isSame = size ? shared === size && size === asked.features.size : phrase === asked.phrase;
    return words.length && (isQuoted || isSame) ? Math.max(size, 1) : 0;
  }

  adm.finder.byError = async (text) => {
    if (!text) return [];
    const [cases, asked] = [await adm.load("cases"), message(text)];
    known ??= cases.flatMap(([url, title, symptoms, errors], place) =>
      errors.map(([whole, ...forms]) => {
        return { place, url, title, symptoms, error: forms[0], whole, forms: forms.map(message) };
      }),
    );
    /** @param {string} error */
    const overlap = (error) =>
      new Set(adm.finder.plainWords(error).filter((word) => asked.words.includes(word))).size;
    const found = known
      .map((each) => ({ ...each, fit: Math.max(...each.forms.map((form) => fit(asked, form))) }))
      .filter((each) => each.fit)
      .map((each) => ({ ...each, overlap: overlap(each.whole) }))
      .sort((one, other) => other.fit - one.fit || other.overlap - one.overlap);
    const seen = new Set();
    return found.filter(({ place }) => !seen.has(place) && seen.add(place));
  };
})();
