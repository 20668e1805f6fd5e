// What the scripts know of the manual. Each entry's data is loaded when it is first needed.

adm.knowledge = (manual) => {
  const { retired, retired_hashes: earlierHashes } = manual.moves;
  const addresses = adm.addresses(manual);
  /** @type {Map<string, EntryData>} */
  const entries = new Map();
  /** @type {Map<string, ManualPart>} */
  const parts = new Map();
  /** The address behind each title's anchor, by `ID#anchor`. @type {Map<string, string>} */
  const titles = new Map();

  /** @param {string} address */
  const idOf = (address) => address.split("#")[0];
  /** @type {Knowledge["isAwaited"]} */
  const isAwaited = (address) =>
    Object.hasOwn(manual.entries, idOf(address)) && !entries.has(idOf(address));
  let isOutdated = false;

  /** @param {string} id */
  async function load(id) {
    const data = /** @type {EntryData} */ (await adm.load(id));
    // A host serves the newest build, whatever the stamp in the URL.
    const hasNewRemedy = data.helped?.some((each) => !Object.hasOwn(manual.entries, each));
    if (data.parts[0][1] !== manual.entries[id].hash || hasNewRemedy) {
      isOutdated = true;
      throw new Error(`data/${id}.js is from another build`);
    }
    for (const [path, hash, role, title, html = "", rivals = []] of data.parts)
      parts.set(id + path, { address: id + path, hash, role, title, html, rivals });
    for (const [anchor, address] of Object.entries(data.titles))
      titles.set(`${id}#${anchor}`, address);
    entries.set(id, data);
  }

  /** A manual's own schema may have capitals in its names, so a path stays as it was typed until
   * its entry is loaded. @param {string} address */
  function isExact(address) {
    const { now } = addresses.fate(address);
    return parts.has(now) || isAwaited(now);
  }

  /** @type {Knowledge["locate"]} */
  function locate(typed) {
    const { asked, hash } = addresses.read(typed, isExact);
    const { now, removal } = addresses.fate(asked);
    const titled = titles.get(asked);
    if (titled && !parts.has(now) && !removal)
      return { address: titled, asked: titled, hash, removal };
    return { address: now, asked, hash, removal };
  }

  return {
    manual,
    addresses,
    async need(typed) {
      // Only an entry's data tells how a path is spelt, and so whether it has moved to another.
      for (;;) {
        const missing = new Set(typed.map((each) => idOf(locate(each).address)).filter(isAwaited));
        if (!missing.size) return;
        const loads = [...missing].map(load);
        await Promise.allSettled(loads); // One failure must not cut the others short.
        await Promise.all(loads);
      }
    },
    isAwaited,
    get isOutdated() {
      return isOutdated;
    },
    async compareWithSite() {
      if ((await adm.load("version", true)) !== manual.version) isOutdated = true;
    },
    entry: (id) => entries.get(id),
    part: (address) => parts.get(address),
    parts: (id, ...roles) =>
      roles
        .flatMap((role) => entries.get(id)?.parts.filter((row) => row[2] === role) ?? [])
        .flatMap(([path]) => parts.get(id + path) ?? []),
    locate,
    resolve: (typed) => locate(typed).address,
    // As `has_changed` in adm/history/citations.py. Retiring changes an entry's hash, not its text.
    hasChanged: (address, hash) =>
      hash !== parts.get(address)?.hash && hash !== earlierHashes[address],
    removal: (address) => addresses.fate(address).removal,
    inMatchOrder(diagnoses, symptoms) {
      /** @param {string} symptom */
      const isGiven = (symptom) => symptoms.includes(symptom);
      return diagnoses
        .map((id) => {
          const matched = manual.diagnoses[id]?.filter(isGiven).length ?? 0;
          const alike = (manual.cases[id] ?? []).filter(([seen]) => matched && seen.some(isGiven));
          return { id, matched, cases: alike.reduce((sum, [, count]) => sum + count, 0) };
        })
        .sort(
          (one, other) =>
            other.matched - one.matched ||
            other.cases - one.cases ||
            one.id.localeCompare(other.id, "en", { numeric: true }),
        )
        .map(({ id }) => id);
    },
    liveSymptoms(id) {
      const ids = new Set([id]);
      for (const each of ids) for (const successor of retired[each]?.by ?? []) ids.add(successor);
      return [...ids].filter((s) => s[0] === "S" && s in manual.entries && !(s in retired));
    },
    withSuccessors(id) {
      const live = this.liveSymptoms(id);
      const isNamed = Object.values(manual.diagnoses).some((named) => named.includes(id));
      return [...new Set(isNamed || !live.length ? [id, ...live] : live)];
    },
    retirement(id) {
      if (!Object.hasOwn(retired, id)) return "";
      const { reason, by } = retired[id];
      const successors = by.length ? `See ${by.join(", ")}.` : "";
      return [`${id} is retired.`, reason, successors].filter(Boolean).join(" ");
    },
  };
};
