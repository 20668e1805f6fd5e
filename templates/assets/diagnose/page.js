// The Diagnose page: put its parts together, and fill its views from the incident that is open.

(async () => {
  const { store, notices } = adm;
  const REST = 2000; // The least time between two looks at the site's version, in milliseconds.
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  const [page, bar] = [find(".diagnose"), find(".bar")];
  const worksheet = /** @type {HTMLDetailsElement} */ (find("#_full"));

  const manual = await adm.load("manual").catch(() => null);
  find("#_failed").hidden = Boolean(manual);
  if (!manual) return;
  const known = adm.knowledge(manual);
  const data = adm.incidentData(known);
  const desk = adm.desk(known, data, draw);
  const link = adm.incidentLink(desk);
  /** @type {PagePart[]} */
  const parts = [
    link,
    adm.incidentList(desk),
    adm.incidentDescription(desk),
    adm.incidentGuide(desk),
    adm.incidentWorksheet(desk),
    adm.incidentTransfer(desk, data, link.urlOf),
  ];

  function draw() {
    const incident = desk.incident();
    const url = link.urlOf(desk.wasStored ? desk.id : "");
    if (url.href !== location.href) history.replaceState(history.state, "", url);
    const verdict = adm.verdict(incident, known);
    const state = data.state(incident, verdict);
    const values = Object.assign(
      { ...incident, ...state },
      ...parts.map((part) => part.values?.(incident, verdict)),
      {
        notices: notices.all(),
        isStarted: incident.updated || incident.symptoms.length + incident.diagnoses.length,
        changes: state.isComplete && verdict.changes,
        report: state.isComplete ? [adm.reportValues(incident, verdict, known)] : [],
      },
    );
    for (const target of page.querySelectorAll("[data-view]")) {
      const template = find(`#_${target.getAttribute("data-view")}`);
      adm.fill(target, /** @type {HTMLTemplateElement} */ (template), values);
    }
    adm.offerCopying();
  }

  /** Where the reader was before they went to the bar. @type {HTMLElement | undefined} */
  let place;
  /** Show the page without the bar's button that has the focus. */
  async function leaveBar() {
    await desk.show();
    if (place?.isConnected) place.focus({ preventScroll: true });
    else if (!page.contains(document.activeElement)) desk.focus();
  }

  /** @type {Actions} */
  const actions = Object.assign({}, ...parts.map((part) => part.actions), {
    jump: (/** @type {string} */ selector) => desk.show().then(() => desk.focus(selector)),
    retry: leaveBar,
    reload: () => location.reload(),
    undo: (/** @type {string} */ key) => notices.take(key)?.undo?.(),
    dismiss: (/** @type {string} */ key) => notices.take(key) && leaveBar(),
  });

  let lastLook = Date.now();
  /** Tell the reader if the site has moved on. A site that does not answer tells nothing. */
  function lookForNews() {
    if (known.isOutdated || Date.now() - lastLook < REST) return;
    lastLook = Date.now();
    data.compareWithSite().then(
      () => known.isOutdated && draw(),
      () => {},
    );
  }

  page.addEventListener("click", ({ target, detail }) => {
    lookForNews();
    const button = /** @type {Element} */ (target).closest("[data-action]");
    // The second half of a double click would land on the next step's button.
    if (!(button instanceof HTMLButtonElement) || detail > 1) return;
    if (!bar.contains(button)) notices.keep((notice) => !notice.isBrief);
    actions[button.dataset.action ?? ""](button.value, button);
  });
  page.addEventListener("input", ({ target }) => {
    const control = /** @type {HTMLInputElement} */ (target);
    if (!control.dataset.field) return;
    notices.keep((notice) => !notice.isBrief);
    adm.setField(desk, control, control.dataset.field, control.value);
    control.dataset.value = control.value;
  });
  page.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement && !bar.contains(target)) place = target;
    // A browser brings only the caret of a text area into view, and the bar may cover the rest.
    if (target instanceof HTMLTextAreaElement) target.scrollIntoView({ block: "nearest" });
  });
  // The bar grows with its notices, and must never cover the focus.
  new ResizeObserver(() => {
    document.documentElement.style.setProperty("--bar", `${bar.offsetHeight}px`);
    if (place?.matches(":is(button, textarea):focus-visible"))
      place.scrollIntoView({ block: "nearest" });
  }).observe(bar);
  worksheet.ontoggle = () =>
    history.replaceState({ ...history.state, isUnfolded: worksheet.open }, "");
  addEventListener("focus", lookForNews);
  addEventListener("storage", desk.show);
  addEventListener("pageshow", ({ persisted }) => persisted && desk.show());
  addEventListener("popstate", link.arrive);

  const isFromNavigation = !/[?&][sdi]=/.test(location.search);
  const adopted = store.adoptWorksheet();
  const hasOthers = store.all().length > 0;
  const early = [...page.querySelectorAll("input")].filter((box) => box.checked);
  worksheet.open = Boolean(history.state?.isUnfolded);
  await link.arrive();
  const ticked = early.map((box) => box.value);
  if (ticked.length) await desk.edit((draft) => adm.incident.include(draft, ticked));
  if (adopted) {
    notices.tell("adopted", { adopted: adopted === desk.id ? "" : adopted });
    await desk.show();
  }
  find(".incidents").toggleAttribute("open", isFromNavigation && hasOthers);

  page.classList.add("ready");

  // A link to a diagnosis alone asks for its worksheet, and one with a symptom for the questions.
  const { symptoms, diagnoses } = desk.incident();
  const isLinked = !desk.wasStored && !scrollY && symptoms.length + diagnoses.length > 0;
  const wantsSheet = adopted === desk.id || (isLinked && !symptoms.length);
  const anchor = location.hash.slice(1) || (wantsSheet ? "worksheet" : isLinked ? "next" : "");
  const target = document.getElementById(anchor);
  if (target) desk.unfold(target);
  target?.scrollIntoView();
})();
