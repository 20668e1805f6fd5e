// The values for the report in templates/html/diagnose.html, as tools/adm/diagnose/report.py has them.

adm.reportValues = (incident, verdict, known) => {
  const { findings } = incident;
  const { outcomes, question } = verdict;
  const ANSWERS = { yes: "holds", no: "does not hold", unknown: "unknown" };
  const QUESTIONS = ["criterion", "exclusion", "lookalike", "alternative"];
  /** @type {Set<string>} */
  const cited = new Set();
  const noted = new Set(
    Object.keys(findings).filter((address) => {
      const { evidence, tried, settle } = findings[address];
      return (evidence + tried + settle).trim();
    }),
  );

  /** @param {string} address */
  function point(address) {
    const { role = "", title = "", lead = "", blocks = [] } = known.part(address) ?? {};
    const { basis, evidence, tried, settle } = findings[address] ?? adm.incident.blankFinding("");
    const holds = /** @type {keyof ANSWERS} */ (verdict.holds(address));
    const isQuoted = holds === "unknown" && QUESTIONS.includes(role) && (lead || blocks.length);
    const typed = [
      [basis ? `Evidence, ${basis}` : "Evidence", evidence.trim()],
      ["Looked at", tried.trim()],
      ["Would settle it", settle.trim()],
    ]
      .filter(([, said]) => said)
      .map(([label, said]) => (/[\r\n]/.test(said) ? { label, lines: said } : { label, said }));
    const details = [
      ...(isQuoted ? [{ label: "The manual says", said: lead, blocks }] : []),
      ...typed.map((each) => ({ ...each, blocks: [] })),
    ];
    cited.add(address);
    const isAsked = address === question?.address;
    const isSecondHand = holds !== "unknown" && basis !== "inspected";
    const [answer, hasDetails] = [ANSWERS[holds], !isAsked && details.length];
    return { address, role, title, answer, basis, isSecondHand, isAsked, hasDetails, details };
  }

  /** @param {{id: string}} entry */
  function section({ id }) {
    const outcome = outcomes[id];
    const isOpen = outcome === "unknown" || outcome === "unexplained";
    const parts = known.parts(id, "criterion", "exclusion", "lookalike");
    return {
      ...adm.views.link(id, known),
      ...known.entry(id),
      id,
      outcome,
      [`is_${outcome}`]: true,
      points: parts.filter((p) => isOpen || noted.has(p.address)).map((p) => point(p.address)),
    };
  }

  const diagnoses = verdict.diagnoses.map(section);
  const symptoms = verdict.symptoms.map(section);
  const others = [...noted]
    .filter((a) => !cited.has(a) && known.part(a))
    .sort()
    .map(point);
  const asked = question && point(question.address);
  const supported = diagnoses.filter(({ outcome }) => outcome === "supported");
  const benign = symptoms.filter(({ outcome }) => outcome === "benign");

  /** @type {Map<string, {uses: Values[], risks: Map<string, ManualPart>}>} */
  const remedies = new Map();
  for (const diagnosis of supported) {
    for (const [id, when] of diagnosis.interventions ?? []) {
      const remedy = remedies.get(id) ?? { uses: /** @type {Values[]} */ ([]), risks: new Map() };
      const listing = `${diagnosis.id}#relations/${id}`;
      remedies.set(id, remedy);
      remedy.uses.push({ id, diagnosis: diagnosis.id, when, retirement: known.retirement(id) });
      cited.add(listing);
      const harms = [`${listing}/predictions/possible-harm`, `${id}#risks-and-confounders`];
      for (const part of harms.flatMap((each) => known.part(each) ?? [])) {
        remedy.risks.set(part.text, part);
        cited.add(part.address);
      }
    }
  }

  const steps = {
    remedy: remedies.size,
    own: supported.length,
    nothing: verdict.isHarmless,
    ask: asked,
    weigh: verdict.unweighed.length,
    search: true,
  };
  return {
    subject: incident.subject.trim(),
    trace: incident.trace.trim(),
    paragraphs: (incident.notes.match(/\S.*/g) ?? []).map((text, index) => ({ text, index })),
    [`next_${Object.entries(steps).find(([, applies]) => applies)?.[0]}`]: true,
    supported,
    benign: benign.map(({ id }) => id),
    unexplained: verdict.unexplained,
    unweighed: verdict.unweighed,
    asked: asked ? [{ ...asked, id: asked.address.split("#")[0], apart: question.apart }] : [],
    changes: Object.entries(outcomes)
      .map(([id, outcome]) => ({ id, outcome, was: incident.outcomes[id] ?? outcome }))
      .filter(({ outcome, was }) => outcome !== was),
    lapsed: Object.keys(findings)
      .filter(verdict.isStale)
      .map((address) => ({ address, holds: findings[address].holds })),
    gone: [...incident.symptoms, ...incident.diagnoses].filter((id) => !known.entry(id)),
    sections: [...supported, ...diagnoses.filter((d) => d.outcome !== "supported"), ...symptoms],
    others,
    remedies: [...remedies.keys()].map((id, index) => ({ ...adm.views.link(id, known), index })),
    uses: [...remedies.values()].flatMap(({ uses }) => uses),
    bare: supported.filter(({ interventions }) => !interventions?.length),
    risks: [...remedies].flatMap(([id, { risks }]) =>
      [...risks.values()].map((part) => ({ ...part, id })),
    ),
    secondHand: [...supported, ...benign].flatMap((s) => s.points.filter((p) => p.isSecondHand)),
    undecided: verdict.diagnoses
      .filter(({ outcome }) => outcome === "unknown")
      .map(({ id, open }) => ({ id, open: open.length })),
    revision: known.manual.revision,
    citations: [...cited].map((address) => ({ address, hash: known.part(address)?.hash })),
  };
};
