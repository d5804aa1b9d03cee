/** The filters live in the history entry, so Back, Forward and a reload restore list and controls together. */
function connectFilters(section) {
  const form = section.querySelector("form");
  const elsewhere = section.querySelector("#elsewhere");
  const list = section.querySelector(".list");
  const narrow = paged(list);
  const issues = [...list.children].map((row) => row.firstElementChild);
  const texts = new Map();
  const chosen = () => Object.fromEntries(new FormData(form));
  const defaults = chosen();

  function textOf(issue) {
    if (!texts.has(issue)) {
      const parts = [...issue.querySelectorAll("[data-search]")].map((part) => part.textContent);
      texts.set(issue, [issue.dataset.name, issue.dataset.words, ...parts].join(" ").toLowerCase());
    }
    return texts.get(issue);
  }

  function passes({ dataset: issue }, { outcome, rule, held, has, mark }) {
    const kinds = ["", issue.outcome];
    if (issue.rule) kinds.push("crash");
    if (issue.rule && !issue.held) kinds.push("comment");
    return (
      kinds.includes(outcome) &&
      (!rule || rule === issue.rule) &&
      (!held || held === issue.held) &&
      (!has || issue.has?.split(" ").includes(has)) &&
      (!mark || mark === issue.mark)
    );
  }

  function apply() {
    const filters = chosen();
    const words = filters.words.trim();
    // An issue that is asked for by name is shown, whatever the filters say.
    const named = issues.filter((issue) => issue.dataset.name === words);
    const terms = words.toLowerCase().split(/\s+/).filter(Boolean);
    const found = issues.filter((issue) => terms.every((term) => textOf(issue).includes(term)));
    const shown = named.length ? named : found.filter((issue) => passes(issue, filters));
    narrow(shown.map((issue) => issue.parentElement));
    const hidden = words && !named.length ? found.length - shown.length : 0;
    elsewhere.hidden = !hidden;
    elsewhere.firstChild.textContent = `The filters hide ${hidden} more.`;
    return named;
  }

  function show(filters) {
    for (const [name, value] of Object.entries(filters)) form.elements[name].value = value;
    // A newer report at the same address may lack a rule that was chosen in the last.
    for (const select of form.querySelectorAll("select")) {
      if (select.selectedIndex < 0) select.selectedIndex = 0;
    }
    history.replaceState(chosen(), "");
    return apply();
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    apply();
    history.replaceState(chosen(), "");
  });
  elsewhere.lastChild.addEventListener("click", () => {
    show({ ...defaults, outcome: "", words: chosen().words });
    form.elements.words.focus();
  });
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-filter]");
    if (!link) return;
    event.preventDefault();
    history.pushState(null, "", link.hash);
    for (const issue of show({ ...defaults, [link.dataset.filter]: link.dataset.value })) issue.open = true;
    section.scrollIntoView();
    section.focus();
  });
  // A plain link to a section makes an entry with no state, and leaves the filters alone.
  addEventListener("popstate", ({ state }) => (state ? show(state) : history.replaceState(chosen(), "")));
  show(history.state ?? defaults);
}

connectFilters(document.querySelector("#issues"));
