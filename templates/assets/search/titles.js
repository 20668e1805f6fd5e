// Find entries and cases by their titles, where there is no index.

(() => {
  const { finder } = adm;

  finder.whyNoIndex = "";
  if (adm.search === "off") finder.whyNoIndex = "This site was built without full-text search.";
  if (location.protocol === "file:")
    finder.whyNoIndex = "Full-text search needs a web server, and this page was opened as a file.";

  finder.titlesOf = ({ entries }, ids) => ids.map((id) => [id, `${id} ${entries[id].title}`]);

  finder.byTitle = (titles, text) => {
    const stems = finder.terms(text).map((term) => term.replace(/(?<=.{3})(ing|ed|e?s)$/, ""));
    const found = titles
      .map(([key, title]) => {
        const count = stems.filter((stem) => title.toLowerCase().includes(stem)).length;
        return { key, share: count / stems.length };
      })
      .filter(({ share }) => share)
      .sort((one, other) => other.share - one.share);
    return { found, weak: !found.length || found[0].share < 1 / 3 };
  };
})();
