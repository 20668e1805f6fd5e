// Find cases by a pasted error, as tools/adm/search/cases.py does, which has the reasons.
// tests/search/errors.json holds both to the same answers.

(() => {
  const VARIABLE =
    /\[[0-9;]+m|(?<![\w.~/-])(?:(?:[a-z]+:\/\/|[a-z]:\\|[.~]*\/)[^\s'"`]*|[\w.-]+\/[\w./-]*\.[a-z]+\b|[a-z_-]*[0-9][\w-]*)/gi;
  const [ALIKE, LEAST] = [0.7, 5];
  /** @type {Set<string>[][] | undefined} */
  let known;

  /** @param {string} message */
  function features(message) {
    const stable = adm.finder.plainWords(message.replace(VARIABLE, " "));
    return new Set([
      ...stable,
      ...stable.slice(1).map((word, index) => `${stable[index]} ${word}`),
    ]);
  }

  /** @param {Set<string>} asked @param {Set<string>} error */
  function fit(asked, error) {
    const shared = [...error].filter((feature) => asked.has(feature)).length;
    const needed = Math.max(ALIKE * Math.min(asked.size, error.size), Math.min(LEAST, error.size));
    return shared && shared >= needed ? (shared * shared) / error.size : 0;
  }

  adm.finder.byError = async (text) => {
    if (!text) return [];
    const [cases, asked] = [await adm.load("cases"), features(text)];
    known ??= cases.map(([, , errors]) => errors.map(features));
    return known
      .map((errors, place) => ({ place, fit: Math.max(0, ...errors.map((e) => fit(asked, e))) }))
      .filter((found) => found.fit)
      .sort((one, other) => other.fit - one.fit)
      .map(({ place }) => {
        const [url, title, , symptoms] = cases[place];
        return { place, url, title, symptoms };
      });
  };
})();
