// Incidents in the browser's storage, one to a key. An edit is applied to what is stored at that
// moment and never to a tab's own copy, so an old tab cannot undo what a newer one wrote.

adm.store = (() => {
  const SITE = `adm:${adm.root.pathname}:`; // As in `adm.remember`.
  const KIND = "incident:";
  /**
   * What the storage refused: the edits, their result, and the stored text that they lie over.
   * @type {Map<string, {over: string, edits: ((incident: Incident) => Incident)[], result: Incident}>}
   */
  const unsaved = new Map();
  let adopted = ""; // The old worksheet stays until this incident is saved.

  /** @param {string} id @returns {Incident | null} */
  function stored(id) {
    const found = adm.recall(KIND + id, /** @type {Incident | null} */ (null));
    return found && { ...adm.incident.blank(), ...found };
  }

  /** Blocked storage throws at any touch. @template T @param {(storage: Storage) => T} use */
  function attempt(use) {
    try {
      return use(localStorage);
    } catch {
      return undefined;
    }
  }

  addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());

  return {
    newId: () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36),

    all() {
      const keys = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(SITE + KIND));
      const ids = new Set([...keys.map((k) => k.slice((SITE + KIND).length)), ...unsaved.keys()]);
      return [...ids]
        .map((key) => ({ ...(adm.store.read(key) ?? adm.incident.blank()), key }))
        .sort((one, other) => other.updated - one.updated);
    },

    read(id) {
      const [kept, waiting] = [stored(id), unsaved.get(id)];
      if (!waiting) return kept;
      if (kept && JSON.stringify(kept) !== waiting.over) {
        waiting.over = JSON.stringify(kept);
        waiting.result = waiting.edits.reduce((incident, edit) => edit(incident), kept);
      }
      return waiting.result;
    },

    /** `change` returns a new incident. It is given `fallback` if nothing is stored. */
    edit(id, fallback, change) {
      const result = change(adm.store.read(id) ?? fallback);
      const edits = [...(unsaved.get(id)?.edits ?? []), change];
      if (adm.remember(KIND + id, result)) unsaved.delete(id);
      else unsaved.set(id, { over: JSON.stringify(stored(id)), edits, result });
      if (id === adopted && !unsaved.has(id)) localStorage.removeItem(`${SITE}worksheet`);
    },

    remove(id) {
      unsaved.delete(id);
      attempt((storage) => storage.removeItem(SITE + KIND + id));
      // That may have made room.
      for (const [other, { result }] of unsaved) adm.store.edit(other, result, (same) => same);
    },

    inHand: () => adm.recall("in-hand", ""),
    takeInHand: (id) => adm.remember("in-hand", id),

    isSaved: (id) => !unsaved.has(id),

    /** Version 0.1 kept one worksheet for the whole site. Make an incident of it, if there is one. */
    adoptWorksheet() {
      /** @type {{subject: string, findings: Record<string, Finding & {cite: string}>}} */
      const old = adm.recall("worksheet", { subject: "", findings: {} });
      const incident = { ...adm.incident.blank(), subject: old.subject, isAdopted: true };
      for (const [address, { cite, ...answer }] of Object.entries(old.findings)) {
        const finding = { ...adm.incident.blankFinding(cite.split("@")[1]), ...answer };
        if (!adm.incident.isBlank(finding)) incident.findings[address] = finding;
      }
      incident.diagnoses = [...new Set(Object.keys(old.findings).map((a) => a.split("#")[0]))];
      if (!incident.subject && !Object.keys(incident.findings).length) return "";
      adopted = adm.store.newId();
      adm.store.edit(adopted, { ...incident, updated: Date.now() }, (same) => same);
      return adopted;
    },
  };
})();
