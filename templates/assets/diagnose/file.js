// An incident as an assessment file (schema/assessment.schema.json). A file is read whole or
// refused, so that nothing in it is lost unnoticed.

adm.incidentFile = (() => {
  const FORMAT = "adm-assessment/1";
  const ABOUT = /** @type {const} */ (["title", "subject", "date", "source", "trace", "notes"]);
  const LINK = /^https?:\/\/[^\s\p{Cc}/?#\\][^\s\p{Cc}]*$/iu;
  const NOTES = /** @type {const} */ (["basis", "evidence", "tried", "settle"]);

  /** @param {string} problem @returns {never} */
  function refuse(problem) {
    throw new SyntaxError(problem);
  }

  /** UTF-8, or the UTF-16 that a byte-order mark announces. @param {Uint8Array} bytes */
  function decoded(bytes) {
    const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      return refuse("it is not UTF-8; save it as UTF-8");
    }
  }

  /** JSON.parse alone would keep only the last of two equal keys. @param {string} text */
  function parseJson(text) {
    const value = JSON.parse(text);
    /** @param {string} json */
    const keys = (json) => [...json.matchAll(/"(?:[^"\\]+|\\.)*"(\s*:)?/g)].filter((m) => m[1]);
    if (keys(text).length !== keys(JSON.stringify(value)).length) refuse("a key is given twice");
    return value;
  }

  /** A table with only these keys, all text. @param {object} table @param {string[]} keys @param {string} where */
  function texts(table, keys, where) {
    for (const [key, value] of Object.entries(table)) {
      if (!keys.includes(key)) refuse(`${where} has the unknown key '${key}'`);
      if (typeof value !== "string") refuse(`'${key}' in ${where} must be text`);
    }
    return /** @type {Record<string, string | undefined>} */ (table);
  }

  /** @param {unknown} list @param {string} name @param {Knowledge} known */
  function identifiers(list, name, known) {
    if (!Array.isArray(list)) refuse(`'${name}' must be a list of IDs`);
    return list.map((typed) => identifier(typed, name, known));
  }

  /** @param {unknown} typed @param {string} name @param {Knowledge} known */
  function identifier(typed, name, known, letter = name[0].toUpperCase()) {
    const id = typeof typed === "string" ? known.resolve(typed) : "";
    const fits = /^.\d+$/.test(id) && id[0] === letter;
    return fits ? id : refuse(`'${typed}' is no ID for '${name}'`);
  }

  /** @param {string} basis @param {string} where */
  function readBasis(basis, where) {
    const said = basis.trim().toLowerCase();
    if (["", "inspected", "reported", "inferred"].includes(said)) return said;
    return refuse(`'basis' in ${where} must be inspected, reported or inferred`);
  }

  /** Each table of a list, with the words for its place. @param {unknown} list @param {string} name */
  function tables(list, name) {
    if (!Array.isArray(list)) refuse(`each ${name} must start with [[${name}]]`);
    return list.map((table, index) => {
      const where = `${name} ${index + 1}`;
      if (typeof table !== "object" || !table) refuse(`${where} is not a table`);
      return { table: /** @type {Values} */ (table), where };
    });
  }

  /** @param {Values} table @param {string} where @param {Knowledge} known @returns {Trial} */
  function readTrial(table, where, known) {
    const given = texts(table, ["intervention", "result", "basis", "evidence"], where);
    const result = given.result?.trim().toLowerCase() ?? "";
    if (!["helped", "no-effect", "worse", "unknown"].includes(result))
      refuse(`'result' in ${where} must be helped, no-effect, worse or unknown`);
    return {
      intervention: identifier(given.intervention ?? "", "intervention", known),
      result,
      basis: readBasis(given.basis ?? "", where),
      evidence: given.evidence ?? "",
    };
  }

  /** @param {Values} table @param {string} where @param {Knowledge} known @returns {[string, Finding]} */
  function readFinding(table, where, known) {
    const { holds: answer = "unknown", ...rest } = table;
    const { cite = "", basis = "", ...notes } = texts(rest, ["cite", ...NOTES], where);
    const { address, hash } = known.locate(cite);
    if (!/^[SDI]\d+(#|$)/.test(address) || !/^[\da-f]{12}$/.test(hash))
      refuse(`${where} needs cite = "ADDRESS@HASH"`);
    const said = typeof answer === "object" ? "" : String(answer).trim().toLowerCase();
    const holds = said.replace(/^true$/, "yes").replace(/^false$/, "no");
    if (!["yes", "no", "unknown"].includes(holds))
      refuse(`'holds' in ${where} must be yes, no or unknown`);
    const finding = { ...adm.incident.blankFinding(hash), ...notes, holds };
    return [address, { ...finding, basis: readBasis(basis, where) }];
  }

  /** JSON's strings and lists are TOML too, but for DEL and lone surrogates. @param {Values} table */
  const pairs = (table) =>
    Object.entries(table).map(([key, value]) => {
      if (key === "date") return `date = ${value}\n`;
      const json = JSON.stringify(value, (_, each) => each.toWellFormed?.() ?? each);
      return `${key} = ${json.replaceAll("\x7f", "\\u007f")}\n`;
    });

  return {
    read(bytes, known) {
      const text = decoded(bytes);
      const record = text.trimStart().startsWith("{") ? parseJson(text) : adm.parseToml(text);
      if (record.format !== FORMAT) refuse(`it does not say format = "${FORMAT}"`);
      const { symptoms = [], diagnoses, finding = [], trial = [], errors = [], ...rest } = record;
      const { reported_cause: cause = "", ...head } = rest;
      head.date = /** @type {{moment?: string}} */ (head.date)?.moment ?? head.date ?? "";
      const given = texts(head, ["$schema", "format", "revision", ...ABOUT], "the file");
      const incident = adm.incident.blank();
      for (const key of ABOUT) incident[key] = given[key] ?? "";
      if (incident.date && new Date(incident.date).toJSON()?.slice(0, 10) !== incident.date)
        refuse("'date' must be a day, such as 2026-03-01");
      if (incident.source && !LINK.test(incident.source))
        refuse("'source' must be an http or https link");
      if (!Array.isArray(errors) || errors.some((error) => typeof error !== "string"))
        refuse("'errors' must be a list of texts");
      incident.errors = errors;
      incident.symptoms = identifiers(symptoms, "symptoms", known);
      incident.diagnoses = identifiers(diagnoses, "diagnoses", known);
      if (String(cause).trim())
        incident.reportedCause = identifier(cause, "reported_cause", known, "D");
      /** @type {Set<string>} */
      const conflicts = new Set();
      for (const { table, where } of tables(finding, "finding")) {
        const [address, found] = readFinding(table, where, known);
        if (!adm.incident.add(incident, address, found)) conflicts.add(address);
      }
      incident.trials = tables(trial, "trial").map((t) => readTrial(t.table, t.where, known));
      return { incident, revision: given.revision ?? "", conflicts: [...conflicts] };
    },

    asCase(given, known) {
      /** @param {string} id */
      const isKnown = (id) => Object.hasOwn(known.manual.entries, id);
      const { symptoms, diagnoses, reportedCause, trials } = given;
      const named = [
        ...symptoms,
        ...diagnoses,
        reportedCause,
        ...trials.map((t) => t.intervention),
      ];
      const incident = {
        ...given,
        title: given.title.trim() ? given.title : adm.incident.name(given, known),
        date: given.date || new Date(given.updated || Date.now()).toLocaleDateString("sv"),
        symptoms: symptoms.filter(isKnown),
        diagnoses: diagnoses.filter(isKnown),
        reportedCause: isKnown(reportedCause) ? reportedCause : "",
        trials: trials.filter((trial) => isKnown(trial.intervention)),
      };
      return { incident, gone: named.filter((id) => id && !isKnown(id)) };
    },

    stem(incident, known) {
      const name = adm.incident.name(incident, known).toLowerCase();
      const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["incident"];
      // A file's name may have 255 bytes, and a letter four.
      return words.join("-").replace(/^(.{1,56})(?:-.*)?$|^(.{56}).*/u, "$1$2");
    },

    /** An answer without its grounds is written as unknown, which is how it counts. */
    write(incident, known, isBrief = false) {
      const { subject, symptoms, diagnoses, trace, notes, findings } = incident;
      const { revision } = known.manual;
      const asked = [
        ...symptoms.flatMap((id) => known.parts(id, "lookalike")),
        ...diagnoses.flatMap((id) => known.parts(id, "criterion", "exclusion")),
      ].map((part) => part.address);
      const answered = new Set(
        Object.keys(findings).filter((address) => NOTES.some((key) => findings[address][key])),
      );
      const judged = [...new Set([...asked, ...[...answered].sort()])].flatMap((address) => {
        if (isBrief && !answered.has(address)) return [];
        const finding = answered.has(address)
          ? findings[address]
          : adm.incident.blankFinding(known.part(address)?.hash ?? "");
        const typed = Object.fromEntries(NOTES.map((key) => [key, finding[key]]));
        const holds = adm.reasoning.holds(finding);
        return [
          "\n[[finding]]\n",
          ...pairs({ cite: `${address}@${finding.hash}`, holds, ...typed }),
        ];
      });
      const head = { format: FORMAT, revision, subject, symptoms, diagnoses, trace, notes };
      const { title, date, source, reportedCause } = incident;
      const errors = incident.errors.filter((error) => error.trim());
      const optional = Object.entries({
        title,
        date,
        source,
        errors,
        reported_cause: reportedCause,
      });
      const given = Object.fromEntries(optional.filter(([, value]) => value.length));
      const tried = incident.trials
        .map(adm.incident.counted)
        .flatMap((trial) => ["\n[[trial]]\n", ...pairs({ ...trial })]);
      return [...pairs({ ...head, ...given }), ...judged, ...tried].join("");
    },
  };
})();
