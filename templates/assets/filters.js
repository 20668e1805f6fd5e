// Filter the rows of an index page. The form's state is the page's URL, so Back and a reload keep it.

(() => {
  const ENDING =
    /(?<=.{4})(ication|ation|at(e|ed|ing|or)|ion|ment|ness|ly|er|ure|ied?|y|e)s?$|(?<=.{3})(ing|ed|e?s)$/;
  /** @type {HTMLFormElement | null} */
  const form = document.querySelector("form.filters");
  const output = form?.querySelector("output");
  if (!form || !output) return;
  const rows = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-filtered] > *")]);
  const fields = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]")]);
  const [box, ...selects] = fields;
  /** @type {string[] | undefined} */
  let texts;

  /** Without letter case and accents. @param {string} text */
  const folded = (text) =>
    text
      .normalize("NFKD")
      .replace(/\p{Diacritic}/gu, "")
      .toLowerCase();
  /** Whether a text has a word in any form, or an ID with any zeros, as the search would find it.
   * @param {string} word @returns {(text: string) => boolean} */
  function finds(word) {
    const [, letter, number] = /^([sdi])0*(\d+)$/.exec(word) ?? [];
    const id = letter ? new RegExp(`\\b${letter}0*${number}\\b`) : null;
    const stem = id ? word : word.replace(ENDING, "").replace(/(?<=..([^ls]))\1$/, "");
    return (text) => text.includes(stem) || Boolean(id?.test(text));
  }
  /** An entry may be in several topics. @param {HTMLElement[]} some */
  const tally = (some) => new Set(some.map((row) => row.querySelector("a")?.href)).size;

  const filter = () => {
    texts ??= rows.map((row) => {
      const pieces = [...row.querySelectorAll("a, p, small")].map((piece) => piece.textContent);
      return folded([row.dataset.words, ...pieces].join(" "));
    });
    const tests = (folded(box.value).match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).map(finds);
    const counts = texts.map((text, index) =>
      selects.every(
        ({ name, value }) => !value || rows[index].dataset[name]?.split("|").includes(value),
      )
        ? tests.filter((test) => test(text)).length
        : -1,
    );
    // No row has every word of a sentence, so show those that have the most.
    const best = counts.reduce((most, count) => Math.max(most, count), Math.min(tests.length, 1));
    for (const [index, row] of rows.entries()) row.hidden = counts[index] < best;
    for (const heading of document.querySelectorAll(".topic > [id]")) {
      const isEmpty = !heading.nextElementSibling?.querySelector(":scope > :not([hidden])");
      const links = document.querySelectorAll(`a[href="#${encodeURIComponent(heading.id)}"]`);
      for (const element of [heading, ...links]) element.toggleAttribute("hidden", isEmpty);
    }
    const [shown, all] = [rows.filter((row) => !row.hidden), rows].map(tally);
    const some = shown && best < tests.length ? ", with some of the words" : "";
    output.value = shown < all || some ? `${shown} of ${all}${some}` : "";
  };

  form.hidden = false;
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = () => {
    filter();
    const url = new URL(location.href);
    for (const { name, value } of fields) {
      if (value) url.searchParams.set(name, value);
      else url.searchParams.delete(name);
    }
    history.replaceState(history.state, "", url);
  };

  const saved = new URLSearchParams(location.search);
  for (const field of fields) field.value = saved.get(field.name) ?? "";
  if (fields.some((field) => field.value)) filter();
})();
