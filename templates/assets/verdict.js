// What an incident's findings come to, as in assessment.py and next_step.py of tools/adm/diagnose/.
// tests/diagnose/cases.json holds both to the same answers.

adm.verdict = (incident, known) => {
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

  const [question] = (supported.length || isHarmless ? [] : diagnoses)
    .filter(({ outcome }) => outcome === "unknown")
    .sort((one, other) => one.open.length - other.open.length)
    .flatMap(({ id, open }) => [...open, ...addresses(id, "alternative")])
    .filter((address) => holds(address) === "unknown")
    .map((address) => ({
      address,
      apart: known.part(address)?.rivals.filter((id) => outcomes[id] === "unknown") ?? [],
    }))
    .sort((one, other) => other.apart.length - one.apart.length);

  const unweighed = Object.entries(known.manual.diagnoses)
    .filter(([id, named]) => !outcomes[id] && named.some((each) => unexplained.includes(each)))
    .map(([id]) => id)
    .filter((id) => ["unknown", "supported"].includes(conclude(id).outcome));

  return {
    holds,
    isStale,
    diagnoses,
    symptoms,
    unexplained,
    outcomes,
    isHarmless,
    question,
    unweighed,
  };
};
