// On the Diagnose page, a sentence moves the symptoms that fit it to the top. None is ever hidden.

(() => {
  const PAUSE = 200; // Milliseconds without a key before the list moves.
  const form = /** @type {HTMLFormElement} */ (document.querySelector("#_describe"));
  const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  const list = /** @type {HTMLElement} */ (document.querySelector(".choices"));
  const byTopic = [...list.children];
  const boxes = [...list.querySelectorAll("input")];
  // A symptom may be in several topics. A ranking has each once, and no topics.
  const rows = new Map(boxes.map((box) => [box.value, /** @type {Element} */ (box.closest("li"))]));
  let timer = 0;

  async function rank() {
    clearTimeout(timer);
    const text = input.value.trim();
    history.replaceState({ ...history.state, sentence: text }, ""); // For Back and a reload.
    const found = text ? await adm.rankSymptoms(text).catch(() => null) : { ids: [], weak: false };
    if (text !== input.value.trim()) return; // A later sentence has taken over.
    const fitting = found?.ids.flatMap((id) => rows.get(id) ?? []) ?? [];
    const focused = document.activeElement;
    list.replaceChildren(...(fitting.length ? new Set([...fitting, ...rows.values()]) : byTopic));
    list.scrollTop = 0;
    if (focused instanceof HTMLElement && list.contains(focused)) focused.focus();
    const state = !found ? "failed" : !fitting.length ? "none" : found.weak ? "weak" : "ranked";
    const template = /** @type {HTMLTemplateElement} */ (form.querySelector("template"));
    const status = /** @type {Element} */ (template.previousElementSibling);
    adm.fill(status, template, { [state]: text });
  }

  // The candidates lie two tab stops for each symptom away, so a tick offers a short cut.
  const onward = adm.make(
    "a",
    { className: "onward", href: "#candidates" },
    "Go to the candidates",
  );
  list.addEventListener("change", ({ target }) => {
    /** @type {Element} */ (target).closest("li")?.append(onward);
  });

  input.value ||= history.state?.sentence ?? "";
  if (input.value) addEventListener("load", rank);
  form.hidden = false;
  form.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(rank, PAUSE);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    rank();
  };
})();
