// The incident that the Diagnose page has open, and the one way to change it.

adm.desk = (known, data, draw) => {
  const { store, notices } = adm;
  const PATIENCE = 1000; // Milliseconds that the focus waits for the data of the next step.
  /** As it was last seen. It is not stored before its first edit. */
  let last = adm.incident.blank();

  /** An outcome that the manual changed stays on record until the reader has noted that.
   * @param {Incident} draft @param {Verdict["outcomes"]} before */
  function recordOutcomes(draft, before) {
    const { outcomes } = adm.verdict(draft, known);
    // A symptom's outcome rests on those of the diagnoses.
    const isPartial = draft.diagnoses.some(known.isAwaited);
    for (const entry of Object.keys({ ...draft.outcomes, ...outcomes })) {
      const [was, now] = [draft.outcomes[entry], outcomes[entry]];
      const isListed = [...draft.symptoms, ...draft.diagnoses].includes(entry);
      if (!isListed || (entry[0] === "S" && (isPartial || !now))) delete draft.outcomes[entry];
      else if (now && (!was || !before[entry] || was === before[entry]))
        draft.outcomes[entry] = now;
    }
  }

  /** @type {Desk} */
  const desk = {
    known,
    id: "",
    wasStored: false,
    editing: undefined,

    incident() {
      const stored = store.read(desk.id);
      desk.wasStored ||= Boolean(stored);
      last = stored ?? last;
      return adm.incident.renamed(last, known);
    },

    draw,

    async show() {
      const incident = desk.incident();
      // What is on show must be this incident's even while the network takes its time.
      const meanwhile = setTimeout(draw);
      data.loadAhead(incident).then((hasNews) => hasNews && draw());
      const drawn = data.load(incident).then(() => {
        clearTimeout(meanwhile);
        draw();
      });
      await Promise.race([drawn, new Promise((wake) => setTimeout(wake, PATIENCE))]);
    },

    edit(change) {
      store.edit(desk.id, last, (stored) => {
        const draft = adm.incident.renamed(stored, known);
        const before = adm.verdict(draft, known).outcomes;
        change(draft);
        recordOutcomes(draft, before);
        return { ...draft, isAdopted: undefined, updated: Date.now() };
      });
      store.takeInHand(desk.id);
      return desk.show();
    },

    turnTo(id = store.newId(), start = adm.incident.blank()) {
      Object.assign(desk, { id, editing: undefined, wasStored: false });
      last = start;
      if (store.read(id)) store.takeInHand(id);
      notices.keep((notice) => notice.told_deleted);
    },

    focus(selector = "#_now") {
      const target = /** @type {HTMLElement} */ (
        document.querySelector(selector) ?? document.querySelector("#next")
      );
      desk.unfold(target);
      target.focus({ preventScroll: true });
      const isControl = target.matches("button, input, textarea");
      target.scrollIntoView({ block: isControl ? "nearest" : "start" });
    },

    unfold(target) {
      for (let fold = target.closest("details"); fold; ) {
        fold.open = true;
        fold = fold.parentElement?.closest("details") ?? null;
      }
    },

    async offerUndo(kind, name, undo) {
      const key = notices.tell(kind, { name, undo });
      await desk.show();
      desk.focus(`[data-action=undo][value="${key}"]`);
    },
  };
  return desk;
};
