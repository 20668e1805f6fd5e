// What happened, in the reader's words. They bring up like cases, and move the symptoms that fit to
// the top. No symptom is ever hidden.

adm.incidentDescription = (desk) => {
  const { known } = desk;
  const PAUSE = 200; // Milliseconds without a key before the list moves.
  const list = /** @type {HTMLElement} */ (document.querySelector(".choices"));
  const byTopic = [...list.children];
  const boxes = [...list.querySelectorAll("input")];
  // A symptom may be in several topics. A ranking has each once, and no topics.
  const rows = new Map(boxes.map((box) => [box.value, /** @type {Element} */ (box.closest("li"))]));
  /** The incident and the words that were last looked up. */
  let asked = { id: "", words: "" };
  /** @type {{state: string, cases: LikeCase[]}} */
  let found = { state: "", cases: [] };
  let timer = 0;

  /** @param {string[]} ids */
  function reorder(ids) {
    const fitting = ids.flatMap((id) => rows.get(id) ?? []);
    const focused = document.activeElement;
    list.replaceChildren(...(fitting.length ? new Set([...fitting, ...rows.values()]) : byTopic));
    list.scrollTop = 0;
    if (focused instanceof HTMLElement && list.contains(focused)) focused.focus();
  }

  /** @param {string[]} texts */
  async function lookUp(texts) {
    const mine = asked;
    const { isPrinted, messageIn } = adm.incident;
    const gist = texts.map((text) => (isPrinted(text) && messageIn(text)) || text).join("\n");
    const leads = await adm.leadsFor(texts, gist).catch(() => undefined);
    if (mine !== asked) return; // Later words have taken over.
    reorder(leads?.ids.flatMap(known.liveSymptoms) ?? []);
    const state = !leads ? "failed" : !leads.ids.length ? "none" : leads.weak ? "weak" : "ranked";
    found = { state, cases: leads?.cases ?? [] };
    await desk.show();
  }

  /** Look the words up if they are new. What they found belongs to one incident.
   * @param {string[]} texts */
  function follow(texts) {
    const [isOther, words] = [asked.id !== desk.id, texts.join("\n")];
    if (!isOther && words === asked.words) return;
    if (found.state && (isOther || !words)) {
      found = { state: "", cases: [] };
      reorder([]);
    }
    asked = { id: desk.id, words };
    clearTimeout(timer);
    if (words) timer = setTimeout(lookUp, isOther ? 0 : PAUSE, texts);
  }

  /** @param {LikeCase} alike */
  function caseValues({ url, title, symptoms, causes, trials, error, why }) {
    /** @param {[id: string, said: string]} pair */
    const told = ([id, said]) => ({ ...adm.views.link(id, known), said });
    const live = causes.map(([id]) => id).filter((id) => id && !known.retirement(id));
    return {
      key: url,
      url: adm.url(url),
      title,
      error: error?.replace(/(?<=^.{300}).+/su, "…"),
      [`why_${why}`]: true,
      causes: causes.map(told),
      trials: trials.map(told),
      symptoms,
      ids: [...symptoms.flatMap((id) => known.withSuccessors(id)), ...live],
    };
  }

  // The next step lies two tab stops for each symptom away, so a tick offers a short cut.
  const onward = adm.make("button", { className: "onward plain" }, "Go to the next step");
  Object.assign(onward, { value: "#_now" }).dataset.action = "jump";
  list.addEventListener("input", async ({ target }) => {
    const box = /** @type {HTMLInputElement} */ (target);
    const { value, checked } = box;
    box.closest("li")?.append(onward);
    desk.editing = undefined;
    adm.notices.keep((notice) => !notice.isBrief);
    await desk.edit((draft) => {
      draft.symptoms = draft.symptoms.filter((each) => each !== value);
      if (checked) draft.symptoms.push(value);
    });
    // The first tick adds a row to the list of incidents, above.
    if (box.matches(":focus")) box.scrollIntoView({ block: "nearest" });
  });

  // The sentence becomes a case's title and goes into a report of a gap. An error must not.
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    const isTitle = document.activeElement?.matches(".description [data-field=title]");
    if (!isTitle || !adm.incident.isPrinted(text)) return;
    event.preventDefault();
    adm.notices.tell("moved", { isBrief: true });
    desk.edit((draft) => {
      draft.errors = [...draft.errors.filter((error) => error.trim()), text];
    });
  });

  return {
    values({ title, errors, symptoms }) {
      follow([title, ...errors].map((text) => text.trim()).filter(Boolean));
      for (const box of boxes) box.checked = symptoms.includes(box.value);
      return {
        pasted: (errors.length ? errors : [""]).map((error, place) => ({ error, place })),
        [`search_${found.state}`]: true,
        isSearched: found.state && found.state !== "failed",
        likeCases: found.cases.map(caseValues),
        symptomGap: adm.gapUrl("No symptom fits", title.trim()),
      };
    },

    actions: {
      searchAgain() {
        asked = { id: "", words: "" };
        return desk.show();
      },
    },
  };
};
