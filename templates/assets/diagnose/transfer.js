// Get an incident into the page and out of it: files, the clipboard and paper.

adm.incidentTransfer = (desk, data, urlOf) => {
  const { store, notices, incidentFile } = adm;
  const { known } = desk;
  const MAX_FILE_BYTES = 16 * 2 ** 20;
  const chooser = /** @type {HTMLInputElement} */ (document.querySelector("#_file"));

  /** @param {string} name @param {string} text */
  function download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    adm.make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** Say what counts for less in a file than the reader meant. @param {Incident} incident */
  function tellUngrounded({ findings, trials }) {
    const names = Object.keys(findings).filter(
      (address) => findings[address].holds !== adm.reasoning.holds(findings[address]),
    );
    for (const trial of trials.filter((each) => adm.incident.counted(each) !== each))
      names.push(`the trial of ${trial.intervention}`);
    notices.keep((notice) => !notice.told_ungrounded);
    if (names.length) notices.tell("ungrounded", { names });
  }

  /** Plain http has no clipboard, and a browser may refuse. @param {string} text @param {() => unknown} otherwise */
  async function copy(text, otherwise) {
    try {
      await navigator.clipboard.writeText(text);
      notices.tell("copied", { isBrief: true });
    } catch {
      otherwise();
    }
    await desk.show();
  }

  /** The stored incident that says the same as one from a file. @param {Incident} read */
  function twinOf(read) {
    const text = incidentFile.write(adm.incident.renamed(read, known), known);
    return store.all().find((stored) => {
      const incident = adm.incident.renamed(stored, known);
      const forms = [incident, incidentFile.asCase(incident, known).incident];
      return forms.some((form) => incidentFile.write(form, known) === text);
    });
  }

  /** @param {File} file */
  async function read(file) {
    try {
      if (file.size > MAX_FILE_BYTES) throw new RangeError("it is larger than 16 MiB");
      return incidentFile.read(new Uint8Array(await file.arrayBuffer()), known);
    } catch (error) {
      notices.tell("refused", { name: file.name, cause: /** @type {Error} */ (error).message });
      return undefined;
    }
  }

  /** @param {File} file */
  async function open(file) {
    const found = await read(file);
    if (!found) return desk.show();
    // If this fails, the page says so once it shows the incident.
    await known.need(Object.keys(found.incident.findings)).catch(() => {});
    const twin = twinOf(found.incident);
    desk.turnTo(twin?.key, found.incident);
    history.pushState(null, "", location.pathname);
    const isOlder = !["", known.manual.revision].includes(found.revision);
    notices.tell(twin ? "twin" : "opened", { name: file.name, isOlder, isBrief: true });
    if (found.conflicts.length)
      notices.tell("conflicts", { name: file.name, names: found.conflicts });
    await (twin ? desk.show() : desk.edit(() => {}));
    desk.focus();
  }

  chooser.onchange = async () => {
    for (const file of chooser.files ?? []) await open(file);
    chooser.value = "";
  };

  return {
    actions: {
      open: () => chooser.click(),

      download() {
        const incident = desk.incident();
        const name = `${incidentFile.stem(incident, known)}.assessment.toml`;
        // A blank finding at an outdated address would conflict with the answer at the new one.
        const { isCurrent } = data.state(incident, adm.verdict(incident, known));
        download(name, incidentFile.write(incident, known, !isCurrent));
        tellUngrounded(incident);
        return desk.show();
      },

      downloadCase() {
        const { incident, gone } = incidentFile.asCase(desk.incident(), known);
        const name = `${incidentFile.stem(incident, known)}.toml`;
        download(name, incidentFile.write(incident, known, true));
        tellUngrounded(incident);
        const verdict = adm.verdict(incident, known);
        const lapsed = Object.keys(incident.findings).filter(verdict.isStale);
        const hasCause = incident.reportedCause || verdict.concluded("supported").length;
        const isBare = !hasCause && !incident.trials.length;
        notices.tell("case", { name, gone, lapsed, isBare, isBrief: true });
        return desk.show();
      },

      copy() {
        const text = adm.toMarkdown(/** @type {Element} */ (document.querySelector(".write-up")));
        return copy(text, () => {
          download("report.md", text);
          notices.tell("uncopied", { isBrief: true });
        });
      },

      share() {
        const link = Object.assign(urlOf(""), { hash: "" }).href;
        return copy(link, () => prompt("Copy this:", link));
      },

      print: () => print(),
    },
  };
};
