// The report that the Diagnose page shows, as Markdown in which everyone's text stays text.

adm.toMarkdown = (() => {
  /** Signs are escaped only where they could be markup, since people read the source too. */
  const SPECIAL = /[\\`*[\]<>~|]|&(?=[a-z#])|(?<![a-z\d])[_#]|_(?![a-z\d])/gi;

  /** @param {Node} node @returns {string} */
  function inline(node) {
    const text = (node.textContent ?? "").replace(/[ \t\r\n]+/g, " ");
    if (node instanceof Text) return text.replace(SPECIAL, "\\$&");
    if (["UL", "OL", "PRE", "DIV"].includes(node.nodeName)) return "";
    if (node.nodeName === "CODE")
      return /[`[\]]/.test(text) ? `<code>${text.replace(SPECIAL, "\\$&")}</code>` : `\`${text}\``;
    const inside = [...node.childNodes].map(inline).join("");
    if (node instanceof HTMLAnchorElement) return `[${inside}](<${node.href}>)`;
    if (["EM", "STRONG"].includes(node.nodeName)) {
      const tag = node.nodeName.toLowerCase(); // Asterisks depend on what is next to them.
      return `<${tag}>${inside}</${tag}>`;
    }
    return node.nodeName === "B" ? `**${inside}**` : inside;
  }

  /** @param {Element} member */
  function markerOf(member) {
    const list = /** @type {Element} */ (member.parentElement);
    return list.localName === "ol" ? `${[...list.children].indexOf(member) + 1}. ` : "- ";
  }

  /** @param {Element} element @param {string} indent @returns {string} */
  function block(element, indent) {
    const tag = element.localName;
    if (tag === "pre") {
      const text = element.textContent ?? "";
      const lines = text.split(/\r\n?|\n/);
      if (element.querySelector("code")) {
        const runs = text.match(/`+/g) ?? [];
        const fence = "`".repeat(runs.reduce((most, run) => Math.max(most, run.length + 1), 3));
        return `\n${[fence, ...lines, fence].map((line) => line && indent + line).join("\n")}\n\n`;
      }
      return `\n${lines.map((line) => `${indent}    ${line}`.trimEnd()).join("\n")}\n\n`;
    }
    /** @param {string} deeper @param {string} selector */
    const inner = (deeper, selector) =>
      [...element.querySelectorAll(`:scope > ${selector}`)].map((e) => block(e, deeper)).join("");
    if (tag === "ul" || tag === "ol") return inner(indent, "li") + (indent ? "" : "\n");
    if (!["h3", "h4", "p", "li"].includes(tag)) return inner(indent, "*");
    // The start of a line must not open a list or underline a heading.
    const line = inline(element)
      .replace(/ +/g, " ")
      .trim()
      .replace(/^(?=[-+=])|^\d+(?=[.)])/, "$&\\");
    if (tag === "li") {
      const marker = markerOf(element);
      const rest = inner(indent + " ".repeat(marker.length), ":is(ul, pre, div)");
      return `${indent}${marker}${line ? `${line}\n${rest}` : `${rest.trim()}\n`}`;
    }
    return `${{ h3: "# ", h4: "## " }[tag] ?? indent}${line}\n\n`;
  }

  return (report) => `${block(report, "").trimEnd()}\n`;
})();
