// What a description leads to on the Diagnose page: the symptoms that fit it, and like cases.

(() => {
  const { finder } = adm;
  const MAX_CASES = 3;
  const MOST = 0.5; // A case with no larger share of the words has them by chance.

  /** The symptoms or the cases that have words of a text, best first, by their places.
   * @param {"symptom" | "case"} kind @param {string[]} titles @param {string} text
   * @returns {Promise<Matches<number>>} */
  async function byWords(kind, titles, text) {
    if (finder.whyNoIndex) return finder.byTitle([...titles.entries()], text);
    const [{ pages, weak }, inOrder] = await Promise.all([
      finder.byWords(text, { kind }),
      finder.pagesInOrder(kind === "case" ? kind : "place", {}),
    ]);
    const places = new Map(inOrder.map((page, place) => [page?.id, place]));
    const found = pages.map(({ id, share }) => ({ key: places.get(id) ?? -1, share }));
    return { found: found.filter(({ key }) => key >= 0), weak };
  }

  /** @param {string} text @returns {Promise<RankedSymptoms>} */
  async function symptomsFitting(text) {
    const [manual, meaning] = await Promise.all([adm.load("manual"), finder.byMeaning(text)]);
    const symptoms = finder.liveSymptoms(manual);
    if (meaning.places.length)
      return { ids: meaning.places.map((place) => symptoms[place]), weak: meaning.weak };
    const titles = finder.titlesOf(manual, symptoms).map(([, title]) => title);
    const { found, weak } = await byWords("symptom", titles, text);
    return { ids: found.map(({ key }) => symptoms[key]), weak: weak || !found.length };
  }

  /** A short error is only known by itself, so each text is tried alone. @param {string[]} texts */
  const byErrors = async (texts) => (await Promise.all(texts.map(finder.byError))).flat();

  finder.rankSymptoms = async (texts, gist, [alike]) => {
    const named = await finder.symptomsAt(texts[0].trim());
    if (named.length) return { ids: named, weak: false };
    const { ids, weak } = await symptomsFitting(gist);
    const sure = alike?.symptoms ?? [];
    return { ids: [...new Set([...sure, ...ids])], weak: weak && !sure.length };
  };

  finder.leadsFor = async (texts, gist) => {
    const [alike, rows] = await Promise.all([byErrors(texts), adm.load("cases")]);
    // A known error needs no index, and is the best lead that there is.
    const ranked = await finder.rankSymptoms(texts, gist, alike).catch((error) => {
      if (!alike.length) throw error;
      return { ids: alike[0].symptoms, weak: false };
    });
    if (!rows.length) return { ...ranked, cases: [] };
    const titles = rows.map(([, title]) => title);
    const { found } = await byWords("case", titles, gist).catch(() =>
      finder.byTitle([...titles.entries()], gist),
    );
    /** @param {number} place */
    const hasFirstSymptom = (place) => !ranked.weak && rows[place][2].includes(ranked.ids[0]);
    const leads = [
      ...alike.map(({ place, error }) => ({ place, error, why: "error" })),
      ...found.filter(({ share }) => share > MOST).map(({ key }) => ({ place: key, why: "words" })),
      ...[...found.map(({ key }) => key), ...rows.keys()]
        .filter(hasFirstSymptom)
        .map((place) => ({ place, why: "symptom" })),
    ];
    const seen = new Set();
    const cases = leads
      .filter(({ place }) => !seen.has(place) && seen.add(place))
      .slice(0, MAX_CASES)
      .map((lead) => {
        const [url, title, symptoms, , causes, trials] = rows[lead.place];
        return { ...lead, url, title, symptoms, causes, trials };
      });
    // A case with most of the words is a good lead, but not a sure one as a like error is.
    const second = cases[0]?.why === "words" ? cases[0].symptoms : [];
    const ids = [...new Set([...ranked.ids.slice(0, 1), ...second, ...ranked.ids])];
    return { ids, weak: ranked.weak && !second.length, cases };
  };
})();
