// Put what the reader types or chooses into the incident.

adm.setField = (() => {
  const CHOICES = ["holds", "basis", "result"];

  /** @param {ManualPart} part */
  function wordsOf({ html }) {
    const innerHTML = html.replace(/<\/(p|li|pre)>/g, "$& ");
    return adm.make("template", { innerHTML }).content.textContent.trim();
  }

  /** @param {Incident} draft @param {Editing} where @param {Knowledge} known */
  function findingIn(draft, { address, field, isGuided }, known) {
    draft.findings[address] ??= adm.incident.blankFinding("");
    const [finding, part] = [draft.findings[address], known.part(address)];
    // Only an answer judges new wording. Touching up the evidence does not.
    if (part && (field === "holds" || adm.incident.isBlank(finding)))
      Object.assign(finding, { hash: part.hash, wording: wordsOf(part) });
    if (isGuided) adm.incident.include(draft, [address.split("#")[0]]);
    if (field === "holds") draft.aside = draft.aside.filter((each) => each !== address);
    return finding;
  }

  /** @param {Incident} draft @param {Editing} where */
  function trialIn(draft, { address, trial }) {
    const found = adm.incident.trialsOf(draft, address)[Number(trial)];
    if (!found) draft.trials.push(adm.incident.blankTrial(address));
    return found ?? draft.trials.at(-1);
  }

  /** What has the field. @param {Incident} draft @param {Editing} where @param {Knowledge} known
   * @returns {object} */
  function ownerIn(draft, where, known) {
    if (where.trial) return trialIn(draft, where);
    if (where.address === "errors") return draft.errors;
    return where.address ? findingIn(draft, where, known) : draft;
  }

  return (desk, control, field, value) => {
    const { address = "", trial, value: shown = "" } = control.dataset;
    const where = { address, trial, field, isGuided: Boolean(address && control.closest(".step")) };
    desk.editing = where;
    return desk.edit((draft) => {
      const owner = /** @type {Values} */ (ownerIn(draft, where, desk.known));
      // The old grounds were for the old answer, until the reader says again how they know.
      const isAnswer = field === "holds" || field === "result";
      if (where.isGuided && isAnswer && owner[field] !== value) owner.basis = "";
      // If another tab wrote here and this one has not heard, keep the text of both.
      const stored = String(owner[field] ?? "").replace(/\r\n?/g, "\n");
      const ours = `\n${shown.replace(/\r\n?/g, "\n")}`;
      const theirs = `\n${stored}`.endsWith(ours) ? stored.slice(0, -ours.length) : stored;
      owner[field] = theirs && !CHOICES.includes(field) ? `${theirs}\n${value}` : value;
    });
  };
})();
