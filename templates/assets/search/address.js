// What the search says of a pasted ID, address, citation or link.

(() => {
  const { finder, make } = adm;
  const MAY_BE_ONE = /[SDI]\d|\.(html|md|xml)/i; // Other words do not wait for the manual's data.
  /** @type {Knowledge | undefined} */
  let loaded;

  /** @param {Knowledge} known @param {string} typed @returns {Answer} */
  function answer(known, typed) {
    const { address, asked, hash, removal } = known.locate(typed);
    const id = address.split("#")[0];
    const removed = removal && `${asked} was removed: ${removal}`;
    if (!known.entry(id)) return { note: removed || `No entry has the ID ${id}.`, rows: [] };

    const nearest = known.addresses.lineage(address).find(known.part) ?? id;
    const link = adm.entryLink(known.manual, id);
    const path = nearest.split("#")[1];
    if (path) link.hash = path;
    const rows = [() => make("li", {}, link, path && make("p", { className: "origin" }, nearest))];
    if (nearest !== address)
      return { note: removed || `${id} has no part ${address}.`, warns: true, rows };

    const isStale = Boolean(hash) && known.hasChanged(address, hash);
    const notes = [
      address !== asked && `${asked} is now ${address}.`,
      isStale && "This citation is stale: the text has changed since it was cited.",
      known.retirement(id),
      `Press Enter to go to ${address}.`,
    ];
    return { note: notes.filter(Boolean).join(" "), warns: isStale, rows };
  }

  /** The manual, with the entry that `query` names, unless that is words. @param {string} query */
  async function knowing(query) {
    if (!MAY_BE_ONE.test(query)) return undefined;
    loaded ??= adm.knowledge(await adm.load("manual"));
    if (!finder.isShortId(query) && !loaded.addresses.isAddress(query)) return undefined;
    await loaded.need([query]);
    return loaded;
  }

  finder.symptomsAt = async (query) => {
    const known = await knowing(query);
    return known?.liveSymptoms(known.resolve(query).split("#")[0]) ?? [];
  };

  finder.byAddress = async (query) => {
    const known = await knowing(query);
    if (known) return answer(known, query);
    const url = query.replace(/^[`'"<([]+|[`'">)\].,;:]{1,5}$/g, "");
    if (!url.startsWith(adm.root.href) || /\s/.test(url)) return undefined;
    // A link to a guide, or to another page that is no entry's.
    return {
      note: "Press Enter to follow this link.",
      rows: [() => make("li", {}, make("a", { href: url }, url))],
    };
  };

  finder.isShortId = (query) => /^\W*[SDI]\d{1,2}([/@]\S*|\W*)$/i.test(query);
})();
