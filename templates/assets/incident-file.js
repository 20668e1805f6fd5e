// An incident as an assessment file (schema/assessment.schema.json). A file is read whole or
// refused, so that nothing in it is lost unnoticed.

adm.incidentFile = (() => {
  const FORMAT = "adm-assessment/1";
  const HEAD = ["$schema", "format", "revision", "subject", "trace", "notes"];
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
    return list.map((typed) => {
      const id = known.resolve(String(typed));
      const fits = /^.\d+$/.test(id) && id[0] === name[0].toUpperCase();
      return fits ? id : refuse(`'${typed}' is no ID for '${name}'`);
    });
  }

  /** @param {Values} table @param {string} where @param {Knowledge} known @returns {[string, Finding]} */
  function readFinding(table, where, known) {
    if (typeof table !== "object" || !table) refuse(`${where} is not a table`);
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
    finding.basis = basis.trim().toLowerCase();
    if (!["", "inspected", "reported", "inferred"].includes(finding.basis))
      refuse(`'basis' in ${where} must be inspected, reported or inferred`);
    return [address, finding];
  }

  /** JSON's strings and lists are TOML too, but for DEL and lone surrogates. @param {Values} table */
  const pairs = (table) =>
    Object.entries(table).map(([key, value]) => {
      const json = JSON.stringify(typeof value === "string" ? value.toWellFormed() : value);
      return `${key} = ${json.replaceAll("\x7f", "\\u007f")}\n`;
    });

  return {
    read(bytes, known) {
      const text = decoded(bytes);
      const record = text.trimStart().startsWith("{") ? parseJson(text) : adm.parseToml(text);
      if (record.format !== FORMAT) refuse(`it does not say format = "${FORMAT}"`);
      const { symptoms = [], diagnoses, finding: tables = [], ...head } = record;
      const { revision = "", subject = "", trace = "", notes = "" } = texts(head, HEAD, "the file");
      const incident = { ...adm.incident.blank(), subject, trace, notes };
      incident.symptoms = identifiers(symptoms, "symptoms", known);
      incident.diagnoses = identifiers(diagnoses, "diagnoses", known);
      if (!Array.isArray(tables)) refuse("each finding must start with [[finding]]");
      tables.forEach((table, index) => {
        adm.incident.add(incident, ...readFinding(table, `finding ${index + 1}`, known));
      });
      return { incident, revision };
    },

    /** An answer without its grounds is written as unknown, which is how it counts. */
    write({ subject, symptoms, diagnoses, trace, notes, findings }, known) {
      const { revision } = known.manual;
      const asked = [
        ...symptoms.flatMap((id) => known.parts(id, "lookalike")),
        ...diagnoses.flatMap((id) => known.parts(id, "criterion", "exclusion")),
      ].map((part) => part.address);
      const answered = new Set(
        Object.keys(findings).filter((address) => !adm.incident.isBlank(findings[address])),
      );
      const tables = [...new Set([...asked, ...[...answered].sort()])].flatMap((address) => {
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
      return [...pairs(head), ...tables].join("");
    },
  };
})();
