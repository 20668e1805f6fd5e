// One of Pagefind's pages, as a row of the search dialog.

(() => {
  const { make } = adm;

  /** Undo what adm/site/search_pages.py did to a text for the index's sake. */
  const asWritten = (text = "") =>
    text
      .replace(/\u2063 ?/g, "")
      .replaceAll("&lt;", "<")
      .replaceAll("&gt;", ">")
      .replaceAll("&amp;", "&");

  /** Of an excerpt's markup only <mark> counts, so that an entry's text stays text.
   * @param {string} excerpt */
  function highlighted(excerpt) {
    const joined = excerpt.replaceAll("\u2063</mark> ", "</mark>").replaceAll("</mark><mark>", "");
    const pieces = joined.split(/<\/?mark>/).map(asWritten);
    return pieces.map((text, index) => (index % 2 ? make("mark", {}, text) : text));
  }

  // A page with all the words shows the part that has them. Any other shows its summary.
  adm.finder.pageRow = async (page, hasAll) => {
    const { meta, filters, anchors, excerpt, sub_results: parts } = await page.data();
    const [kind, href] = [filters.kind?.[0], adm.url(anchors[0].id)];
    const tag = make("b", { className: `id ${kind}` }, meta.id || kind);
    const item = make("li", {}, make("a", { href }, tag, ` ${asWritten(meta.title)}`));
    if (filters.status?.[0] === "retired")
      item.append(" ", make("span", { className: "tag" }, "retired"));

    /** @param {typeof parts[0]} part */
    const weight = (part) =>
      part.weighted_locations.reduce((sum, word) => sum + word.balanced_score, 0);
    const best = parts.toSorted((one, other) => weight(other) - weight(one))[0];
    const anchor = hasAll && meta.id && best?.anchor?.id;
    item.append(
      make(
        "p",
        {},
        meta.summary && !anchor ? asWritten(meta.summary) : highlighted(best?.excerpt ?? excerpt),
      ),
    );
    if (anchor)
      item.append(
        make("a", { className: "origin", href: `${href}#${anchor}` }, `${meta.id}#${anchor}`),
      );
    return item;
  };
})();
