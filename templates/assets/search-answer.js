// What a query finds, by the best methods that this site has, and what to say about it.

(() => {
  const { finder, make } = adm;
  const BY_MEANING = 5; // Symptoms. Every one fits a little, so the list must end somewhere.
  const whyNoIndex =
    location.protocol === "file:"
      ? "Full-text search needs a web server, and this page was opened as a file."
      : adm.search === "off" && "This site was built without full-text search.";

  /** @param {ManualData} manual */
  const liveSymptoms = ({ entries, moves }) =>
    Object.keys(entries).filter((id) => id[0] === "S" && !(id in moves.retired));

  /** @param {string} text */
  const meaningOf = (text) =>
    adm.search === "semantic" ? finder.byMeaning(text) : { places: [], weak: true };

  /** @param {ManualData} manual @param {string[]} ids @param {string} text @returns {RankedSymptoms} */
  function byTitle(manual, ids, text) {
    const stems = finder.terms(text).map((term) => term.replace(/(?<=.{3})(ing|ed|e?s)$/, ""));
    const found = ids
      .map((id) => {
        const title = `${id} ${manual.entries[id].title}`.toLowerCase();
        return { id, count: stems.filter((stem) => title.includes(stem)).length };
      })
      .filter(({ count }) => count)
      .sort((one, other) => other.count - one.count);
    return {
      ids: found.map(({ id }) => id),
      weak: !found.length || found[0].count < stems.length / 3,
    };
  }

  /** @param {string} text @returns {Promise<RankedSymptoms>} */
  async function symptomsFitting(text) {
    const [manual, meaning] = await Promise.all([adm.load("manual"), meaningOf(text)]);
    const symptoms = liveSymptoms(manual);
    if (meaning.places.length)
      return { ids: meaning.places.map((place) => symptoms[place]), weak: meaning.weak };
    if (whyNoIndex) return byTitle(manual, symptoms, text);
    const { pages, weak } = await finder.byWords(text, { kind: "symptom" });
    const owners = new Map(
      (await finder.pagesInOrder("place", {})).map((page, place) => [page?.id, symptoms[place]]),
    );
    const ids = pages.flatMap((page) => owners.get(page.id) ?? []);
    return { ids, weak: weak || !ids.length };
  }

  finder.rankSymptoms = async (text) => {
    const named = await finder.symptomsAt(text.trim());
    if (named.length) return { ids: named, weak: false };
    const [[alike], { ids, weak }] = await Promise.all([
      finder.byError(text),
      symptomsFitting(text),
    ]);
    const sure = alike?.symptoms ?? [];
    return { ids: [...new Set([...sure, ...ids])], weak: weak && !sure.length };
  };

  /** It quotes the error, so that the reader can compare. @param {LikeCase} found */
  function caseRow({ url, title, error }) {
    const tag = make("b", { className: "id case" }, "case");
    const link = make("a", { href: adm.url(url) }, tag, ` ${title}`);
    const quoted = make("code", {}, error.replace(/(?<=^.{300}).+/su, "…"));
    return make("li", {}, link, make("p", {}, quoted));
  }

  /** @param {string} query @returns {Promise<Answer>} */
  async function withoutIndex(query) {
    const [manual, meaning, alike] = await Promise.all([
      adm.load("manual"),
      meaningOf(query),
      finder.byError(query),
    ]);
    const symptoms = liveSymptoms(manual);
    const closest = meaning.places.slice(0, BY_MEANING).map((place) => symptoms[place]);
    const titled = byTitle(manual, Object.keys(manual.entries), query);
    const ids = [...new Set([...closest, ...titled.ids])];
    const also = adm.search === "semantic" ? ", and symptoms by meaning" : "";
    const errors = alike.length ? " A case has an error like this one." : "";
    return {
      note: `${whyNoIndex} Only IDs and titles are searched${also}.${errors}`,
      rows: [
        ...alike.map((found) => () => caseRow(found)),
        ...ids.map((id) => () => make("li", {}, adm.entryLink(manual, id))),
      ],
      weak: Boolean(query) && !alike.length && meaning.weak && titled.weak,
    };
  }

  /** @param {string} query @param {SearchFilters} filters @returns {Promise<Answer>} */
  async function withIndex(query, filters) {
    const [choices, symptoms, alike, words, meaning] = await Promise.all([
      finder.filterChoices(),
      finder.pagesInOrder("place", filters),
      finder.byError(query),
      finder.byWords(query, filters),
      meaningOf(query),
    ]);
    if (!query) return { note: "", rows: [], choices };
    const matches = new Map(words.pages.map((page) => [page.id, page]));
    const closest = meaning.places.flatMap((place) => symptoms[place] ?? []).slice(0, BY_MEANING);
    const quoted = words.pages.filter((page) => page.hasPhrase);
    const cases = alike.length ? await finder.pagesInOrder("case", filters) : [];
    const erring = alike.filter(({ place }) => cases[place]);
    const pages = new Map(
      [...quoted, ...closest, ...words.pages].map((page) => [
        page.id,
        matches.get(page.id) ?? page,
      ]),
    );
    for (const { place } of erring) {
      for (const others of [matches, pages]) others.delete(cases[place]?.id ?? "");
    }
    const total = erring.length + pages.size;
    const fitsPoorly = closest.length
      ? meaning.weak && !words.pages.some((page) => page.hasAll)
      : words.weak;
    const weak = fitsPoorly && !erring.length;

    const all = [...matches.values()].filter((page) => page.hasAll).length;
    const groups = Object.entries({
      "with an error like this": erring.length,
      "with all the words": all,
      "with some of the words": matches.size - all,
      "by meaning alone": pages.size - matches.size,
    }).filter(([, count]) => count);
    const how = groups.map(([name, count]) => (groups.length > 1 ? `${count} ${name}` : name));
    const count = `${total} ${total > 1 ? "pages" : "page"}${how.length > 1 ? ":" : ""} ${how.join(", ")}.`;
    return {
      note: total ? `${weak ? "Nothing fits well. " : ""}Found ${count}` : "No page matches.",
      rows: [
        ...erring.map((found) => () => caseRow(found)),
        ...[...pages.values()].map(
          (page) => () => finder.pageRow(page, Boolean(matches.get(page.id)?.hasAll)),
        ),
      ],
      weak,
      choices,
    };
  }

  finder.answer = async (query, filters) => {
    const addressed = await finder.byAddress(query);
    if (addressed && !finder.isShortId(query)) return addressed;
    const found = await (whyNoIndex ? withoutIndex(query) : withIndex(query, filters));
    if (!addressed?.rows.length) return found;
    return {
      ...found,
      note: addressed.note,
      rows: [...addressed.rows, ...found.rows],
      weak: false,
    };
  };
})();
