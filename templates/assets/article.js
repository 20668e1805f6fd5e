// What a reader can do with an article: cite a part, and report a problem.

(() => {
  const { make } = adm;
  const MAX_QUOTE = 600; // Characters. GitHub refuses a URL much over 8,000, and each may take nine.

  /** @param {HTMLAnchorElement} address The link that shows the address of an entry or a part. */
  function namesOf(address) {
    const [id, path] = (address.textContent ?? "").split("#");
    return {
      link: adm.url(`id/${id}.html${path ? address.hash : ""}`),
      citation: `${address.textContent}@${address.dataset.hash}`,
    };
  }

  /** The smallest element with all the text of a range. A triple-click's ends in the next block.
   * @param {Range} range */
  function holderOf(range) {
    const [rest, start] = [range.cloneRange(), range.startContainer];
    let holder = start instanceof Element ? start : start.parentElement;
    for (; holder; holder = holder.parentElement) {
      rest.setStart(holder, holder.childNodes.length);
      if (!rest.toString().trim()) break;
    }
    return holder;
  }

  /** @param {Element | null} element @returns {HTMLAnchorElement | null} */
  const addressAround = (element) =>
    (element?.closest("[data-tag]") ?? document).querySelector("a[data-hash]");

  /** @type {HTMLAnchorElement | null} */
  const report = document.querySelector("a.report");
  const blankReport = report?.href ?? "";

  /** The form for a new issue. `write` gets `quote` as a block of code.
   * @param {(quoted: string) => string} write @param {string} quote @param {string} [title] */
  function issueUrl(write, quote, title) {
    const url = new URL(blankReport);
    /** The form's names for a field: GitHub's, GitLab's or both. @param {string[]} names */
    const inUse = (...names) => names.filter((name) => url.searchParams.has(name));
    const bodies = inUse("body", "issue[description]");
    const [characters, room] = [[...quote], MAX_QUOTE / bodies.length];
    const cut = characters.slice(0, room).join("") + (characters.length > room ? " […]" : "");
    // Indented, the quote is code to the host, where it can mention nobody and load nothing.
    const body = write(cut ? cut.replace(/^/gm, "    ") : "");
    for (const name of bodies) url.searchParams.set(name, body);
    if (title) for (const name of inUse("title", "issue[title]")) url.searchParams.set(name, title);
    return url.href;
  }

  adm.gapUrl = (title, sought) =>
    blankReport &&
    issueUrl((quoted) => `Looked for:\n\n${quoted}\n\nWhat the agent did:\n`, sought, title);

  /** @param {HTMLAnchorElement | null} address @param {string} quote */
  function reportUrl(address, quote) {
    const { link, citation } = address ? namesOf(address) : { link: location.href, citation: "" };
    return issueUrl((quoted) => {
      const lines = [`Page: ${link}`, citation && `Citation: ${citation}`, quoted && `\n${quoted}`];
      return `${lines.filter(Boolean).join("\n")}\n\nWhat is wrong:\n`;
    }, quote);
  }

  let quote = "";
  if (report) {
    const aim = () => {
      // Moving to the link may clear the selection, and the report should still have it.
      if (report.matches(":hover, :focus") && quote) return;
      const selection = getSelection();
      quote = selection?.toString().trim() ?? "";
      const around =
        selection && quote ? holderOf(selection.getRangeAt(0)) : document.querySelector(":target");
      report.href = reportUrl(addressAround(around), quote);
    };
    document.addEventListener("selectionchange", aim);
    addEventListener("hashchange", aim);
    addEventListener("load", aim);
  }

  // One menu serves every part, so the keyboard stops once at each.
  const menu = make("span", { className: "part-menu" });
  /** @type {HTMLAnchorElement | undefined} */
  let owner;

  /** @param {HTMLAnchorElement} [address] Without one, the menu closes. */
  function moveMenu(address) {
    owner?.setAttribute("aria-expanded", "false");
    menu.remove();
    owner = address;
    if (!address) return;
    const buttons = Object.entries(namesOf(address)).map(([what, text]) => {
      const ariaLabel = `Copy ${what} of ${address.textContent}`;
      const button = make("button", { className: "plain", ariaLabel }, `Copy ${what}`);
      button.dataset.clipboardText = text; // Material's script does the copying.
      return button;
    });
    const links = report
      ? [make("a", { href: reportUrl(address, quote) }, "Report a problem")]
      : [];
    menu.replaceChildren(...buttons, ...links);
    address.after(menu);
    address.ariaExpanded = "true";
  }

  for (const address of /** @type {NodeListOf<HTMLAnchorElement>} */ (
    document.querySelectorAll("a[data-hash]")
  )) {
    address.ariaExpanded = "false";
    address.title = `Copy a link to ${address.textContent}, or its citation`;
    address.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      moveMenu(owner === address ? undefined : address);
    };
  }
  menu.onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    owner?.focus();
    moveMenu();
  };
})();
