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
    aside: [],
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

  blankTrial: (intervention) => ({ intervention, result: "unknown", basis: "", evidence: "" }),

  isBlank: ({ holds, basis, evidence, tried, settle }) =>
    holds === "unknown" && !(basis || evidence || tried || settle),

  isGrounded: (grounds) =>
    adm.reasoning.holds({ ...adm.incident.blankFinding(""), ...grounds, holds: "yes" }) === "yes",

  /** A result needs the grounds that a finding's answer does. */
  counted: (trial) =>
    trial.result === "unknown" || adm.incident.isGrounded(trial)
      ? trial
      : { ...trial, result: "unknown" },

  trialsOf: ({ trials }, id) => trials.filter(({ intervention }) => intervention === id),

  // A trace puts its message in a line such as `KeyError: 'id'`, and may put its frames before it.
  messageIn: (text) =>
    text
      .split("\n")
      .findLast((line) => /(Error|Exception|ERROR)\b.*: \S|\w(Error|Exception)\s*$/.test(line)),

  // A program puts its label early in a line. A sentence that quotes one has plain words first.
  isPrinted(text) {
    const label = /(error|exception|fatal|panic|warning|\b[45]\d\d)( code|\[\w+\])?:\s|\{\s*["']/i;
    const shout = /\b(ERR(OR)?|FATAL|FAILED|Traceback)\b|\w(Error|Exception)\s*$|^\s+at \S/;
    const opening = /^\s*(an )?(error|exception) .*:\s/i;
    return text.split("\n").some((line) =>
      [label, shout, opening].some((mark) => {
        const place = line.search(mark);
        return place >= 0 && !/(^|\s)[A-Za-z']+ +[a-z']+ /.test(line.slice(0, place));
      }),
    );
  },

  name({ title, subject, errors, symptoms }, { manual, resolve }) {
    const seen = symptoms.map((id) => manual.entries[resolve(id)]?.title ?? "");
    const line = [title, subject, ...errors.map((e) => adm.incident.messageIn(e) ?? e), ...seen]
      .join("\n")
      .match(/\S.*/)?.[0];
    return line?.trim().replace(/(?<=^.{100}).+/u, "…") ?? "Untitled incident";
  },

  include(incident, ids) {
    /** @param {string[]} listed @param {string} letter */
    const added = (listed, letter) => [
      ...new Set([...listed, ...ids.filter((id) => id[0] === letter)]),
    ];
    incident.symptoms = added(incident.symptoms, "S");
    incident.diagnoses = added(incident.diagnoses, "D");
    incident.aside = incident.aside.filter((each) => !ids.includes(each));
  },

  /** Two findings on one part become one with the text of both. It is unknown unless they agree. */
  add(incident, address, finding) {
    const first = incident.findings[address];
    incident.findings[address] ??= finding;
    if (!first) return true;
    const { holds } = adm.reasoning;
    const agree = holds(first) === holds(finding) && first.hash === finding.hash;
    const isKept = agree || [first, finding].every((each) => each.holds === "unknown");
    if (!agree) first.holds = "unknown";
    first.basis ||= finding.basis;
    for (const field of /** @type {const} */ (["evidence", "tried", "settle"])) {
      first[field] = [...new Set([first[field], finding[field]])].filter(Boolean).join("\n");
    }
    return isKept;
  },

  /** The same, except that a blank finding gives way. Only in a file does it count as an answer. */
  merge(incident, address, finding) {
    const { add, isBlank } = adm.incident;
    const first = incident.findings[address];
    if (!first || isBlank(first)) incident.findings[address] = { ...finding };
    else if (!isBlank(finding)) add(incident, address, finding);
  },

  /** A copy in which each ID and address is the one that the manual has now. */
  renamed(incident, { resolve }) {
    const outcomes = Object.entries(incident.outcomes).map(([id, was]) => [resolve(id), was]);
    const now = {
      ...incident,
      symptoms: [...new Set(incident.symptoms.map(resolve))],
      diagnoses: [...new Set(incident.diagnoses.map(resolve))],
      errors: [...incident.errors],
      aside: incident.aside.map(resolve),
      reportedCause: resolve(incident.reportedCause),
      trials: incident.trials.map((each) => ({
        ...each,
        intervention: resolve(each.intervention),
      })),
      findings: {},
      outcomes: Object.fromEntries(outcomes),
    };
    for (const [address, finding] of Object.entries(incident.findings)) {
      adm.incident.merge(now, resolve(address), finding);
    }
    return now;
  },
};
