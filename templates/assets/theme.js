// Where Material's script keeps the reader's choice of light or dark. Left to itself it would fail
// where storage is blocked, and would stop following the system before any choice was made.

(() => {
  const KEY = "adm:theme";
  /** @type {string | null} */
  let chosen = null;

  function isDark() {
    try {
      chosen = localStorage.getItem(KEY) ?? chosen;
    } catch {
      // Storage is blocked, so a choice lasts for this page.
    }
    return chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  }

  Object.assign(window, {
    __md_get: () => (isDark() ? { index: 1, scheme: "slate" } : { index: 0, scheme: "default" }),
    __md_set: () => {},
  });
  addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.name !== "__palette") return;
    chosen = target.dataset.mdColorScheme === "slate" ? "dark" : "light";
    try {
      localStorage.setItem(KEY, chosen);
    } catch {
      // As above.
    }
  });
  // Back may show a page from before the choice.
  addEventListener("pageshow", ({ persisted }) => {
    const wanted = document.getElementById(`__palette_${Number(isDark())}`);
    if (persisted && wanted?.dataset.mdColorScheme !== document.body.dataset.mdColorScheme)
      wanted?.click();
  });
})();
