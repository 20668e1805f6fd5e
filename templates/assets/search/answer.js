// What a query finds, by the best methods that this site has, and what to say about it.

(() => {
  const { finder, make } = adm;
  const BY_MEANING = 5; // Symptoms. Every one fits a little, so the list must end somewhere.

  /** It quotes the error, so that the reader can compare. @param {LikeError} found */
  function caseRow({ url, title, error }) {
    const tag = make("b", { className: "id case" }, "case");
    const link = make("a", { href: adm.url(url) }, tag, ` ${title}`);
    const quoted = make("code", {}, error.replace(/(?<=^.{300}).+/su, "…"));
    return make("li", {}, link, make("p", {}, quoted));
  }

  /** @param {Parameters<typeof adm.entryLink>[0]} manual @param {string} id */
  function entryRow(manual, id) {
    const row = make("li", {}, adm.entryLink(manual, id));
    if (id in manual.moves.retired) row.append(" ", make("span", { className: "tag" }, "retired"));
    return row;
  }

  /** @param {Found[]} first @param {Found[]} second */
  const inTurns = (first, second) =>
    (first.length > second.length ? first : second).flatMap((_, at) =>
      [first[at], second[at]].filter(Boolean),
    );

  /** @param {string} query @returns {Promise<Answer>} */
  async function withoutIndex(query) {
    const [manual, meaning, alike] = await Promise.all([
      adm.load("manual"),
      finder.byMeaning(query),
      finder.byError(query),
    ]);
    const symptoms = finder.liveSymptoms(manual);
    const closest = meaning.places.slice(0, BY_MEANING).map((place) => symptoms[place]);
    const titled = finder.byTitle(finder.titlesOf(manual, Object.keys(manual.entries)), query);
    const ids = [...new Set([...closest, ...titled.found.map(({ key }) => key)])];
    const also = adm.search === "semantic" ? ", and symptoms by meaning" : "";
    const errors = alike.length ? " A case has an error like this one." : "";
    return {
      note: `${finder.whyNoIndex} Only IDs and titles are searched${also}.${errors}`,
      rows: [
        ...alike.map((found) => () => caseRow(found)),
        ...ids.map((id) => () => entryRow(manual, id)),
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
      finder.byMeaning(query),
    ]);
    if (!query) return { note: "", rows: [], choices };
    const matches = new Map(words.pages.map((page) => [page.id, page]));
    const closest = meaning.places.flatMap((place) => symptoms[place] ?? []).slice(0, BY_MEANING);
    const quoted = words.pages.filter((page) => page.hasPhrase);
    const cases = alike.length ? await finder.pagesInOrder("case", filters) : [];
    const erring = alike.filter(({ place }) => cases[place]);
    // The words may be a complaint, or name a topic. Neither kind of result may bury the other.
    const ordered = [...quoted, ...inTurns(words.complete, [...closest, ...words.pages])];
    const pages = new Map(ordered.map((page) => [page.id, matches.get(page.id) ?? page]));
    for (const { place } of erring) {
      for (const others of [matches, pages]) others.delete(cases[place]?.id ?? "");
    }
    const total = erring.length + pages.size;
    const fitsPoorly = closest.length ? meaning.weak && !words.complete.length : words.weak;
    const weak = fitsPoorly && !erring.length;

    const all = [...matches.values()].filter((page) => page.share === 1).length;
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
          (page) => () => finder.pageRow(page, matches.get(page.id)?.share === 1),
        ),
      ],
      weak,
      choices,
    };
  }

  finder.answer = async (query, filters) => {
    const addressed = await finder.byAddress(query);
    if (addressed && !finder.isShortId(query)) return addressed;
    const found = await (finder.whyNoIndex ? withoutIndex(query) : withIndex(query, filters));
    if (!addressed?.rows.length) return found;
    return {
      ...found,
      note: addressed.note,
      rows: [...addressed.rows, ...found.rows],
      weak: false,
    };
  };
})();
