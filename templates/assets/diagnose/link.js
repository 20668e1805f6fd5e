// The Diagnose page's URL. It has the symptoms (s) and the diagnoses (d), for anyone, and the name
// of the incident in this browser's storage (i), which is of no use elsewhere.

adm.incidentLink = (desk) => {
  const { store, notices } = adm;
  const { known } = desk;
  const MAX_OFFERS = 3;

  /** @param {string} name The incident's, or "" for a link to share. */
  function urlOf(name) {
    const [url, { symptoms, diagnoses }] = [new URL(location.href), desk.incident()];
    for (const [key, value] of Object.entries({ s: symptoms, d: diagnoses, i: name })) {
      if (value.length) url.searchParams.set(key, String(value));
      else url.searchParams.delete(key);
    }
    url.search = url.search.replaceAll("%2C", ",");
    return url;
  }

  /** What a link names. The reader is told of the rest. @param {URLSearchParams} query */
  function linked(query) {
    const typed = ["s", "d"].flatMap(
      (key) =>
        query
          .getAll(key)
          .join()
          .match(/[^\s,]+/g) ?? [],
    );
    const ids = typed.map(known.resolve).filter((id) => Object.hasOwn(known.manual.entries, id));
    const [seen, diagnoses] = ["S", "D"].map((letter) => ids.filter((id) => id[0] === letter));
    const names = typed.filter((each) => ![...seen, ...diagnoses].includes(known.resolve(each)));
    const reasons = names.map((each) => known.locate(each).removal).join(" ");
    if (names.length) notices.tell("unknown", { names, reasons });
    const symptoms = seen.flatMap((id) => known.withSuccessors(id));
    const successors = [...new Set(symptoms)].filter((id) => !seen.includes(id));
    if (successors.length)
      notices.tell("succeeded", {
        names: successors,
        reasons: seen.map(known.retirement).join(" "),
      });
    return { symptoms, diagnoses };
  }

  /** @param {Incident} incident @param {string[]} diagnoses */
  const weighsAny = (incident, diagnoses) =>
    incident.diagnoses.some((id) => diagnoses.includes(known.resolve(id)));

  /** Go on with a stored incident, and add these entries to it.
   * @param {string} name @param {{symptoms: string[], diagnoses: string[]}} entries */
  function join(name, { symptoms, diagnoses }) {
    desk.turnTo(name);
    return desk.edit((draft) => adm.incident.include(draft, [...symptoms, ...diagnoses]));
  }

  return {
    urlOf,

    async arrive() {
      const query = new URLSearchParams(location.search);
      const name = query.get("i");
      if (name === desk.id) return desk.show();
      if (name && store.read(name)) {
        desk.turnTo(name);
        return desk.show();
      }
      const start = adm.incident.blank();
      desk.turnTo(undefined, start);
      Object.assign(start, linked(query));
      if (name) notices.tell("foreign");
      // Version 0.1 showed its one worksheet at any link to a diagnosis in it.
      const adopted = store
        .all()
        .find((each) => each.isAdopted && weighsAny(each, start.diagnoses));
      return adopted && !name ? join(adopted.key, start) : desk.show();
    },

    /** A link starts a new incident, but the reader may have meant to add to one. */
    values({ symptoms, diagnoses }) {
      const linkedIds = desk.wasStored ? [] : [...symptoms, ...diagnoses];
      const stored = linkedIds.length ? store.all() : [];
      const inHand = stored.find(({ key }) => key === store.inHand()) ?? stored[0];
      const offered = new Set([inHand, ...stored.filter((each) => weighsAny(each, diagnoses))]);
      const offers = (inHand ? [...offered] : []).slice(0, MAX_OFFERS);
      return {
        linkedIds,
        offers: offers.map((each) => ({ key: each.key, name: adm.incident.name(each, known) })),
      };
    },

    actions: {
      async join(name, button) {
        const entries = desk.incident();
        const isInSheet = Boolean(button.closest("#_full"));
        await join(name, entries);
        desk.focus(isInSheet ? `.sheet[data-id="${entries.diagnoses[0]}"] summary` : undefined);
      },
    },
  };
};
