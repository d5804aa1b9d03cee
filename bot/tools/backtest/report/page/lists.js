"use strict";

/** Shows a list a page at a time. Returns a function that narrows it to the given rows. */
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
    matching = wanted;
    limit = size;
    draw();
  };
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

for (const list of document.querySelectorAll("section:not(#issues) > .list")) paged(list);
document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-copy]")) copy(target);
});
