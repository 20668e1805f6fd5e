// The Diagnose page: what each control does. The URL has the symptoms (s) and the diagnoses (d), for
// anyone, and the name of the incident in this browser's storage (i), which is of no use elsewhere.

(async () => {
  const { store, views } = adm;
  const MAX_FILE_BYTES = 16 * 2 ** 20;
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  const page = find(".diagnose");
  const chooser = /** @type {HTMLInputElement} */ (find("#_file"));
  const boxes = [...find(".choices").querySelectorAll("input")];

  const manual = await adm.load("manual").catch(() => null);
  find("#_failed").hidden = Boolean(manual);
  if (!manual) return;
  const known = adm.knowledge(manual);

  let id = "";
  /** As it is shown. It is not stored before its first edit. */
  let incident = adm.incident.blank();
  let wasStored = false;
  /** @type {Editing | undefined} */
  let editing;
  /** @type {(Values & {key: string, place: string, undo?: () => unknown})[]} */
  let notices = [];
  let turn = 0;

  /** Show the template's notice `kind`. @param {string} place @param {string} kind @param {Values} [values] */
  function tell(place, kind, values) {
    notices = notices.filter((notice) => notice.undo || notice.place !== place || !notice[kind]);
    notices.push({ key: store.newId(), place, [kind]: true, ...values });
  }

  /** @param {string} name The incident's, or "" for a link to share. */
  function urlOf(name, { symptoms, diagnoses } = incident) {
    const url = new URL(location.href);
    for (const [key, value] of Object.entries({ s: symptoms, d: diagnoses, i: name })) {
      if (value.length) url.searchParams.set(key, String(value));
      else url.searchParams.delete(key);
    }
    url.search = url.search.replaceAll("%2C", ",");
    return url;
  }

  /** @param {Incident} each */
  async function load({ symptoms, diagnoses, findings, reportedCause, trials }) {
    const candidates = views.shown(symptoms, known).map((candidate) => candidate.id);
    const named = [reportedCause, ...trials.map((trial) => trial.intervention)];
    await known.need([
      ...symptoms,
      ...diagnoses,
      ...Object.keys(findings),
      ...candidates,
      ...named,
    ]);
    const entries = diagnoses.flatMap((diagnosis) => known.entry(diagnosis) ?? []);
    const own = entries.flatMap((entry) => entry.interventions.map(([each]) => each));
    await known.need([...own, ...entries.flatMap((entry) => entry.helped ?? [])]);
  }

  async function show() {
    const mine = ++turn;
    const stored = store.read(id);
    wasStored ||= Boolean(stored);
    const next = stored ?? incident;
    const isLoaded = await load(adm.incident.renamed(next, known)).then(
      () => true,
      () => false,
    );
    if (mine !== turn) return;
    find("#_failed").hidden = isLoaded;
    if (!isLoaded) return;
    incident = adm.incident.renamed(next, known);
    const url = urlOf(wasStored ? id : "");
    if (url.href !== location.href) history.replaceState(history.state, "", url);
    for (const box of boxes) box.checked = incident.symptoms.includes(box.value);

    const verdict = adm.verdict(incident, known);
    const inHand = editing?.address.split("#")[0] ?? "";
    const report = adm.reportValues(incident, verdict, known);
    const incidents = listed();
    const values = {
      ...incident,
      ...views.candidates(incident, known),
      ...views.sheets(incident, verdict, known, editing),
      incidents,
      count: incidents.length,
      question: verdict.next.do === "answer" && verdict.next.address,
      isUnsaved: !store.isSaved(id),
      isDeleted: wasStored && !stored,
      isAboutEdited: editing?.address === "",
      isStarted: incident.updated || incident.symptoms.length + incident.diagnoses.length,
      inHand,
      inHandOutcome: verdict.outcomes[inHand],
      changes: report.changes,
      report: [report],
    };
    for (const target of page.querySelectorAll("[data-view]")) {
      const place = target.getAttribute("data-view");
      const template = /** @type {HTMLTemplateElement} */ (find(`#_${place}`));
      adm.fill(target, template, { ...values, notices: notices.filter((n) => n.place === place) });
    }
    adm.offerCopying();
    page.classList.add("ready");
  }

  function listed() {
    return store
      .ids()
      .map((key) => ({ key, ...(store.read(key) ?? adm.incident.blank()) }))
      .sort((one, other) => other.updated - one.updated)
      .map(({ key, title, subject, symptoms, diagnoses, updated }) => ({
        key,
        name: subject.trim() || title.trim() || "Untitled incident",
        ids: [...symptoms, ...diagnoses],
        date: new Date(updated).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }),
        isCurrent: key === id,
      }));
  }

  /** @param {(draft: Incident) => unknown} change */
  function edit(change) {
    store.edit(id, incident, (stored) => {
      const draft = adm.incident.renamed(stored, known);
      const before = adm.verdict(draft, known).outcomes;
      change(draft);
      // An outcome that the manual changed stays on record until the reader has noted that.
      for (const [entry, outcome] of Object.entries(adm.verdict(draft, known).outcomes)) {
        const was = draft.outcomes[entry];
        if (!was || !before[entry] || was === before[entry]) draft.outcomes[entry] = outcome;
      }
      return { ...draft, updated: Date.now() };
    });
    return show();
  }

  /** Show the incident `name`, or else a new one. @param {string} [name] */
  function turnTo(name = store.newId(), start = adm.incident.blank()) {
    [id, incident, editing, wasStored] = [name, start, undefined, false];
    notices = notices.filter((notice) => notice.deleted);
  }

  async function arrive() {
    const query = new URLSearchParams(location.search);
    const name = query.get("i");
    if (name === id) return show();
    turnTo(name && store.read(name) ? name : undefined);
    if (id === name) return show();
    const typed = ["s", "d"].flatMap((key) =>
      query
        .getAll(key)
        .join()
        .split(/[\s,]+/),
    );
    const ids = typed.filter(Boolean).map(known.resolve);
    const usable = ids.filter(
      (each) => Object.hasOwn(known.manual.entries, each) && each[0] !== "I",
    );
    incident.symptoms = usable.filter((each) => each[0] === "S");
    incident.diagnoses = usable.filter((each) => each[0] === "D");
    const unknown = typed.filter((each) => each && !usable.includes(known.resolve(each)));
    const reasons = unknown.map((each) => known.locate(each).removal).join(" ");
    if (unknown.length) tell("incidents", "unknown", { names: unknown, reasons });
    if (name) tell("incidents", "foreign");
    return show();
  }

  /** @param {string} selector */
  function focus(selector) {
    const target = find(selector) ?? find("#worksheet");
    for (let fold = target.closest("details"); fold; ) {
      fold.open = true;
      fold = fold.parentElement?.closest("details") ?? null;
    }
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: target.matches("button, input") ? "center" : "start" });
  }

  /** @param {string} place @param {string} kind @param {string} name @param {() => unknown} undo */
  async function offerUndo(place, kind, name, undo) {
    tell(place, kind, { name, undo });
    await show();
    focus(`[data-action=undo][value="${notices.at(-1)?.key}"]`);
  }

  /** @param {string} name @param {string} text */
  function download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
    adm.make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** Plain http has no clipboard, and a browser may refuse. @param {string} text @param {() => unknown} otherwise */
  async function copy(text, otherwise) {
    try {
      await navigator.clipboard.writeText(text);
      tell("report", "copied");
    } catch {
      otherwise();
    }
    await show();
  }

  /** Each takes the value of its button. @type {Record<string, (value: string) => unknown>} */
  const actions = {
    async resume(name) {
      turnTo(name || undefined);
      history.pushState(null, "", location.pathname);
      await show();
      focus(name ? "#worksheet" : "#symptoms");
    },
    open: () => chooser.click(),
    async delete(name) {
      const [deleted, wasCurrent] = [store.read(name) ?? adm.incident.blank(), name === id];
      store.remove(name);
      if (wasCurrent) turnTo();
      await offerUndo("incidents", "deleted", deleted.subject, async () => {
        store.edit(name, deleted, (same) => same);
        if (wasCurrent) turnTo(name);
        await show();
        focus(`[data-action=resume][value="${CSS.escape(name)}"]`);
      });
    },
    async undo(key) {
      const notice = notices.find((each) => each.key === key);
      notices = notices.filter((each) => each !== notice);
      await notice?.undo?.();
    },
    async weigh(diagnosis) {
      await edit((draft) => draft.diagnoses.includes(diagnosis) || draft.diagnoses.push(diagnosis));
      focus(`.sheet[data-id="${diagnosis}"] summary`);
    },
    /** Take a sheet, or one answer, out of the incident. */
    async remove(name) {
      const { symptoms, diagnoses, findings } = incident;
      const taken = Object.entries(findings).filter(([a]) => [a, a.split("#")[0]].includes(name));
      editing = undefined;
      await edit((draft) => {
        draft.symptoms = draft.symptoms.filter((each) => each !== name);
        draft.diagnoses = draft.diagnoses.filter((each) => each !== name);
        for (const [address] of taken) delete draft.findings[address];
      });
      await offerUndo("sheets", "removed", name, async () => {
        await edit((draft) => {
          if (symptoms.includes(name)) draft.symptoms = [...new Set([...draft.symptoms, name])];
          if (diagnoses.includes(name)) draft.diagnoses = [...new Set([...draft.diagnoses, name])];
          for (const [address, finding] of taken) adm.incident.add(draft, address, { ...finding });
        });
        focus(`.sheet[data-id="${CSS.escape(name)}"] summary`);
      });
    },
    async note(entry) {
      await edit((draft) => delete draft.outcomes[entry]);
      focus(`.sheet[data-id="${entry}"] summary`);
    },
    jump: focus,
    download() {
      download("assessment.toml", adm.incidentFile.write(incident, known));
      const names = Object.entries(incident.findings)
        .filter(([, finding]) => finding.holds !== adm.reasoning.holds(finding))
        .map(([address]) => address);
      notices = notices.filter((notice) => !notice.ungrounded);
      if (names.length) tell("report", "ungrounded", { names });
      return show();
    },
    copy() {
      const text = adm.toMarkdown(find(".write-up"));
      return copy(text, () => {
        download("report.md", text);
        tell("report", "uncopied");
      });
    },
    share() {
      const link = Object.assign(urlOf(""), { hash: "" }).href;
      return copy(link, () => prompt("Copy this:", link));
    },
    print: () => print(),
  };

  /** @param {ManualPart} part */
  function wordsOf({ html }) {
    const innerHTML = html.replace(/<\/(p|li|pre)>/g, "$& ");
    return adm.make("template", { innerHTML }).content.textContent.trim();
  }

  /** @param {HTMLInputElement} control */
  function type({ value, dataset }) {
    const field = dataset.field ?? "";
    const address = dataset.address ?? "";
    const part = known.part(address);
    const shown = dataset.value ?? "";
    editing = { address, field };
    notices = notices.filter((notice) => !notice.copied);
    return edit((draft) => {
      if (address) {
        draft.findings[address] ??= adm.incident.blankFinding("");
        const finding = draft.findings[address];
        // Only an answer judges new wording. Touching up the evidence does not.
        if (part && (field === "holds" || adm.incident.isBlank(finding)))
          Object.assign(finding, { hash: part.hash, wording: wordsOf(part) });
      }
      const owner = /** @type {Values} */ (
        /** @type {object} */ (draft.findings[address] ?? draft)
      );
      // If another tab wrote here and this one has not heard, keep the text of both.
      const stored = String(owner[field]);
      const ours = `\n${shown}`;
      const theirs = `\n${stored}`.endsWith(ours) ? stored.slice(0, -ours.length) : stored;
      const isText = field !== "holds" && field !== "basis";
      owner[field] = isText && theirs ? `${theirs}\n${value}` : value;
    });
  }

  /** @param {File} file */
  async function open(file) {
    try {
      if (file.size > MAX_FILE_BYTES) throw new RangeError("it is larger than 16 MiB");
      const read = adm.incidentFile.read(new Uint8Array(await file.arrayBuffer()), known);
      await load(read.incident);
      turnTo(undefined, read.incident);
      history.pushState(null, "", location.pathname);
      const isOlder = !["", known.manual.revision].includes(read.revision);
      tell("sheets", "opened", { name: file.name, isOlder });
      await edit(() => {});
      focus("#worksheet");
    } catch (error) {
      tell("incidents", "refused", {
        name: file.name,
        cause: /** @type {Error} */ (error).message,
      });
      await show();
    }
  }

  page.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("[data-action]");
    if (button instanceof HTMLButtonElement) actions[button.dataset.action ?? ""](button.value);
  });
  page.addEventListener("input", (event) => {
    const control = /** @type {HTMLInputElement} */ (event.target);
    const { value, checked } = control;
    if (control.dataset.field) {
      type(control);
      control.dataset.value = value;
    } else if (boxes.includes(control)) {
      editing = undefined;
      edit((draft) => {
        draft.symptoms = draft.symptoms.filter((each) => each !== value);
        if (checked) draft.symptoms.push(value);
      }).then(() => {
        // The first tick adds a row to the list of incidents, above.
        if (control.matches(":focus")) control.scrollIntoView({ block: "nearest" });
      });
    }
  });
  chooser.onchange = async () => {
    for (const file of chooser.files ?? []) await open(file);
    chooser.value = "";
  };
  // A browser brings only the caret of a text area into view, and the bar may cover the rest.
  page.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLTextAreaElement) target.scrollIntoView({ block: "nearest" });
  });
  addEventListener("storage", show);
  addEventListener("pageshow", ({ persisted }) => persisted && show());
  addEventListener("popstate", arrive);

  const isFromNavigation = !/[?&][sdi]=/.test(location.search);
  const hasAdopted = store.adoptWorksheet();
  const hasOthers = store.ids().length > 0;
  const early = boxes.filter((box) => box.checked).map((box) => box.value);
  await arrive();
  if (early.length) await edit((draft) => draft.symptoms.push(...new Set(early)));
  if (hasAdopted) {
    tell("incidents", "adopted");
    await show();
  }
  find(".incidents")?.toggleAttribute("open", hasAdopted || (isFromNavigation && hasOthers));
  const wantsSheet = !incident.symptoms.length && incident.diagnoses.length && !notices.length;
  const isFresh = !wasStored && !scrollY;
  const anchor = location.hash.slice(1) || (wantsSheet && isFresh ? "worksheet" : "");
  document.getElementById(anchor)?.scrollIntoView();
})();
