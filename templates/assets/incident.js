// An incident: what was seen in one episode, and the reader's own answers about it.

adm.incident = {
  blank: () => ({
    title: "",
    subject: "",
    date: "",
    source: "",
    errors: [],
    reportedCause: "",
    trials: [],
    trace: "",
    notes: "",
    symptoms: [],
    diagnoses: [],
    findings: {},
    outcomes: {},
    updated: 0,
  }),

  blankFinding: (hash) => ({
    hash,
    holds: "unknown",
    basis: "",
    evidence: "",
    tried: "",
    settle: "",
  }),

  isBlank: ({ holds, basis, evidence, tried, settle }) =>
    holds === "unknown" && !(basis || evidence || tried || settle),

  /** Two findings on one part become one with the text of both. It is unknown unless they agree. */
  add(incident, address, finding) {
    const first = incident.findings[address];
    incident.findings[address] ??= finding;
    if (!first) return;
    const { holds } = adm.reasoning;
    if (holds(first) !== holds(finding) || first.hash !== finding.hash) first.holds = "unknown";
    first.basis ||= finding.basis;
    for (const field of /** @type {const} */ (["evidence", "tried", "settle"])) {
      first[field] = [...new Set([first[field], finding[field]])].filter(Boolean).join("\n");
    }
  },

  /** A copy in which each ID and address is the one that the manual has now. */
  renamed(incident, { resolve }) {
    const outcomes = Object.entries(incident.outcomes).map(([id, was]) => [resolve(id), was]);
    const now = {
      ...incident,
      symptoms: [...new Set(incident.symptoms.map(resolve))],
      diagnoses: [...new Set(incident.diagnoses.map(resolve))],
      reportedCause: resolve(incident.reportedCause),
      trials: incident.trials.map((each) => ({
        ...each,
        intervention: resolve(each.intervention),
      })),
      findings: {},
      outcomes: Object.fromEntries(outcomes),
    };
    for (const [address, finding] of Object.entries(incident.findings)) {
      adm.incident.add(now, resolve(address), { ...finding });
    }
    return now;
  },
};
