// The values for the report in templates/html/diagnose/report.html, as report.py has them.

adm.reportValues = (incident, verdict, known) => {
  const MAX_ALTERNATIVES = 5;
  const { findings } = incident;
  const { outcomes, next, relapsed } = verdict;
  /** @type {Set<string>} */
  const cited = new Set();
  const noted = Object.keys(findings).filter((address) => {
    const { evidence, tried, settle } = findings[address];
    return (evidence + tried + settle).trim();
  });
  const unused = new Set(noted);
  /** @param {string} id */
  const link = (id) => adm.views.link(id, known);
  /** @param {string} id @param {string[]} roles */
  const notedParts = (id, ...roles) =>
    known.parts(id, ...roles).flatMap(({ address }) => (noted.includes(address) ? address : []));

  /** What someone typed. @param {{basis: string, evidence: string, tried?: string, settle?: string}} typed */
  const details = ({ basis, evidence, tried = "", settle = "" }) =>
    [
      [basis ? `Evidence, ${basis}` : "Evidence", evidence.trim()],
      ["Looked at", tried.trim()],
      ["Would settle it", settle.trim()],
    ]
      .filter(([, said]) => said)
      .map(([label, said]) => (/[\r\n]/.test(said) ? { label, lines: said } : { label, said }));

  /** @param {string} address */
  function point(address, isCited = true) {
    const { role = "", title = "", hash = "" } = known.part(address) ?? {};
    const [finding, holds] = [findings[address], verdict.holds(address)];
    unused.delete(address);
    if (isCited) cited.add(address);
    return {
      ...finding,
      address,
      hash,
      role,
      title,
      holds,
      [`holds_${holds}`]: true,
      isSecondHand: holds !== "unknown" && finding.basis !== "inspected",
      details: details(finding),
    };
  }

  /** @param {string} id */
  function section(id) {
    const { status, evidence } = known.entry(id) ?? {};
    const [outcome, roles] = [outcomes[id], ["criterion", "exclusion", "lookalike"]];
    const points = notedParts(id, ...roles).map((address) => point(address));
    const open = outcome === "unknown" && verdict.conclude(id).open.length;
    return { ...link(id), id, status, evidence, outcome, [`is_${outcome}`]: true, points, open };
  }

  /** @param {{id: string, outcome: string}} conclusion */
  function dismissal({ id, outcome }) {
    const points = notedParts(id, "criterion", "exclusion").map((address) => point(address, false));
    const [role, holds] = outcome === "excluded" ? ["exclusion", "yes"] : ["criterion", "no"];
    const deciding = points.filter((each) => each.role === role && each.holds === holds);
    return { ...link(id), outcome, deciding: deciding.slice(0, 1), further: points.length - 1 };
  }

  /** @param {Remedy} remedy */
  function plan(remedy) {
    const { id, diagnosis } = remedy;
    for (const address of [`${diagnosis}#relations/${id}`, id].filter(known.part))
      cited.add(address);
    return adm.views.plan(remedy, verdict, known);
  }

  const supported = verdict.concluded("supported").map(section);
  const undecided = verdict.concluded("unknown").map(section);
  const begun = undecided.filter(({ points }) => points.length);
  const untouched = undecided.filter(({ points }) => !points.length);
  const ruledOut = verdict.diagnoses
    .filter(({ outcome }) => outcome === "excluded" || outcome === "contradicted")
    .map(dismissal);
  const symptoms = verdict.symptoms.map(({ id }) => section(id));
  const benign = symptoms.filter(({ outcome }) => outcome === "benign");
  const strays = [...unused].filter((address) => !known.part(address));
  const others = [...unused]
    .filter(known.part)
    .sort()
    .map((address) => point(address));
  const target = next.address ?? "";
  const asked = next.do === "answer" ? known.part(target) : undefined;
  if (asked) cited.add(target);

  const offered = (next.do === "nothing" ? [] : supported)
    .flatMap(({ id }) => verdict.remedies(id))
    .filter(({ id }, index, all) => all.findIndex((first) => first.id === id) === index);
  const [first, ...alternatives] = offered.filter(({ obstacle }) => !obstacle);
  const plans = first ? [plan(first)] : [];
  /** @param {Remedy[]} some */
  const remedies = (some) => some.map((each) => adm.views.remedy(each, known));

  const [title, subject] = [incident.title.trim(), incident.subject.trim()];
  const causes = known.entry(incident.reportedCause) ? [incident.reportedCause] : [];
  const named = [incident.reportedCause, ...incident.symptoms, ...incident.diagnoses];
  const strayTrials = incident.trials.filter(({ intervention }) => !known.entry(intervention));
  return {
    heading: title || subject,
    subject: title && subject,
    facts: Object.entries({ Date: incident.date, Source: incident.source, Trace: incident.trace })
      .map(([label, value]) => ({ label, value: value.trim() }))
      .filter(({ value }) => value),
    errors: incident.errors.filter((code) => code.trim()).map((code) => ({ code })),
    paragraphs: (incident.notes.match(/\S.*/g) ?? []).map((text, index) => ({ text, index })),
    supported,
    causes: causes.map((id) => ({ ...link(id), [`is_${verdict.conclude(id).outcome}`]: true })),
    isUnlisted: causes.some((id) => !outcomes[id] && verdict.conclude(id).outcome === "supported"),
    benign: benign.map(({ id }) => id),
    unexplained: verdict.unexplained,
    [`next_${next.do}`]: true,
    target: [{ ...link(target.split("#")[0]), question: asked?.title }],
    solvedBy: verdict.helped,
    relapsed,
    fixes: verdict.fixes,
    conflicts: benign.flatMap(({ id: symptom }) =>
      supported
        .filter(({ id }) => verdict.isHarmless || known.entry(id)?.symptoms.includes(symptom))
        .map(({ id }) => ({ symptom, id })),
    ),
    changes: verdict.changes,
    lapsed: Object.keys(findings)
      .filter(verdict.isStale)
      .map((address) => ({ address, holds: findings[address].holds })),
    gone: named.filter((id) => id && !known.entry(id)),
    weighed: [...supported, ...begun],
    hasRest: ruledOut.length + untouched.length,
    ruledOut,
    untouched: untouched.map(({ id }) => id),
    untouchedRetired: untouched.map(({ id }) => known.retirement(id)).join(" "),
    observed: symptoms,
    hasOthers: others.length + strays.length,
    others,
    strays: strays.map((a) => ({ ...findings[a], address: a, details: details(findings[a]) })),
    hasTrials: incident.trials.length,
    trials: verdict.trials.map((trial, key) => ({
      ...link(trial.intervention),
      key, // Two trials may have one ID.
      [`is_${trial.result.replace("-", "_")}`]: true,
      isUngrounded: !incident.trials.includes(trial),
      details: details(trial),
    })),
    strayTrials: strayTrials.map((trial) => ({ ...trial, details: details(trial) })),
    plans,
    alternatives: remedies(alternatives.slice(0, MAX_ALTERNATIVES)),
    asked: asked ? [asked] : [],
    supportedIds: supported.map(({ id }) => id),
    passedOver: remedies(offered.filter(({ obstacle }) => obstacle)),
    unweighed: next.do === "nothing" ? [] : verdict.unweighed,
    secondHand: [...supported, ...benign].flatMap((s) => s.points.filter((p) => p.isSecondHand)),
    undecided: undecided.length,
    revision: known.manual.revision,
    citations: [...cited].map((address) => ({ address, hash: known.part(address)?.hash })),
  };
};
