// The values for the next step, and for the steps so far, in templates/html/diagnose/step.html.

adm.stepValues = (incident, verdict, known, pinned, askedFor) => {
  const { views } = adm;
  const guided = adm.guidedVerdict(incident, known);
  /** @param {string} id */
  const link = (id) => views.link(id, known);
  /** @param {string} address */
  const isAside = (address) => incident.aside.includes(address);
  /** @param {string} id */
  const questionsOf = (id) => known.parts(id, "criterion", "exclusion", "precondition");
  /** Whether a diagnosis names a ticked symptom. @param {string} id */
  const fits = (id) => known.entry(id)?.symptoms?.some((each) => incident.symptoms.includes(each));

  /** Not ruled out, and with a question that the reader could not answer. */
  const stuck = [...guided.concluded("unknown"), ...guided.unweighed].filter(
    (id) => !guided.left.includes(id) && !isAside(id),
  );

  /** The fields for an answer's grounds. @param {boolean} isAnswered @param {Finding | Trial} given */
  const grounds = (isAnswered, given) => ({
    evidence: given.evidence,
    hasGrounds: isAnswered || Boolean(given.evidence),
    isAnswered,
    lacksEvidence: pinned?.field === "basis" && !adm.incident.isGrounded(given),
    [`by_${given.basis}`]: "true",
  });

  /** @param {string} address A question, or a candidate that has not been asked about. */
  function asking(address) {
    const id = address.split("#")[0];
    const all = questionsOf(id).map((part) => part.address);
    const first = verdict.conclude(id).open.find((each) => !isAside(each)) ?? all[0];
    const questions = (address === id ? [first] : [address]).filter(known.part).map((each) => {
      const question = views.question(each, incident, verdict, known);
      const finding = incident.findings[each] ?? adm.incident.blankFinding("");
      return {
        ...question,
        ...grounds(["yes", "no"].includes(question.answer), finding),
        [`is_${known.part(each)?.role}`]: true,
        [`said_${question.answer}`]: "true",
        number: all.indexOf(each) + 1,
        total: all.length,
      };
    });
    return {
      ...link(id),
      summary: known.entry(id)?.summary,
      isOutsider: id[0] === "D" && incident.symptoms.length > 0 && !fits(id),
      investigation: known.parts(id, "investigation")[0]?.html,
      questions,
    };
  }

  /** @param {string} id @param {string} [nth] Which of its trials, if not the last. */
  function trying(id, nth) {
    const offered = guided.concluded("supported").flatMap(guided.remedies);
    const remedy = offered.find((each) => each.id === id);
    const trials = adm.incident.trialsOf(incident, id);
    const number = nth ?? String(Math.max(trials.length - 1, 0));
    const trial = trials[Number(number)] ?? adm.incident.blankTrial(id);
    return {
      ...views.plan(remedy ?? { id, diagnosis: "", when: "", obstacle: "" }, verdict, known),
      ...grounds(trial.result !== "unknown", trial),
      causes: remedy ? [link(remedy.diagnosis)] : [],
      summary: known.entry(id)?.summary,
      standing: [known.entry(id)?.status, known.entry(id)?.evidence],
      harnesses: known.parts(id, "harness"),
      address: id,
      trial: number,
      isBegun: trials.includes(trial),
      [`said_${trial.result.replace("-", "_")}`]: "true",
    };
  }

  /** What the reader has said of a diagnosis or an intervention. @param {string} id */
  function soFar(id) {
    const answers = questionsOf(id)
      .map(({ address, title }) => ({
        key: address,
        address,
        title,
        holds: verdict.holds(address),
      }))
      .filter(({ address, holds }) => holds !== "unknown" || isAside(address))
      .map((each) => ({ ...each, [`holds_${each.holds}`]: true }));
    const trials = verdict.trials
      .filter(({ intervention }) => intervention === id)
      .map(({ result }, trial) => ({
        trial,
        [`result_${result.replace("-", "_")}`]: true,
        hasFailed: result === "no-effect" || result === "worse",
      }));
    const undoing = known.part(`${id}#stop-and-rollback`) && `${link(id).url}#stop-and-rollback`;
    const outcome = verdict.outcomes[id] === "unknown" ? "" : verdict.outcomes[id];
    return {
      ...link(id),
      outcome,
      isStuck: stuck.includes(id),
      isAside: isAside(id),
      answers,
      trials,
      undoing,
    };
  }

  /** The step that ends the questions: `nothing`, `choose` or `search`. */
  function ending() {
    const weighed = [...new Set([...incident.diagnoses, ...incident.aside])];
    const rivals = views.outsiders(incident.symptoms, known).filter((id) => !weighed.includes(id));
    const lines = [
      incident.title.trim(),
      incident.symptoms.length && `Symptoms: ${incident.symptoms.join(", ")}`,
      ...verdict.diagnoses.map(({ id, outcome }) => `${id}: ${outcome}`),
      ...verdict.trials.map(({ intervention, result }) => `${intervention}: ${result}`),
    ];
    const isSearch = guided.next.do === "search";
    return {
      [`next_${guided.next.do}`]: true,
      fixes: verdict.fixes.map(link),
      relapsed: verdict.relapsed,
      seen: incident.symptoms.map(link),
      caseName: adm.incident.name(incident, known),
      isHarmless: !verdict.helped.length,
      supported: guided.concluded("supported").map(link),
      hasSupported: verdict.concluded("supported").length,
      stuck: stuck.map((id) => ({
        ...link(id),
        open: verdict.conclude(id).open.flatMap((address) => known.part(address) ?? []),
        remedies: verdict.remedies(id).flatMap((each) => (each.obstacle ? [] : [link(each.id)])),
      })),
      rivals: rivals.filter((id) => !known.retirement(id)).map(link),
      gap: adm.gapUrl(
        isSearch ? "No diagnosis fits" : "No intervention helps",
        lines.filter(Boolean).join("\n"),
      ),
    };
  }

  // A diagnosis that the reader asked for comes first until it is decided or passed over.
  const isInFront =
    (fits(askedFor) || incident.diagnoses.includes(askedFor)) &&
    verdict.conclude(askedFor).outcome === "unknown" &&
    guided.canBeSupported(askedFor);
  const next = isInFront ? { do: "weigh", address: askedFor } : guided.next;
  // What the reader is filling in stays on show until they go on, whatever it does to the verdict.
  const target = pinned?.address ?? next.address ?? "";
  const isTrial = pinned ? Boolean(pinned.trial) : next.do === "try";
  const isReady = !known.isAwaited(target);
  const hasBegun = incident.symptoms.length + incident.diagnoses.length + incident.trials.length;
  const touched = new Set([
    ...[...Object.keys(incident.findings), ...incident.aside].map((each) => each.split("#")[0]),
    ...verdict.trials.map((trial) => trial.intervention),
  ]);
  const [diagnoses, interventions] = ["D", "I"].map((letter) =>
    [...touched].filter((id) => id[0] === letter),
  );
  return {
    hasBegun,
    isStepAwaited: !isReady,
    candidatesLeft: ["answer", "weigh"].includes(guided.next.do) && guided.left.length,
    trail: [...known.inMatchOrder(diagnoses, incident.symptoms), ...interventions]
      .map(soFar)
      .filter((row) => row.isAside || row.answers.length + row.trials.length),
    asking: isReady && target && !isTrial ? [asking(target)] : [],
    trying: isReady && isTrial ? [trying(target, pinned?.trial)] : [],
    ending: hasBegun && !target ? [ending()] : [],
    outworn: incident.symptoms.filter(known.retirement).flatMap((id) => {
      const by = known.liveSymptoms(id).filter((each) => !incident.symptoms.includes(each));
      return by.length ? [{ ...link(id), by: by.map(link) }] : [];
    }),
    setAside: incident.aside.filter((each) => !each.includes("#")),
  };
};
