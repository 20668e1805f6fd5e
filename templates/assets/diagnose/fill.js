// Fill an element from a <template>. A node that is still wanted stays, and with it the focus.
//
//   {name}             in text: the value, always as text
//   :href="{name}"     an attribute, which is left out when it is empty
//   data-if="name"     only if the value is true, or a list with members; "!name" for the opposite
//   data-each="name"   once for each member, whose own values come first; its `key` names it
//   data-html="name"   markup that the build has escaped
//
// A control with `data-field` shows the value in its `data-value`.

adm.fill = (() => {
  /** @type {WeakMap<Node, Map<string, ChildNode>>} */
  const children = new WeakMap();
  /** @type {WeakMap<Node, unknown>} */
  const markup = new WeakMap();

  /** @param {string} text @param {Values} values */
  const filled = (text, values) =>
    text.replace(/\{(\w+)}/g, (_, name) => {
      const value = values[name];
      return Array.isArray(value) ? value.join(", ") : String(value === 0 ? 0 : value || "");
    });

  /** The values of each copy of `model`, by key. @param {Node} model @param {Values} values */
  function copies(model, values) {
    const { each, if: condition } = model instanceof HTMLElement ? model.dataset : {};
    if (condition) {
      const value = values[condition.replace("!", "")];
      const isTrue = Boolean(Array.isArray(value) ? value.length : value);
      if (isTrue === condition.startsWith("!")) return new Map();
    }
    if (!each) return new Map([[0, values]]);
    const members = /** @type {Values[]} */ (values[each]);
    return new Map(members.map((own, index) => [own.key ?? index, { ...values, ...own }]));
  }

  /** @param {HTMLElement} element @param {HTMLElement} model @param {Values} values */
  function fillElement(element, model, values) {
    for (const { name, value } of model.attributes) {
      if (!name.startsWith(":")) continue;
      // Whether a <details> is open is the reader's choice, once it is there.
      if (name === ":open" && !element.hasAttribute(name)) continue;
      const wanted = filled(value, values);
      element.removeAttribute(name);
      if (!wanted) element.removeAttribute(name.slice(1));
      else if (element.getAttribute(name.slice(1)) !== wanted)
        element.setAttribute(name.slice(1), wanted);
    }
    const { html, field, value = "" } = element.dataset;
    if (!html) fillChildren(element, model, values);
    else if (markup.get(element) !== values[html]) {
      element.innerHTML = String(values[html]);
      markup.set(element, values[html]);
    }
    if (!field) return;
    const control = /** @type {HTMLInputElement} */ (element);
    if (control.type === "radio") control.checked = control.value === value;
    else if (control.value !== value) control.value = value;
  }

  /** @param {Node} target @param {Node} parent @param {Values} values */
  function fillChildren(target, parent, values) {
    const before = children.get(target) ?? new Map();
    const now = new Map();
    parent.childNodes.forEach((model, place) => {
      for (const [key, own] of copies(model, values)) {
        const node = before.get(`${place} ${key}`) ?? document.importNode(model);
        now.set(`${place} ${key}`, node);
        if (model instanceof HTMLElement) fillElement(node, model, own);
        else if (node.data !== filled(model.nodeValue ?? "", own))
          node.data = filled(model.nodeValue ?? "", own);
      }
    });
    for (const [key, node] of before) if (!now.has(key)) node.remove();
    let next = target.firstChild;
    for (const node of now.values()) {
      if (node === next) next = node.nextSibling;
      else target.insertBefore(node, next);
    }
    children.set(target, now);
  }

  return (target, template, values) => fillChildren(target, template.content, values);
})();
