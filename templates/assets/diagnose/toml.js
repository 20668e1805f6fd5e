// Read TOML 1.0. What is not TOML is refused, with its line. A date or a time becomes a `Moment`.

adm.parseToml = (source) => {
  /** @typedef {Record<string, unknown>} Table */
  class Moment {
    /** @param {string} text */
    constructor(text) {
      this.moment = text;
    }
  }
  const MAX_DEPTH = 100;
  const ESCAPES = { b: "\b", t: "\t", n: "\n", f: "\f", r: "\r", '"': '"', "\\": "\\" };
  const SPACE = /[ \t]*/y;
  const TIME = String.raw`(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?`;
  const ZONE = String.raw`(?:[Zz]|[+-](?:[01]\d|2[0-3]):[0-5]\d)?`;
  const MOMENT = new RegExp(String.raw`(\d{4}-\d\d-\d\d)(?:[Tt ]${TIME}${ZONE})?|${TIME}`, "y");
  const PREFIXED = /0x[\dA-Fa-f](?:_?[\dA-Fa-f])*|0o[0-7](?:_?[0-7])*|0b[01](?:_?[01])*/y;
  const DECIMAL = /[+-]?(?:0|[1-9](?:_?\d)*)(?:\.\d(?:_?\d)*)?(?:[eE][+-]?\d(?:_?\d)*)?/y;
  const CONTROL = /[^\t\n -~\x80-\uffff]/;

  const text = source.replaceAll("\r\n", "\n");
  let at = 0;
  /**
   * How each table, and each array of tables, came to be. That decides what may add to it.
   * @type {Map<unknown, "implied" | "header" | "dotted" | "tables">}
   */
  const origins = new Map();

  /** @param {string} problem @returns {never} */
  function fail(problem) {
    // A no-break space or a curly quote looks right, so it is named.
    const odd = text
      .slice(at, at + 2)
      .match(/^[^\t\n -~]/u)?.[0]
      .codePointAt(0);
    const found =
      odd === undefined ? "" : ` (found U+${odd.toString(16).toUpperCase().padStart(4, "0")})`;
    throw new SyntaxError(`line ${text.slice(0, at).split("\n").length}: ${problem}${found}`);
  }

  /** @param {RegExp} sticky */
  function take(sticky) {
    sticky.lastIndex = at;
    const found = sticky.exec(text);
    if (found) at = sticky.lastIndex;
    return found;
  }

  function skipBlankLines() {
    while (take(/[ \t\n]+|#[^\n]*/y));
  }

  /** @param {string} quote One sign, or three. */
  function string(quote) {
    const plain = quote[0] === '"' ? /[^"\\\n]+/y : /[^'\n]+/y;
    const isLong = quote.length === 3;
    let result = "";
    if (isLong) take(/\n/y);
    while (!text.startsWith(quote, at)) {
      const run = take(plain) ?? (isLong ? take(/["'\n]/y) : null);
      if (run) result += run[0];
      else if (text[at] !== "\\") fail("this text has no closing quote");
      else if (!(isLong && take(/\\[ \t]*\n[ \t\n]*/y))) result += escaped();
    }
    at += quote.length;
    // Up to two more quotes at the end belong to the text.
    return result + (isLong ? take(quote[0] === '"' ? /"{0,2}/y : /'{0,2}/y)?.[0] : "");
  }

  function escaped() {
    const found = take(/\\(?:([btnfr"\\])|u([\dA-Fa-f]{4})|U([\dA-Fa-f]{8}))/y);
    if (!found) fail("write \\\\ for a backslash, or put the text in 'single quotes'");
    if (found[1]) return ESCAPES[/** @type {keyof ESCAPES} */ (found[1])];
    const code = Number.parseInt(found[2] ?? found[3], 16);
    if (code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) fail(`${found[0]} is no character`);
    return String.fromCodePoint(code);
  }

  function key() {
    const steps = [];
    do {
      take(SPACE);
      const quote = take(/["']/y);
      steps.push(quote ? string(quote[0]) : (take(/[\w-]+/y)?.[0] ?? fail("expected a key")));
      take(SPACE);
    } while (take(/\./y));
    return steps;
  }

  /** @param {"implied" | "header" | "dotted"} [origin] None for an inline table. @returns {Table} */
  function table(origin) {
    const made = Object.create(null);
    if (origin) origins.set(made, origin);
    return made;
  }

  /** @param {number} depth @returns {unknown} */
  function value(depth) {
    if (depth > MAX_DEPTH) fail("this value is nested too deep");
    const quote = take(/"""|'''|["']/y);
    if (quote) return string(quote[0]);
    if (take(/\[/y)) return array(depth + 1);
    if (take(/\{[ \t]*/y)) return inlineTable(depth + 1);
    const word = take(/true|false|[+-]?(?:inf|nan)/y)?.[0];
    if (word === "true" || word === "false") return word === "true";
    if (word) return Number(word.replace("inf", "Infinity"));
    const moment = take(MOMENT);
    if (moment?.[1] && (moment[1] < "0001" || !new Date(moment[1]).toJSON()?.startsWith(moment[1])))
      fail("there is no such date");
    if (moment) return new Moment(moment[0]);
    const number = take(PREFIXED) ?? take(DECIMAL) ?? fail("expected a value; put text in quotes");
    return Number(number[0].replaceAll("_", ""));
  }

  /** @param {number} depth */
  function array(depth) {
    const items = [];
    for (skipBlankLines(); !take(/]/y); skipBlankLines()) {
      items.push(value(depth));
      skipBlankLines();
      if (!take(/,|(?=])/y)) fail("expected a comma or ]");
    }
    return items;
  }

  /** @param {number} depth */
  function inlineTable(depth) {
    const made = table();
    if (take(/}/y)) return made;
    do pair(made, depth);
    while (take(/[ \t]*,/y));
    return take(/[ \t]*}/y) ? made : fail("expected a comma or }");
  }

  /** @param {Table} start @param {number} depth */
  function pair(start, depth) {
    const steps = key();
    const last = steps.pop() ?? "";
    let owner = start;
    for (const step of steps) {
      owner[step] ??= table("dotted");
      if (origins.get(owner[step]) === "implied") origins.set(owner[step], "dotted");
      if (origins.get(owner[step]) !== "dotted") fail(`'${step}' is given twice`);
      owner = /** @type {Table} */ (owner[step]);
    }
    if (!take(/=[ \t]*/y)) fail("expected = after the key");
    if (last in owner) fail(`'${last}' is given twice`);
    owner[last] = value(depth);
  }

  /** Open the table that a header names. @param {Table} root @param {boolean} isArray */
  function header(root, isArray) {
    const steps = key();
    const last = steps.pop() ?? "";
    if (!take(isArray ? /]]/y : /]/y)) fail("this header is not closed");
    let owner = root;
    for (const step of steps) {
      owner[step] ??= table("implied");
      const inner = owner[step];
      if (!origins.has(inner)) fail(`'${step}' is given twice`);
      owner = Array.isArray(inner) ? inner.at(-1) : inner;
    }
    if (!(last in owner)) {
      owner[last] = isArray ? [] : table();
      origins.set(owner[last], isArray ? "tables" : "implied");
    }
    const named = owner[last];
    if (origins.get(named) !== (isArray ? "tables" : "implied")) fail(`'${last}' is given twice`);
    const opened = Array.isArray(named) ? named[named.push(table()) - 1] : named;
    origins.set(opened, "header");
    return /** @type {Table} */ (opened);
  }

  const control = CONTROL.exec(text);
  if (control) {
    at = control.index;
    fail("a control character must be written as an escape");
  }
  const root = table();
  let current = root;
  for (skipBlankLines(); at < text.length; skipBlankLines()) {
    const opening = take(/\[\[?/y);
    if (opening) current = header(root, opening[0] === "[[");
    else pair(current, 0);
    if (!take(/[ \t]*(?=[#\n]|$)/y)) fail("expected the end of the line");
  }
  return root;
};
