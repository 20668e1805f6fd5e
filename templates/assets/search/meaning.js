// Rank the symptoms by meaning: add up the rows of the words typed. adm/search/word_table.py makes them.

(() => {
  const FILES = 256;
  const STEPS = 255;
  const MAX_WORDS = 40;
  const LONGEST_ENDING = 4;
  const SURE_STEM = 6; // Two words that share this many letters are most often forms of one.
  // Below the first a match is weak, and below the second it is noise. docs/search.md has figures.
  const WEAK_FIT = 0.33;
  const LEAST_FIT = 0.12;
  const UNSPACED =
    "\\u3041-\\u3096\\u30a1-\\u30fa\\u30fc\\u3400-\\u9fff\\uac00-\\ud7a3\\uf900-\\ufaff\\u{20000}-\\u{3ffff}";
  const WORD = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{N}])+`, "gu");

  /** @typedef {[weight: number, floor: number, cells: string]} Row */

  /** A word's row, or else that of the word with another ending or none. @param {string} word */
  async function rowOf(word) {
    const file = [...word]
      .slice(0, 3)
      .reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % FILES, 0);
    const rows = /** @type {Record<string, Row>} */ (await adm.load(`search/${file}`));
    const shortest = Math.min(word.length, Math.max(3, word.length - LONGEST_ENDING));
    for (let stem = word; stem.length >= shortest; stem = stem.slice(0, -1)) {
      if (Object.hasOwn(rows, stem)) return [rows[stem]];
      const kin = stem.length >= SURE_STEM && Object.keys(rows).find((key) => key.startsWith(stem));
      if (kin) return [rows[kin]];
    }
    return [];
  }

  adm.finder.plainWords = (text) =>
    text
      .normalize("NFKD")
      .replace(/[\u0300-\u036f]/g, "")
      .normalize("NFC")
      .toLowerCase()
      .match(WORD) ?? [];

  adm.finder.liveSymptoms = ({ entries, moves }) =>
    Object.keys(entries).filter((id) => id[0] === "S" && !(id in moves.retired));

  adm.finder.byMeaning = async (text) => {
    if (adm.search !== "semantic") return { places: [], weak: true };
    const words = [...new Set(adm.finder.plainWords(text))].slice(0, MAX_WORDS);
    const rows = (await Promise.all(words.map(rowOf))).flat();
    /** @type {Map<number, number>} */
    const totals = new Map();
    for (const [weight, , cells] of rows) {
      const bytes = atob(cells);
      for (let at = 0; at < bytes.length; at += 3) {
        const place = bytes.charCodeAt(at) + 256 * bytes.charCodeAt(at + 1);
        totals.set(place, (totals.get(place) ?? 0) + weight * bytes.charCodeAt(at + 2));
      }
    }
    const ranked = [...totals].sort((one, other) => other[1] - one[1]);
    const floors = rows.reduce((sum, [weight, floor]) => sum + weight * floor, 0);
    const fit =
      ((ranked[0]?.[1] ?? 0) + floors) / STEPS / Math.hypot(1, ...rows.map(([weight]) => weight));
    return { places: fit < LEAST_FIT ? [] : ranked.map(([place]) => place), weak: fit < WEAK_FIT };
  };
})();
