"use strict";

/** Shows a list a page at a time. Returns a function that narrows it. */
function paged(list) {
  const rows = [...list.children];
  const [status, more] = list.nextElementSibling.children;
  const size = Number(list.dataset.size);
  let matching = rows;
  let limit = size;

  function draw() {
    const shown = new Set(matching.slice(0, limit));
    for (const row of rows) {
      if (row.hidden === shown.has(row)) row.hidden = !row.hidden;
    }
    more.hidden = shown.size === matching.length;
    status.textContent = matching.length
      ? `Showing ${shown.size} of ${matching.length.toLocaleString("en")}`
      : `No ${list.dataset.noun} match`;
  }

  more.addEventListener("click", () => {
    const firstNew = matching[limit];
    limit += Math.min(limit, 500);
    draw();
    firstNew.querySelector("a, button, summary").focus();
  });
  draw();
  return (wanted) => {
    matching = rows.filter(wanted);
    limit = size;
    draw();
  };
}

function connectFilters(narrow) {
  const [words, outcome, rule] = document.querySelectorAll(".filters [name]");
  const texts = new Map();

  function textOf(row) {
    if (!texts.has(row)) texts.set(row, row.textContent.toLowerCase());
    return texts.get(row);
  }

  function apply() {
    const terms = words.value.toLowerCase().split(/\s+/).filter(Boolean);
    const outcomes = outcome.value.split(" ");
    narrow((row) => {
      const issue = row.firstElementChild.dataset;
      return (
        (!outcome.value || outcomes.includes(issue.outcome)) &&
        (!rule.value || rule.value === issue.rule) &&
        terms.every((term) => textOf(row).includes(term))
      );
    });
  }

  document.querySelector(".filters").addEventListener("input", apply);
  for (const link of document.querySelectorAll("a[data-rule], a[data-outcome]")) {
    link.addEventListener("click", () => {
      words.value = "";
      outcome.value = link.dataset.outcome ?? "";
      rule.value = link.dataset.rule ?? "";
      apply();
    });
  }
  apply();
}

async function copy(button) {
  const command = button.previousElementSibling;
  try {
    await navigator.clipboard.writeText(command.textContent);
    button.textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(command);
    button.textContent = "Selected";
  }
  setTimeout(() => (button.textContent = "Copy"), 2000);
}

for (const list of document.querySelectorAll(".list")) {
  const narrow = paged(list);
  if (list.closest("#issues")) connectFilters(narrow);
}
document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-copy]")) copy(target);
});
