// How the templates in templates/html/diagnose/ get an entry, a question, a remedy and a sheet.

adm.views = (() => {
  const MAX_CANDIDATES = 30;
  const GROUPS = {
    lookalike: "Lookalikes: if one holds, the symptom is harmless",
    criterion: "Criteria: all must hold",
    exclusion: "Exclusions: none may hold",
    alternative: "Other explanations: these point elsewhere, and decide no outcome",
  };

  /** @type {Adm["views"]["link"]} */
  function link(id, { manual, retirement }) {
    const { url = "", title = "" } = manual.entries[id] ?? {};
    const kind = { S: "symptom", D: "diagnosis", I: "intervention" }[id[0]];
    return { key: id, id, kind, title, url: url && adm.url(url), retirement: retirement(id) };
  }

  /** @type {Adm["views"]["remedy"]} */
  const remedy = (each, known) => ({
    ...link(each.id, known),
    ...each,
    [`is_${each.obstacle}`]: true,
    rollback: known.part(`${each.id}#stop-and-rollback`)?.address,
    record: known.entry(each.diagnosis)?.records?.[each.id],
  });

  /** @type {Adm["views"]["plan"]} */
  function plan(chosen, verdict, known) {
    const { id, diagnosis } = chosen;
    const listing = `${diagnosis}#relations/${id}`;
    /** @param {string[]} addresses */
    const prose = (...addresses) => addresses.map((address) => known.part(address)?.html).join("");
    return {
      ...remedy(chosen, known),
      preconditions: known
        .parts(id, "precondition")
        .filter((part) => verdict.holds(part.address) !== "yes"),
      steps: known.parts(id, "step"),
      harnessNotes: known.parts(id, "harness-notes")[0]?.address,
      signs: prose(`${id}#evaluation`, `${listing}/predictions/expected-improvement`),
      risks: prose(`${listing}/predictions/possible-harm`, `${id}#risks-and-confounders`),
    };
  }

  /** @type {Adm["views"]["shown"]} */
  const shown = (symptoms, known) => adm.match(symptoms, known).diagnoses.slice(0, MAX_CANDIDATES);

  /** @type {Adm["views"]["outsiders"]} */
  function outsiders(symptoms, known) {
    const ids = new Set(adm.match(symptoms, known).diagnoses.map(({ id }) => id));
    const linked = shown(symptoms, known)
      .flatMap(({ id }) => known.parts(id, "alternative"))
      .flatMap((part) => part.rivals);
    const formerly = symptoms.flatMap((id) => known.entry(id)?.formerly ?? []);
    return [...new Set([...linked, ...formerly])].filter((id) => !ids.has(id)).sort();
  }

  /** @type {Adm["views"]["candidates"]} */
  function candidates({ symptoms }, known) {
    /** @param {string[]} ids */
    const links = (ids) => ids.map((id) => link(id, known));
    const { diagnoses, unexplained } = adm.match(symptoms, known);
    const ids = new Set(diagnoses.map(({ id }) => id));
    const cards = shown(symptoms, known).map(({ id, matched, unobserved }) => {
      const alternatives = known.parts(id, "alternative");
      /** @param {ManualPart} part */
      const isNear = (part) => part.rivals.some((rival) => ids.has(rival));
      return {
        ...link(id, known),
        summary: known.entry(id)?.summary,
        matched,
        unobserved: links(unobserved),
        near: alternatives.filter(isNear),
        far: alternatives.filter((part) => !isNear(part)),
      };
    });
    const others = outsiders(symptoms, known);
    return {
      hasSymptoms: symptoms.length > 0,
      tally: `${ids.size} ${ids.size === 1 ? "candidate" : "candidates"}`,
      hasCases: Object.keys(known.manual.cases).length > 0,
      cut: ids.size > cards.length && cards.length,
      cards,
      outsiders: links(others.filter((id) => !known.retirement(id))),
      unexplained: links(unexplained),
      retired: [...symptoms, ...others]
        .filter(known.retirement)
        .map((id) => ({ ...link(id, known), by: links(known.manual.moves.retired[id].by) })),
    };
  }

  /** @type {Adm["views"]["question"]} */
  function question(address, incident, verdict, known, editing) {
    const { title = address, html = "" } = known.part(address) ?? {};
    const finding = incident.findings[address] ?? adm.incident.blankFinding("");
    const [isStale, isRemoved] = [verdict.isStale(address), !known.part(address)];
    const isJudged = finding.holds !== "unknown";
    const edited = address === editing?.address ? editing.field : "";
    /** A field with text in it is never hidden. @param {(keyof Finding)[]} fields */
    const inUse = (...fields) => fields.some((field) => finding[field] || field === edited);
    return {
      ...finding,
      key: address,
      address,
      title,
      html,
      answer: isStale ? "" : finding.holds,
      counts: verdict.holds(address),
      isChanged: isStale && !isRemoved,
      isRemoved,
      removal: known.removal(address),
      isEdited: Boolean(edited) && !editing?.isGuided,
      isUngrounded: isJudged && !isStale && verdict.holds(address) === "unknown",
      hasGrounds: isJudged || inUse("basis", "evidence"),
      hasLeads: !(isJudged || isRemoved) || inUse("tried", "settle"),
    };
  }

  /** @type {Adm["views"]["sheets"]} */
  function sheets(incident, verdict, known, editing) {
    const unplaced = new Set(
      Object.keys(incident.findings)
        .filter((a) => a === editing?.address || !adm.incident.isBlank(incident.findings[a]))
        .filter((address) => !known.isAwaited(address)),
    );

    /** @param {string} address */
    function placed(address) {
      unplaced.delete(address);
      return question(address, incident, verdict, known, editing);
    }

    /** @param {string} id */
    function sheet(id) {
      const own = [...unplaced].filter((address) => address.split("#")[0] === id);
      const groups = Object.entries(GROUPS).map(([role, heading]) => {
        const questions = known.parts(id, role).map((part) => placed(part.address));
        const isOpen = role !== "alternative" || questions.some((q) => own.includes(q.address));
        return { key: role, heading, questions, isOpen };
      });
      const questions = own.filter((address) => unplaced.has(address)).map(placed);
      groups.push({ key: "other", heading: "Other answers", questions, isOpen: true });
      // A symptom's outcome rests on those of the diagnoses.
      const isPartial = id[0] === "S" && incident.diagnoses.some(known.isAwaited);
      const [outcome, was] = [isPartial ? "" : verdict.outcomes[id], incident.outcomes[id]];
      const uses = outcome === "supported" ? verdict.remedies(id) : [];
      return {
        ...link(id, known),
        groups: groups.filter((group) => group.questions.length),
        outcome,
        [`is_${outcome}`]: true,
        open: verdict.diagnoses.find((each) => each.id === id)?.open.length,
        was: outcome && was !== outcome && was,
        lapsed: own.filter(verdict.isStale).length,
        isAwaited: known.isAwaited(id),
        isGone: !known.entry(id) && !known.isAwaited(id),
        removal: known.removal(id),
        uses: uses.map((each) => remedy(each, known)),
      };
    }

    const all = [...incident.symptoms, ...incident.diagnoses].map(sheet);
    return { sheets: all, strays: [...unplaced].sort().map(placed) };
  }

  return { link, remedy, plan, shown, outsiders, candidates, question, sheets };
})();
