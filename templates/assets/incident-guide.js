// One step at a time: what the buttons of the next step do. incident-step.js says what it shows.

adm.incidentGuide = (desk) => {
  const EVIDENCE = ".step [data-field=evidence]";

  /** Leave the step that is on show, for the one that is next now.
   * @param {(draft: Incident) => unknown} change */
  async function goOn(change) {
    desk.editing = undefined;
    await desk.edit(change);
    desk.focus();
  }

  /** @param {Incident} draft @param {string} name */
  function setAside(draft, name) {
    draft.aside = [...new Set([...draft.aside, name])];
  }

  /** What the reader came back to, and how to put it back as it was.
   * @type {{address: string, putBack: (draft: Incident) => unknown} | undefined} */
  let revisited;

  /** @param {string} address @param {string} [trial] */
  function pin(address, trial) {
    desk.editing = { address, trial, field: "", isGuided: true };
    /** @param {Incident} incident */
    const trialIn = (incident) => adm.incident.trialsOf(incident, address)[Number(trial)];
    const was = desk.incident();
    revisited = {
      address,
      putBack(draft) {
        if (trial) return Object.assign(trialIn(draft) ?? {}, trialIn(was));
        if (was.aside.includes(address)) setAside(draft, address);
        if (!was.findings[address]) return delete draft.findings[address];
        draft.findings[address] = { ...was.findings[address] };
      },
    };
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
      return {
        ...adm.stepValues(incident, verdict, known, editing),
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
        return isGrounded ? goOn(() => {}) : askForEvidence();
      },

      pass(address, button) {
        if (desk.incident().findings[address]) adm.setField(desk, button, "holds", "unknown");
        return goOn((draft) => setAside(draft, address));
      },

      aside: (name) => goOn((draft) => setAside(draft, name)),

      async restore(name) {
        // Another diagnosis may have been begun meanwhile, and would come first.
        const { outcome } = adm.verdict(desk.incident(), desk.known).conclude(name);
        const isAsked = name[0] === "D" && outcome === "unknown";
        desk.editing = isAsked ? { address: name, field: "", isGuided: true } : undefined;
        await desk.edit((draft) => {
          draft.aside = draft.aside.filter((each) => each !== name);
        });
        desk.focus();
      },

      include: (ids) => goOn((draft) => adm.incident.include(draft, ids.split(", "))),

      /** Show a question or a trial out of turn. */
      async revisit(address, { dataset }) {
        pin(address, dataset.trial);
        await desk.show();
        desk.focus();
      },

      cancel: () => goOn(revisited?.putBack ?? (() => {})),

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
