// One step at a time: what the buttons of the next step do. step.js says what it shows.

adm.incidentGuide = (desk) => {
  const EVIDENCE = ".step [data-field=evidence]";

  /** Leave the step that is on show, for the one that is next now.
   * @param {(draft: Incident) => unknown} [change] */
  async function goOn(change) {
    desk.editing = undefined;
    await (change ? desk.edit(change) : desk.show());
    desk.focus();
  }

  /** @param {Incident} draft @param {string} name */
  function setAside(draft, name) {
    draft.aside = [...new Set([...draft.aside, name])];
  }

  /** The diagnosis that the reader asked for, and in which incident. */
  let wanted = { id: "", incident: "" };

  /** Ask about a diagnosis now, though another that was begun or is supported would come first.
   * @param {string | undefined} id @param {(draft: Incident) => unknown} change */
  function goTo(id, change) {
    if (id?.[0] === "D") wanted = { id, incident: desk.id };
    return goOn(change);
  }

  /** The question or the trial that the reader came back to, and the incident at that time.
   * @type {{address: string, trial?: string, was: Incident} | undefined} */
  let revisited;

  /** @param {Incident} incident @param {{address: string, trial?: string}} where */
  const answerIn = (incident, { address, trial }) =>
    trial ? adm.incident.trialsOf(incident, address)[Number(trial)] : incident.findings[address];

  /** Make one answer what it is in `source`.
   * @param {Incident} draft @param {Incident} source @param {{address: string, trial?: string}} where */
  function putBack(draft, source, where) {
    const { address, trial } = where;
    if (trial) return Object.assign(answerIn(draft, where) ?? {}, answerIn(source, where));
    if (source.findings[address]) draft.findings[address] = { ...source.findings[address] };
    else delete draft.findings[address];
    // An answer also weighs its diagnosis, and takes back the passing over of either.
    const id = address.split("#")[0];
    const isAnswered = Object.keys(draft.findings).some((each) => each.startsWith(`${id}#`));
    if (isAnswered || source.diagnoses.includes(id)) adm.incident.include(draft, [id]);
    else draft.diagnoses = draft.diagnoses.filter((each) => each !== id);
    const names = [address, id];
    draft.aside = draft.aside.filter((each) => !names.includes(each));
    draft.aside.push(...source.aside.filter((each) => names.includes(each)));
  }

  /** Do that, with a way back to any words that it takes away. They may be another tab's.
   * @param {Incident} source @param {NonNullable<typeof revisited>} where */
  async function revert(source, where) {
    const now = desk.incident();
    await goOn((draft) => putBack(draft, source, where));
    const [lost, ...kept] = [now, source, where.was].map((incident) => {
      const { evidence, tried, settle } = { tried: "", settle: "", ...answerIn(incident, where) };
      return [evidence, tried, settle].join("");
    });
    if (kept.includes(lost)) return;
    await desk.offerUndo("removed", `the new answer on ${where.address}`, () => revert(now, where));
  }

  /** The next key may come at once, so the field must not wait for any data. */
  function askForEvidence() {
    desk.draw();
    desk.focus(EVIDENCE);
  }

  return {
    values(incident, verdict) {
      const { editing, known } = desk;
      if (!editing?.isGuided || editing.address !== revisited?.address) revisited = undefined;
      const pinned = editing?.isGuided ? editing : undefined;
      const askedFor = wanted.incident === desk.id ? wanted.id : "";
      return {
        ...adm.stepValues(incident, verdict, known, pinned, askedFor),
        isRevisited: Boolean(revisited),
      };
    },

    actions: {
      say(answer, button) {
        adm.setField(desk, button, button.dataset.trial ? "result" : "holds", answer);
        askForEvidence();
      },

      ground(basis, button) {
        const field = /** @type {HTMLTextAreaElement} */ (document.querySelector(EVIDENCE));
        adm.setField(desk, button, "basis", basis);
        const isGrounded = adm.incident.isGrounded({ basis, evidence: field.value });
        return isGrounded ? goOn() : askForEvidence();
      },

      pass(address, button) {
        if (desk.incident().findings[address]) adm.setField(desk, button, "holds", "unknown");
        return goOn((draft) => setAside(draft, address));
      },

      aside: (name) => goOn((draft) => setAside(draft, name)),

      restore: (name) =>
        goTo(name, (draft) => {
          draft.aside = draft.aside.filter((each) => each !== name);
        }),

      include(listed) {
        const [ids, { symptoms }] = [listed.split(", "), desk.incident()];
        const names = ids.filter((id) => id[0] === "S" && !symptoms.includes(id));
        const ticked = names.map((id) => adm.views.link(id, desk.known));
        if (ticked.length) adm.notices.tell("ticked", { ticked, isBrief: true });
        const cause = ids.find((id) => id[0] === "D");
        const outcome = adm.verdict(desk.incident(), desk.known).outcomes[cause ?? ""];
        if (outcome && outcome !== "unknown")
          adm.notices.tell("decided", { name: cause, outcome, isBrief: true });
        return goTo(cause, (draft) => {
          adm.incident.include(draft, ids);
          // What the reader could not tell about that cause is asked again.
          draft.aside = draft.aside.filter((each) => each.split("#")[0] !== cause);
        });
      },

      /** Show a question or a trial out of turn. */
      async revisit(address, { dataset: { trial } }) {
        desk.editing = { address, trial, field: "", isGuided: true };
        revisited = { address, trial, was: desk.incident() };
        await desk.show();
        desk.focus();
      },

      cancel: () => revisited && revert(revisited.was, revisited),

      async discard(id, { dataset }) {
        /** @param {Incident} incident */
        const find = (incident) => adm.incident.trialsOf(incident, id)[Number(dataset.trial)];
        const before = desk.incident();
        const [trial, place] = [find(before), before.trials.indexOf(find(before))];
        await goOn((draft) => {
          const unwanted = find(draft);
          draft.trials = draft.trials.filter((each) => each !== unwanted);
        });
        await desk.offerUndo("removed", `the trial of ${id}`, () =>
          goOn((draft) => draft.trials.splice(place, 0, { ...trial })),
        );
      },
    },
  };
};
