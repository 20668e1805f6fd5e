// What every page does. These are classic scripts, since modules do not load from file://.
"use strict";

const adm = (() => {
  const script = document.currentScript;
  const root = new URL("../../", script.src);
  const requests = new Map();

  return {
    root,
    search: script.dataset.search,
    stamp: new URL(script.src).searchParams.get("v"),
    url: (path) => new URL(path, root).href,

    /** Make an element. A string child is always text, never markup. */
    make(tag, properties = {}, ...children) {
      const element = Object.assign(document.createElement(tag), properties);
      element.append(...children.flat().filter(Boolean));
      return element;
    },

    /** Load data/NAME.js, which answers by calling `receive`. `afresh` passes every cache by. */
    load(name, afresh) {
      if (afresh || !requests.has(name)) {
        const request = {};
        request.promise = new Promise((resolve, reject) => {
          request.resolve = (value) => resolve((request.value = value));
          const onerror = () => {
            if (request.value) return;
            requests.delete(name);
            reject(new Error(`data/${name}.js did not load`));
          };
          const src = adm.url(`data/${name}.js?v=${afresh ? Date.now() : adm.stamp}`);
          document.head.append(adm.make("script", { src, onerror, onload: onerror }));
        });
        requests.set(name, request);
      }
      return requests.get(name).promise;
    },
    receive: (name, value) => requests.get(name).resolve(value),

    /** Sites that share a host share its storage, so each key carries the site's path. */
    recall(key, fallback) {
      try {
        return JSON.parse(localStorage.getItem(`adm:${root.pathname}:${key}`)) ?? fallback;
      } catch {
        return fallback;
      }
    },
    remember(key, value) {
      try {
        localStorage.setItem(`adm:${root.pathname}:${key}`, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },

    /** A link to an entry or a part, labelled as the templates label them. */
    entryLink(manual, id) {
      const kind = { S: "symptom", D: "diagnosis", I: "intervention" }[id[0]];
      const { url, title } = manual.entries[id];
      const tag = adm.make("b", { className: `id ${kind}` }, id);
      return adm.make("a", { href: adm.url(url) }, tag, ` ${title}`);
    },
  };
})();

(function harnessTabs() {
  const panels = [...document.querySelectorAll('[data-tag="harness"]')];
  if (panels.length < 2) return;

  const tabs = panels.map((panel, index) => {
    const label = panel.querySelector("header").firstElementChild.textContent;
    const tab = adm.make("button", { type: "button", role: "tab", id: `_tab${index}` }, label);
    tab.setAttribute("aria-controls", panel.id);
    panel.role = "tabpanel";
    panel.setAttribute("aria-labelledby", tab.id);
    tab.onclick = () => choose(index);
    tab.onkeydown = ({ key }) => {
      const right = document.body.dir === "rtl" ? -1 : 1;
      const next = { ArrowLeft: index - right, ArrowRight: index + right }[key];
      if (next !== undefined) choose((next + panels.length) % panels.length).focus();
    };
    return tab;
  });

  function show(chosen) {
    tabs.forEach((tab, index) => {
      tab.ariaSelected = index === chosen;
      tab.tabIndex = index === chosen ? 0 : -1;
      panels[index].classList.toggle("behind", index !== chosen);
    });
  }
  function choose(index) {
    show(index);
    adm.remember("harness", panels[index].id);
    return tabs[index];
  }
  function showLinked() {
    const target = document.getElementById(location.hash.slice(1));
    const index = panels.findIndex((panel) => panel.contains(target));
    if (index < 0) return;
    show(index);
    target.scrollIntoView();
  }

  panels[0].before(adm.make("div", { className: "tabs", role: "tablist" }, tabs));
  show(Math.max(0, panels.findIndex((panel) => panel.id === adm.recall("harness"))));
  showLinked();
  addEventListener("hashchange", showLinked);
})();
