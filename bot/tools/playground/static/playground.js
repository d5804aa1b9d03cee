// Sends what is typed to the server, one request at a time, and shows the newest answer.

import { Editor } from "./editor.js";
import { byId, showNoResult, showProblems, showResult } from "./results.js";

const FIELDS = ["title", "body", "config", "rule"];
const PAUSE_MS = 150;
const GONE = "The playground has stopped. Copy your config, then run crashbot playground again.";

const issue = new Editor(byId("body"));
const config = new Editor(byId("config"));
const draft = () => JSON.stringify(Object.fromEntries(FIELDS.map((id) => [id, byId(id).value.toWellFormed()])));
const actions = {
  inspect(rule) {
    byId("rule").value = rule;
    update();
  },
  goToIssue: ({ source, line }) => (source === "title" ? byId("title").focus() : issue.goTo(line)),
};
let busy = false;
let timer;
let revealEvidence = true;
let storageKey;

function show({ problems, result, refusal }) {
  const focused = document.activeElement.dataset.key;
  const evidence = result?.evidence ?? [];
  const inBody = evidence.filter(({ source }) => source === "body");
  issue.mark(inBody.map((mark) => ({ ...mark, className: "evidence" })));
  byId("title").classList.toggle("evidence", inBody.length < evidence.length);
  if (revealEvidence && inBody.length) issue.reveal(inBody[0].line);
  revealEvidence = false;
  config.mark(problems.map(({ line }) => ({ line, className: result ? "warn" : "bad" })));
  showProblems(problems, !result && !refusal, (line) => config.goTo(line));
  if (result) showResult(result, actions);
  else showNoResult(refusal ?? "The config is broken, so crashbot would write nothing.");
  // The buttons were drawn anew.
  if (focused) document.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus();
}

async function trial(body) {
  try {
    const response = await fetch("trial", { method: "POST", headers: { "Content-Type": "application/json" }, body });
    return response.ok ? await response.json() : { problems: [], refusal: await response.text() };
  } catch {
    return { problems: [], refusal: GONE };
  }
}

async function update() {
  if (busy) return;
  busy = true;
  let sent, answer;
  while (sent !== draft()) answer = await trial((sent = draft()));
  busy = false;
  show(answer);
  remember(sent);
}

function remember(text) {
  try {
    sessionStorage.setItem(storageKey, text);
  } catch {
    // Storage is off or full. Only a reload would miss it.
  }
}

function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey));
  } catch {
    return null;
  }
}

const start = await (await fetch("start")).json();
// A reload keeps the draft, unless the server now starts from another config.
storageKey = start.config;
const first = recall() ?? start;
for (const id of FIELDS) {
  byId(id).value = first[id];
  byId(id).addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(update, PAUSE_MS);
  });
}
byId("body").addEventListener("paste", () => (revealEvidence = true));
byId("copy").addEventListener("click", async ({ target }) => {
  await navigator.clipboard.writeText(byId("config").value);
  target.textContent = "Copied";
  setTimeout(() => (target.textContent = "Copy"), 1500);
});
issue.mark([]);
config.mark([]);
update();
