// Sends what is typed to the server, one request at a time, and shows the newest answer.

import { Draft, FIELDS, read } from "./draft.js";
import { Editor } from "./editor.js";
import { byId, showNoResult, showProblems, showResult, showStale } from "./results.js";

const PAUSE_MS = 150;
const STALE_MS = 700;
const RETRY_MS = 1000;
const TIMEOUT_MS = 60000;
const RESETS = { "reset-issue": ["title", "body", "team"], "reset-config": ["config", "rule"] };

const issue = new Editor(byId("body"));
const config = new Editor(byId("config"));
const wellFormed = (key, value) => (typeof value === "string" ? value.toWellFormed() : value);
const typed = () => JSON.stringify(Object.fromEntries(FIELDS.map((id) => [id, read(id)])), wellFormed);
const actions = {
  inspect(rule) {
    draft.set("rule", rule);
    changed();
  },
  goToIssue: ({ source, line }) => (source === "title" ? byId("title").focus() : issue.goTo(line)),
};
/** By button, the values that its reset replaced. */
const undo = new Map();
/** The editors whose text was replaced, not typed, since the last answer. */
const replaced = new Set();
let busy = false;
let gone = false;
let pause, staleTimer, problemLine;

function show({ problems, result, refusal }) {
  const focused = document.activeElement.dataset.key;
  const evidence = result?.evidence ?? [];
  const inBody = evidence.filter(({ source }) => source === "body");
  issue.mark(inBody.map((mark) => ({ ...mark, className: "evidence" })));
  byId("title").classList.toggle("evidence", inBody.length < evidence.length);
  if (replaced.has(issue) && inBody.length) issue.reveal(inBody[0].line);
  config.mark(problems.map(({ line }) => ({ line, className: result ? "warn" : "bad" })));
  showProblems(problems, !result && !refusal, (line) => config.goTo(line));
  problemLine = problems[0]?.line;
  if (problemLine && replaced.has(config)) config.reveal(problemLine);
  else if (problemLine && document.activeElement === config.area) config.revealBesideCaret(problemLine);
  replaced.clear();
  if (result) showResult(result, actions);
  else showNoResult(refusal ?? "The config is broken, so crashbot would write nothing.");
  // The buttons were drawn anew.
  if (focused) document.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus();
}

/** Asks until the server answers, so that the page carries on after a restart. */
async function ask(path, request = () => ({})) {
  for (;;) {
    try {
      const response = await fetch(path, { ...request(), signal: AbortSignal.timeout(TIMEOUT_MS) });
      const answer = response.ok ? await response.json() : { problems: [], refusal: await response.text() };
      gone = false;
      return answer;
    } catch {
      gone = true;
      showWaiting();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

function showWaiting() {
  if (gone) showStale("The playground has stopped. Run crashbot playground again.", "bad");
  else showStale("Waiting for the playground…", "warn");
}

async function update() {
  if (busy) return;
  busy = true;
  let sent, answer;
  const request = () => ({ method: "POST", headers: { "Content-Type": "application/json" }, body: (sent = typed()) });
  while (sent !== typed()) answer = await ask("trial", request);
  busy = false;
  staleTimer = clearTimeout(staleTimer);
  showStale(null);
  show(answer);
}

function changed() {
  for (const [id, fields] of Object.entries(RESETS)) {
    byId(id).textContent = undo.has(id) ? "Undo reset" : "Reset";
    byId(id).disabled = !undo.has(id) && !fields.some((field) => draft.isEdited(field));
  }
  byId("unlike-file").hidden = !(start.file && draft.isEdited("config"));
  byId("copy-refused").hidden = true;
  staleTimer ??= setTimeout(showWaiting, STALE_MS);
  clearTimeout(pause);
  pause = setTimeout(update, PAUSE_MS);
}

function replacedIn(...editors) {
  for (const editor of editors) {
    editor.mark([]);
    replaced.add(editor);
  }
  changed();
}

function resetOrUndo(id) {
  const fields = RESETS[id];
  const earlier = undo.get(id);
  if (!undo.delete(id)) undo.set(id, fields.map(read));
  fields.forEach((field, index) => draft.set(field, earlier?.[index]));
  replacedIn(fields.includes("body") ? issue : config);
}

async function copy({ target }) {
  try {
    await navigator.clipboard.writeText(config.area.value);
  } catch {
    config.area.focus();
    config.area.select();
    byId("copy-refused").hidden = false;
    return;
  }
  target.textContent = "Copied";
  setTimeout(() => (target.textContent = "Copy"), 1500);
}

const start = await ask("start");
const draft = new Draft(start, () => replacedIn(issue, config));
byId("unlike-file").textContent = `Your draft differs from ${start.file}. Reset goes back to the file.`;
for (const [id, fields] of Object.entries(RESETS)) {
  byId(id).addEventListener("click", () => resetOrUndo(id));
  for (const field of fields) {
    byId(field).addEventListener("input", () => {
      undo.delete(id);
      changed();
    });
  }
}
for (const editor of [issue, config]) {
  editor.area.addEventListener("beforeinput", ({ inputType, data, isComposing }) => {
    const bulk = inputType.startsWith("insertFrom") || (!isComposing && data?.length > 2);
    if (bulk) replaced.add(editor);
  });
}
// While the reader typed elsewhere, the error may have stayed out of sight.
config.area.addEventListener("change", () => (staleTimer ? replaced.add(config) : problemLine && config.reveal(problemLine)));
byId("copy").addEventListener("click", copy);
document.querySelector("main").inert = false;
replacedIn(issue, config);
