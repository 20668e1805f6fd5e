// Where Material's script keeps the reader's choice of light or dark. Left to itself it would fail
// where storage is blocked, and would stop following the system before any choice was made.

(() => {
  const KEY = "adm:theme";
  const system = matchMedia("(prefers-color-scheme: dark)");
  /** @type {string | null} */
  let chosen = null;

  function palette() {
    try {
      chosen = localStorage.getItem(KEY) ?? chosen;
    } catch {
      // Storage is blocked, so a choice lasts for this page.
    }
    const isDark = chosen ? chosen === "dark" : system.matches;
    return isDark ? { index: 1, scheme: "slate" } : { index: 0, scheme: "default" };
  }

  function catchUp() {
    const { index, scheme } = palette();
    if (document.body.dataset.mdColorScheme !== scheme)
      document.getElementById(`__palette_${index}`)?.click();
  }

  Object.assign(window, { __md_get: palette, __md_set() {} });
  addEventListener("change", ({ target }) => {
    const scheme = /** @type {HTMLElement} */ (target).dataset.mdColorScheme;
    if (!scheme || scheme === palette().scheme) return;
    chosen = scheme === "slate" ? "dark" : "light";
    try {
      localStorage.setItem(KEY, chosen);
    } catch {
      // As above.
    }
  });
  system.onchange = catchUp;
  addEventListener("pageshow", catchUp); // Back may show a page from before the choice.
})();
