// What an incident's findings come to, as in findings.py and next_step.py of tools/adm/diagnose/.
// tests/diagnose/cases.json holds both to the same answers.

adm.match = (symptoms, known) => {
  const { diagnoses, unexplained } = adm.reasoning.match(known.manual.diagnoses, symptoms);
  const byId = Object.fromEntries(diagnoses.map((candidate) => [candidate.id, candidate]));
  const ids = known.inMatchOrder(Object.keys(byId), symptoms);
  return { diagnoses: ids.map((id) => byId[id]), unexplained };
};

// The file has no place for what a reader sets aside, so only the page's own next step knows of it.
adm.guidedVerdict = (incident, known) => {
  const diagnoses = incident.diagnoses.filter((id) => !incident.aside.includes(id));
  return adm.verdict({ ...incident, diagnoses }, known, incident.aside);
};

adm.verdict = (incident, known, aside = []) => {
  const { reasoning } = adm;

  /** @param {string} address */
  function isStale(address) {
    const [finding, part] = [incident.findings[address], known.part(address)];
    if (!finding || adm.incident.isBlank(finding)) return false;
    return !part || known.hasChanged(address, finding.hash);
  }
  const counted = Object.fromEntries(
    Object.entries(incident.findings).filter(([a]) => !isStale(a)),
  );
  /** @param {string} address */
  const holds = (address) => reasoning.holds(counted[address]);
  /** @param {string} id @param {string} role */
  const addresses = (id, role) => known.parts(id, role).map((part) => part.address);
  /** @param {string} id */
  const conclude = (id) =>
    reasoning.conclude(addresses(id, "criterion"), addresses(id, "exclusion"), counted);

  const diagnoses = incident.diagnoses.filter(known.entry).map((id) => ({ id, ...conclude(id) }));
  const supported = diagnoses.filter(({ outcome }) => outcome === "supported");
  const explained = new Set(supported.flatMap(({ id }) => known.entry(id)?.symptoms ?? []));
  const symptoms = incident.symptoms.filter(known.entry).map((id) => ({
    id,
    benign: addresses(id, "lookalike").filter((address) => holds(address) === "yes"),
  }));
  const outcomes = Object.fromEntries(diagnoses.map(({ id, outcome }) => [id, outcome]));
  for (const { id, benign } of symptoms) {
    outcomes[id] = benign.length ? "benign" : explained.has(id) ? "explained" : "unexplained";
  }
  const unexplained = incident.symptoms.filter((id) => outcomes[id] === "unexplained");
  const isHarmless = symptoms.length > 0 && symptoms.every(({ benign }) => benign.length);

  /** @type {Verdict["concluded"]} */
  function concluded(outcome) {
    const ids = diagnoses.filter((each) => each.outcome === outcome).map(({ id }) => id);
    return known.inMatchOrder(ids, incident.symptoms);
  }
  const unweighed = adm
    .match(incident.symptoms, known)
    .diagnoses.filter(
      ({ id, matched }) => !outcomes[id] && matched.some((s) => unexplained.includes(s)),
    )
    .map(({ id }) => id);

  const trials = incident.trials
    .filter(({ intervention }) => known.entry(intervention))
    .map(adm.incident.counted);
  /** @param {string[]} results */
  const tried = (...results) => [
    ...new Set(trials.filter((t) => results.includes(t.result)).map((t) => t.intervention)),
  ];

  /** @param {string} id @returns {Remedy["obstacle"]} */
  function obstacle(id) {
    if (known.retirement(id)) return "retired";
    if (tried("no-effect", "worse").includes(id)) return "failed";
    return addresses(id, "precondition").map(holds).includes("no") ? "unmet" : "";
  }

  /** @type {Verdict["remedies"]} */
  function remedies(diagnosis) {
    const entry = known.entry(diagnosis);
    const own = new Map(entry?.interventions);
    return [...new Set([...own.keys(), ...(entry?.helped ?? [])])].map((id) => ({
      id,
      diagnosis,
      when: own.get(id) ?? "",
      obstacle: obstacle(id),
    }));
  }

  /** @param {string} address */
  const isLeft = (address) => !aside.includes(address);
  /** With one question that the reader cannot answer, the rest cannot lead to a fix.
   * @param {string} id */
  const canBeSupported = (id) => [id, ...conclude(id).open].every(isLeft);
  const toAnswer = concluded("unknown").filter(canBeSupported);
  const toWeigh = unweighed.filter(canBeSupported);

  /** @returns {Verdict["next"]} */
  function nextStep() {
    if (tried("helped").length || isHarmless) return { do: "nothing", address: null };
    if (supported.length) {
      const usable = concluded("supported")
        .flatMap(remedies)
        .find((each) => !each.obstacle && isLeft(each.id));
      return usable ? { do: "try", address: usable.id } : { do: "choose", address: null };
    }
    const [question] = toAnswer.flatMap((id) => conclude(id).open);
    if (question) return { do: "answer", address: question };
    if (toWeigh.length) return { do: "weigh", address: toWeigh[0] };
    return { do: "search", address: null };
  }

  const decided = trials.filter(({ result }) => result !== "unknown");
  const last = new Map(decided.map(({ intervention, result }) => [intervention, result]));
  return {
    holds,
    isStale,
    diagnoses,
    symptoms,
    unexplained,
    outcomes,
    isHarmless,
    conclude,
    concluded,
    trials,
    helped: tried("helped"),
    fixes: tried("helped").filter((id) => last.get(id) === "helped"),
    relapsed: tried("helped").filter((id) => last.get(id) !== "helped"),
    changes: Object.entries(outcomes)
      .map(([id, outcome]) => ({ id, outcome, was: incident.outcomes[id] ?? outcome }))
      .filter(({ outcome, was }) => outcome !== was),
    remedies,
    unweighed,
    canBeSupported,
    left: [...toAnswer, ...toWeigh],
    next: nextStep(),
  };
};
