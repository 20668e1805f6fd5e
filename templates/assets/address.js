// From what a user typed or pasted to the address that it names, as in adm/model/resolve.py.
// tests/history/addresses.json holds both to the same answers.

adm.addresses = ({ entries, moves }) => {
  const WRAPPING = /^(?:cite\s*=)?[\s`'"<>*([]+|(?<![\s`'"<>*)\].,;:])[\s`'"<>*)\].,;:]+$/g;
  const HASH = /^([A-Za-z0-9]*)[^A-Za-z0-9]*$/;
  const ADDRESS = /^[SDI](?:\d{3,}(?:\/\S*)?|\d+\\?#\S*)$/i;
  const LINK = /^([^?#]*)\.(?:html|md|xml)(?:\?[^#]*)?(?:#(.*))?$/i;
  const recorded = [...Object.keys(moves.moved), ...Object.keys(moves.removed)];
  const everUsed = new Set([...Object.keys(entries), ...recorded.map((old) => old.split("#")[0])]);
  const pages = [
    ...Object.entries(moves.pages),
    ...Object.entries(entries).map(([id, { url }]) => [decoded(url), id]),
  ];
  const owners = new Map(pages.map(([page, id]) => [page.toLowerCase(), id]));

  /** Run by run, so that a stray `%` spoils nothing. @param {string} text */
  function decoded(text) {
    return text.replace(/(%[\da-f]{2})+/gi, (run) => {
      const bytes = Uint8Array.from(run.slice(1).split("%"), (hex) => Number.parseInt(hex, 16));
      return new TextDecoder().decode(bytes);
    });
  }

  /** @type {Addresses["lineage"]} */
  function lineage(address) {
    const steps = address.split(/(?=[#/])/).slice(0, 65); // No entry is nested deeper.
    return steps.map((_, end) => steps.slice(0, end + 1).join("")).reverse();
  }

  /** What names the part, and the hash that follows it. @param {string} typed */
  function unwrapped(typed) {
    const text = typed.replace(WRAPPING, "").replaceAll("%40", "@");
    const at = text.lastIndexOf("@");
    const hash = at >= 0 && HASH.exec(text.slice(at + 1));
    return hash ? [text.slice(0, at).replace(/\\$/, ""), hash[1].toLowerCase()] : [text, ""];
  }

  /** The address behind a link to a view, to an entry's file, or a short link. @param {string} text */
  function linked(text) {
    const [link, stem, path] = LINK.exec(text.replaceAll("\\#", "#").replaceAll("\\", "/")) ?? [];
    if (!link) return "";
    const steps = decoded(stem).toLowerCase().split("/").slice(-64);
    const owner =
      steps.map((_, start) => owners.get(`${steps.slice(start).join("/")}.html`)).find(Boolean) ??
      (steps.at(-2) === "id" ? steps[steps.length - 1].split("#")[0] : "");
    return owner && path ? `${owner}#${decoded(path)}` : owner;
  }

  /** With its letter case, its zeros and a `/` for `#` put right.
   * @param {string} written @param {(address: string) => boolean} isExact */
  function respelled(written, isExact) {
    const bare = written.replace(/\s/g, "");
    const [head, ...rest] = (bare.includes("#") ? bare : bare.replace("/", "#")).split("#");
    const path = rest.join("#");
    let id = head.toUpperCase();
    if (!everUsed.has(id)) {
      const [, letter, digits] = /^([A-Z])[-_]?(\d+)$/.exec(id) ?? [];
      if (letter) id = letter + digits.replace(/^0+/, "").padStart(3, "0");
    }
    if (path && isExact(`${id}#${path}`)) return `${id}#${path}`;
    const usual = path
      .toLowerCase()
      .replace(/^\/+|(?<!\/)\/+$/g, "")
      .replace(/^relations\/i(?=\d)/, "relations/I");
    return usual ? `${id}#${usual}` : id;
  }

  return {
    lineage,
    isAddress(typed) {
      const [text] = unwrapped(typed);
      return ADDRESS.test(text) || Boolean(linked(text));
    },
    read(typed, isExact) {
      const [text, hash] = unwrapped(typed);
      return { asked: respelled(linked(text) || text.replaceAll("\\", ""), isExact), hash };
    },
    // A record about an address covers the parts inside it. The build has ruled out cycles.
    fate(asked) {
      let [now, removal] = [asked, ""];
      for (;;) {
        const [old, gone] = [moves.moved, moves.removed].map((records) =>
          lineage(now).find((outer) => Object.hasOwn(records, outer)),
        );
        if (gone) removal ||= moves.removed[gone];
        if (!old) return { now, removal };
        const [outer, inside] = [moves.moved[old], now.slice(old.length + 1)];
        now = inside ? `${outer}${outer.includes("#") ? "/" : "#"}${inside}` : outer;
      }
    },
  };
};
