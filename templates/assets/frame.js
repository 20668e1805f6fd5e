// What Material's frame needs beside its own script, which starts once the page is parsed.

(() => {
  const { make } = adm;
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

  // It would take the feed for another version of the site, and fetch the sitemap on every page.
  for (const link of document.querySelectorAll("link[rel=alternate]"))
    link.setAttribute("rel", "alternate feed");
  find(".md-dialog").role = "status";

  // The drawer opens by a label, which no keyboard reaches.
  const drawer = /** @type {HTMLInputElement} */ (find("#__drawer"));
  const label = find(".md-header [for=__drawer]");
  const menu = make("button", { className: `${label.className} menu`, ariaLabel: "Menu" });
  menu.append(...label.children);
  label.replaceWith(menu);
  menu.ariaExpanded = "false";
  menu.onclick = () => drawer.click();
  drawer.onchange = () => {
    menu.ariaExpanded = String(drawer.checked);
    if (drawer.checked) find(".md-nav--primary .md-nav__link").focus({ preventScroll: true });
  };
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !drawer.checked) return;
    drawer.click();
    menu.focus();
  });
  // It covers the page, so the focus must not go on behind it.
  addEventListener("focusin", ({ target }) => {
    const isInside = find(".md-sidebar--primary").contains(/** @type {Node} */ (target));
    if (drawer.checked && !isInside && target !== menu && target !== drawer) drawer.click();
  });

  // A narrow screen has no room for the table of contents, so a copy follows the page's opening.
  const links = [...document.querySelectorAll(".md-nav--secondary a")];
  const box = document.querySelector(".describe");
  if (links.length > (box ? 4 : 0)) {
    const heading = find(".md-nav--secondary").ariaLabel;
    const copies = links.map((link) =>
      make("a", { href: link.getAttribute("href") ?? "" }, link.textContent),
    );
    const open = links.length <= 8 && Boolean(document.querySelector(".entry-head"));
    const contents = make("details", { className: "contents", open });
    contents.append(make("summary", {}, heading), make("nav", { ariaLabel: heading }, copies));
    const opening = box ?? document.querySelector("h1 + .summary:not(.entry-head *)");
    (opening ?? find("article :is(.entry-head, h1)")).after(contents);
  }

  // Material copies what `data-clipboard-text` holds. Its own buttons would miss code that comes
  // later, and find their block by an ID, which in a part of an entry is no valid selector.
  const title = JSON.parse(find("#__config").textContent ?? "").translations["clipboard.copy"];
  let count = 0;
  adm.offerCopying = () => {
    for (const code of document.querySelectorAll("pre:not([id]) > code")) {
      const button = make("button", { type: "button", className: "md-code__button", title });
      button.dataset.mdType = "copy";
      button.onclick = () => button.setAttribute("data-clipboard-text", code.textContent ?? "");
      code.after(button);
      code.parentElement?.setAttribute("id", `adm:code-${count++}`);
    }
  };
  adm.offerCopying();

  // Whatever scrolls must be within the keyboard's reach.
  const scrollers = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
    }
  });
  addEventListener("load", () => {
    for (const box of document.querySelectorAll(".md-typeset__scrollwrap, pre > code"))
      scrollers.observe(box);
  });
})();
