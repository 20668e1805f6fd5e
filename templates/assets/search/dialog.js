// The search dialog, whose state is the page's URL. What finds the results loads on first use.

(() => {
  const { make } = adm;
  const AT_ONCE = 10;
  const OWN_SCRIPTS = ["address", "answer", "errors", "leads", "meaning", "row", "titles", "words"];
  const SCRIPTS = ["address", "knowledge", ...OWN_SCRIPTS.map((name) => `search/${name}`)];

  adm.finder = /** @type {Finder} */ ({});
  /** @type {Promise<unknown> | undefined} */
  let loading;
  async function finder() {
    loading ??= Promise.all(
      SCRIPTS.map((name) => {
        const src = adm.url(`assets/adm/${name}.js?v=${adm.stamp}`);
        return new Promise((onload, onerror) =>
          document.head.append(make("script", { src, onload, onerror })),
        );
      }),
    ).catch((error) => {
      loading = undefined;
      throw error;
    });
    await loading;
    return adm.finder;
  }
  adm.leadsFor = async (texts, gist) => (await finder()).leadsFor(texts, gist);
  adm.rankSymptoms = (text) => adm.leadsFor([text], text).then(({ ids, weak }) => ({ ids, weak }));

  const input = make("input", {
    type: "search",
    name: "q",
    placeholder: "Describe what the agent does, or paste an error or an address",
    ariaLabel: "Search the manual",
    autocomplete: "off",
  });
  const selects = {
    kind: make("select", { name: "q-kind" }, new Option("any", "")),
    status: make("select", { name: "q-status" }, new Option("any", "")),
  };
  const fields = [input, ...Object.values(selects)];
  const filterBar = make(
    "div",
    { className: "filters", hidden: true },
    make("label", {}, "Kind ", selects.kind),
    make("label", {}, "Status ", selects.status),
  );
  const close = make("button", { type: "button", className: "plain" }, "Close");
  const form = make("form", { role: "search" }, make("div", {}, input, close), filterBar);
  const status = make("p", { className: "note", role: "status" });
  const whatNext = make("p", { className: "what-next", hidden: true });
  const list = make("ul", { className: "entries" });
  list.dataset.searchResults = "";
  const more = make("button", { type: "button", className: "plain more", hidden: true });
  const dialog = make("dialog", { className: "search md-typeset", ariaLabel: "Search" });
  dialog.append(form, status, whatNext, list, more);
  document.body.append(dialog);

  /** @param {HTMLSelectElement} select @param {string[]} values */
  function offer(select, values) {
    const offered = [...select.options].map((option) => option.value);
    select.append(
      ...values.filter((value) => !offered.includes(value)).map((value) => new Option(value)),
    );
  }

  function saveToUrl() {
    const url = new URL(location.href);
    const names = fields.map((field) => field.name);
    if (!dialog.open && !names.some((name) => url.searchParams.has(name))) return;
    for (const { name, value } of fields) {
      if (dialog.open && value) url.searchParams.set(name, value);
      else url.searchParams.delete(name);
    }
    history.replaceState(history.state, "", url);
  }

  /** @param {string} query */
  function advice(query) {
    const browse = make("a", { href: adm.url("symptoms.html") }, "browse the symptoms");
    const href = adm.gapUrl("No symptom fits", query);
    if (!href)
      return ["Try other words, ", browse, ", or report the gap to the manual's maintainers."];
    return ["Try other words, ", browse, ", or ", make("a", { href }, "report the gap"), "."];
  }

  /** @type {Answer} */
  let shown = { note: "", rows: [] };
  let turn = 0; // Only the latest request may change the dialog.
  let timer = 0;

  /** Show an answer's rows, from `start` to `end`. @param {Answer | Promise<Answer>} coming */
  async function show(coming, start = 0, end = start + AT_ONCE) {
    const mine = ++turn;
    list.ariaBusy = "true";
    if (input.value && !status.textContent) status.textContent = "Searching…";
    /** @type {Answer} */
    let answer;
    /** @type {HTMLLIElement[]} */
    let rows = [];
    try {
      answer = await coming;
      rows = await Promise.all(answer.rows.slice(start, end).map((row) => row()));
    } catch {
      const note = "The search did not load. Check the connection and press Enter, or reload.";
      answer = { note, rows: [], hasFailed: true };
    }
    if (mine !== turn) return false;
    shown = answer;
    for (const [name, select] of Object.entries(selects))
      offer(select, answer.choices?.[name] ?? []);
    filterBar.hidden = !answer.choices;
    status.textContent = answer.note;
    whatNext.hidden = !answer.weak;
    whatNext.replaceChildren(...(answer.weak ? advice(input.value) : []));
    list.replaceChildren(...[...list.children].slice(0, start), ...rows);
    const left = answer.rows.length - list.children.length;
    more.hidden = left <= 0;
    more.textContent = `Show more (${left} left)`;
    list.ariaBusy = "false";
    return true;
  }

  /** @param {number} [count] How many rows to show. */
  function run(count) {
    clearTimeout(timer);
    saveToUrl();
    const chosen = Object.entries(selects).filter(([, select]) => select.value);
    const filters = Object.fromEntries(chosen.map(([name, select]) => [name, select.value]));
    const coming = finder().then((found) => found.answer(input.value.trim(), filters));
    return show(coming, 0, count);
  }

  /** @param {{count?: number, top?: number, focus?: number}} [place] Where the reader left off. */
  async function open({ count, top = 0, focus = -1 } = {}) {
    dialog.showModal();
    input.select();
    if (!(await run(count && Math.max(count, AT_ONCE)))) return;
    list.querySelectorAll("a")[focus]?.focus({ preventScroll: true });
    dialog.scrollTop = top;
  }

  /** Note how far the reader has come, for Back and a reload. */
  function savePlace() {
    if (!dialog.open) return;
    const focus = [...list.querySelectorAll("a")].findIndex((link) => link.matches(":focus"));
    const search = {
      url: location.search,
      count: list.children.length,
      top: dialog.scrollTop,
      focus,
    };
    history.replaceState({ ...history.state, search }, "");
  }

  /** An input method uses Escape, Enter and the arrows itself. Safari tells only by the code.
   * @param {KeyboardEvent} event */
  const isComposing = (event) => event.isComposing || event.keyCode === 229;

  form.oninput = () => {
    turn++;
    list.ariaBusy = "true";
    clearTimeout(timer);
    timer = setTimeout(run, 120);
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (shown.hasFailed) return void run();
    const isRead = list.ariaBusy === "false";
    if (isRead || ((await run()) && !shown.warns)) list.querySelector("a")?.click();
  };
  more.onclick = async () => {
    if (list.ariaBusy === "true") return;
    const start = list.children.length;
    if (await show(shown, start)) list.children[start]?.querySelector("a")?.focus();
    savePlace();
  };
  // Following a result leaves the dialog open, and so the query in the URL that Back returns to.
  dialog.onclick = ({ target }) => {
    if (target === dialog || target === close) dialog.close();
    else savePlace();
  };
  dialog.onscrollend = savePlace;
  dialog.onclose = saveToUrl;
  dialog.onkeydown = (event) => {
    if (isComposing(event)) {
      if (event.key === "Escape" || event.key === "Enter") event.preventDefault();
      return;
    }
    if (event.key === "Escape") {
      event.preventDefault(); // A search field would only clear itself.
      dialog.close();
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.target instanceof HTMLSelectElement) return;
    const stops = [input, ...whatNext.querySelectorAll("a"), ...list.querySelectorAll("a"), more];
    stops[stops.findIndex((stop) => stop.matches(":focus")) + step]?.focus();
    event.preventDefault();
  };

  const button = /** @type {HTMLButtonElement} */ (document.querySelector(".search-button"));
  button.hidden = false;
  button.onclick = () => open();
  addEventListener("keydown", (event) => {
    const typing = document.activeElement?.matches(
      "input:not([type=checkbox],[type=radio]), textarea, select",
    );
    if (event.key !== "/" || typing || dialog.open || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    open();
  });

  const saved = new URLSearchParams(location.search);
  for (const select of Object.values(selects)) offer(select, saved.getAll(select.name));
  for (const field of fields) field.value = saved.get(field.name) ?? "";
  const left = history.state?.search;
  if (saved.has("q")) open(left?.url === location.search ? left : undefined);
})();
