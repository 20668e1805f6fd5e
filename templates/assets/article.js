// What a reader can do with an article: copy its code, cite a part, and report a problem.

(() => {
  const { make } = adm;
  const MAX_QUOTE = 600; // Characters. GitHub refuses a URL much over 8,000, and each may take nine.
  const toast = make("p", { className: "toast", role: "status" });
  document.body.append(toast);
  let timer = 0;

  /** @param {string} text @param {string} said */
  async function copy(text, said) {
    try {
      await navigator.clipboard.writeText(text);
      toast.textContent = `Copied ${said}`;
    } catch {
      prompt("Copy this:", text); // Plain http has no clipboard, and a browser may refuse.
    }
    clearTimeout(timer);
    timer = setTimeout(() => toast.replaceChildren(), 2500);
  }

  for (const code of document.querySelectorAll(".guide pre > code")) {
    const onclick = () => copy(code.textContent ?? "", "the code");
    code.after(make("button", { className: "copy", ariaLabel: "Copy the code", onclick }, "Copy"));
  }
  // Whatever scrolls must be within the keyboard's reach.
  const scrollers = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
    }
  });
  for (const box of document.querySelectorAll(".guide :is(.table, pre > code)"))
    scrollers.observe(box);

  /** @param {HTMLAnchorElement} address The link that shows the address of an entry or a part. */
  function namesOf(address) {
    const [id, path] = (address.textContent ?? "").split("#");
    return {
      link: adm.url(`id/${id}.html${path ? address.hash : ""}`),
      citation: `${address.textContent}@${address.dataset.hash}`,
    };
  }

  /** @param {Node | null | undefined} node @returns {HTMLAnchorElement | null} */
  function addressAround(node) {
    const part = (node instanceof Element ? node : node?.parentElement)?.closest("[data-tag]");
    return (part ?? document).querySelector("a[data-hash]");
  }

  /** @type {HTMLAnchorElement | null} */
  const report = document.querySelector("a.report");
  const blankReport = report?.href ?? "";

  adm.issueUrl = (write, quote, title) => {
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
  };

  /** @param {HTMLAnchorElement | null} address @param {string} quote */
  function reportUrl(address, quote) {
    const { link, citation } = address ? namesOf(address) : { link: location.href, citation: "" };
    return adm.issueUrl((quoted) => {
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
      const around = quote
        ? selection?.getRangeAt(0).commonAncestorContainer
        : document.querySelector(":target");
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
      return make(
        "button",
        { className: "plain", ariaLabel, onclick: () => copy(text, text) },
        `Copy ${what}`,
      );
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
    address.title = "Copy a link or a citation";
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
