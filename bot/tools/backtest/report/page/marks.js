/** Replies marked good or bad. The browser keeps only a digest of each reply, and its mark. */
function connectMarks(section) {
  const replies = [...document.querySelectorAll("#issues [data-key]")];
  const written = new Set(section.dataset.written.split(" "));
  const place = (reply) => `crashbot ${section.dataset.history} ${reply.dataset.key}`;

  function stored(use) {
    try {
      return use(localStorage);
    } catch {
      section.querySelector("#unsaved").hidden = false;
    }
  }

  function set(reply, mark) {
    reply.dataset.mark = mark;
    for (const button of reply.querySelectorAll(".verdict button")) {
      button.setAttribute("aria-pressed", button.value === mark);
    }
  }

  /** Of the rules that have a mark, the worst first. */
  function tallies() {
    const byRule = new Map();
    for (const { rule, mark } of replies.map((reply) => reply.dataset)) {
      if (!byRule.has(rule)) byRule.set(rule, { rule, good: 0, bad: 0, none: 0 });
      byRule.get(rule)[mark] += 1;
    }
    const marked = [...byRule.values()].filter(({ good, bad }) => good + bad);
    return marked.sort((a, b) => b.bad - a.bad || a.good - b.good);
  }

  function tableRow({ rule, good, bad, none }) {
    const row = document.createElement("tr");
    const link = Object.assign(document.createElement("a"), { href: "#issues", textContent: rule });
    Object.assign(link.dataset, { filter: "rule", value: rule });
    for (const content of [link, good, bad, none]) row.insertCell().append(content);
    return row;
  }

  function configLine({ rule, good, bad, none }) {
    const cost = `${bad} bad, ${good} good, ${none} not marked`;
    return written.has(rule)
      ? `  # Add "respond: label" to your entry for ${rule}: ${cost}`
      : `  - {id: ${rule}, respond: label}  # ${cost}`;
  }

  function draw() {
    const rules = tallies();
    const [good, bad] = ["good", "bad"].map((mark) => rules.reduce((sum, rule) => sum + rule[mark], 0));
    section.querySelector("[role=status]").textContent = rules.length
      ? `${good} good and ${bad} bad, of ${replies.length}: ${Math.round((100 * good) / (good + bad))}% of those marked are worth posting.`
      : "Mark replies good or bad, to see the totals by rule and the config lines that quiet the bad ones.";
    section.querySelector("table").hidden = !rules.length;
    section.querySelector("tbody").replaceChildren(...rules.map(tableRow));
    section.querySelector("#quiet").hidden = !bad;
    const lines = rules.filter((rule) => rule.bad).map(configLine);
    section.querySelector("#quiet .command code").textContent = ["rules:", ...lines, ""].join("\n");
  }

  document.addEventListener("click", ({ target }) => {
    if (!target.matches(".verdict button")) return;
    const reply = target.closest("[data-key]");
    const mark = reply.dataset.mark === target.value ? "none" : target.value;
    set(reply, mark);
    stored((storage) => storage.setItem(place(reply), mark));
    draw();
  });
  for (const reply of replies) set(reply, stored((storage) => storage.getItem(place(reply))) ?? "none");
  draw();
}

connectMarks(document.querySelector("#marks"));
