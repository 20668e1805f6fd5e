// Load what an incident needs of the manual, and tell whether a verdict can rest on what came.

adm.incidentData = (known) => {
  /** The changes that the site's newest manual is known to have too. @type {Set<string>} */
  const confirmed = new Set();
  /** @type {Promise<void> | undefined} */
  let asking;
  /** The kinds of load whose last attempt failed. @type {Set<string>} */
  const failed = new Set();

  /** @param {Incident} incident */
  const named = ({ symptoms, diagnoses, findings, reportedCause, trials }) =>
    [
      ...symptoms,
      ...diagnoses,
      ...Object.keys(findings).map((address) => address.split("#")[0]),
      ...trials.map((trial) => trial.intervention),
      reportedCause,
    ].filter(Boolean);

  /** @param {Verdict} verdict @param {string[]} diagnoses */
  const remedies = (verdict, diagnoses) => diagnoses.flatMap(verdict.remedies).map(({ id }) => id);

  /** What seems to have changed in the manual. It looks the same if a newer tab or a file knows a
   * newer manual than this tab does. @param {Incident} incident @param {Verdict} verdict */
  function doubts(incident, verdict) {
    const lapsed = Object.entries(incident.findings)
      .filter(([address]) => !known.isAwaited(address) && verdict.isStale(address))
      .map(([address, { hash }]) => `${address}@${hash}`);
    const gone = named(incident).filter((id) => !Object.hasOwn(known.manual.entries, id));
    const changed = verdict.changes.map(({ id, was }) => `${id} ${was}`);
    return [...lapsed, ...gone, ...changed].filter((doubt) => !confirmed.has(doubt));
  }

  function compareWithSite() {
    asking ??= known.compareWithSite().finally(() => {
      asking = undefined;
    });
    return asking;
  }

  /** @param {string[]} some */
  async function confirm(some) {
    if (some.length) await compareWithSite();
    if (!known.isOutdated) for (const doubt of some) confirmed.add(doubt);
  }

  /** @param {string} kind @param {Promise<unknown>} loading */
  const attempt = (kind, loading) =>
    loading.then(
      () => failed.delete(kind),
      () => failed.add(kind),
    );

  return {
    compareWithSite,

    async load(given) {
      await attempt("named", known.need([...named(given), ...given.aside]));
      const incident = adm.incident.renamed(given, known);
      const verdict = adm.verdict(incident, known);
      const step = adm.guidedVerdict(incident, known).next.address ?? "";
      const offered = remedies(verdict, verdict.concluded("supported"));
      await attempt("next", known.need([step, ...offered]));
      await attempt("doubts", confirm(doubts(incident, verdict)));
    },

    async loadAhead(incident) {
      const candidates = adm.views.shown(incident.symptoms, known).map(({ id }) => id);
      const offered = remedies(adm.verdict(incident, known), incident.diagnoses);
      const awaited = [...candidates, ...offered].filter(known.isAwaited);
      const hadFailed = failed.has("ahead");
      await attempt("ahead", known.need(awaited));
      return hadFailed || awaited.length > 0;
    },

    state(incident, verdict) {
      const needed = [...named(incident), ...remedies(verdict, verdict.concluded("supported"))];
      const isCurrent = !doubts(incident, verdict).length;
      return {
        hasFailed: failed.size > 0 && !known.isOutdated,
        isOutdated: known.isOutdated,
        isCurrent,
        isComplete: isCurrent && !needed.some(known.isAwaited),
      };
    },
  };
};
