// Draws the answer to a trial.

import { element } from "./editor.js";

export const byId = (id) => document.getElementById(id);
const fill = (id, children) => byId(id).replaceChildren(...children);
const position = ({ path, line }) => [path, line].filter(Boolean).join(":");
const place = ({ source, line }) => (source === "title" ? "title" : `line ${line}`);

function button(className, text, key, action) {
  const made = element("button", className, text);
  made.type = "button";
  made.dataset.key = key;
  made.addEventListener("click", action);
  return made;
}

export function showStatus(text, tone) {
  byId("status").className = tone;
  // A screen reader speaks every change.
  if (byId("status").textContent !== text) byId("status").textContent = text;
}

/** Says why the result is not that of the present text. With no reason, it is again. */
export function showStale(why, tone) {
  document.body.classList.toggle("stale", Boolean(why));
  byId("stale").hidden = !why || document.body.classList.contains("no-result");
  if (why) showStatus(why, tone);
}

export function showNoResult(why) {
  document.body.classList.add("no-result");
  showStatus(why, "bad");
  showComment(null, why);
  fill("labels", []);
}

export function showProblems(problems, broken, goTo) {
  byId("config").setAttribute("aria-invalid", broken);
  byId("problems").className = broken ? "bad" : "warn";
  fill("problems", problems.map(({ line, message }) =>
    element("li", "", button("link", `line ${line}`, `problem ${line}`, () => goTo(line)), " ", message)));
}

export function showResult(result, actions) {
  document.body.classList.remove("no-result");
  showStatus(result.summary, result.comment ? "good" : "");
  showComment(result.comment, result.summary);
  if (result.reason_code) byId("no-reply").append(" ", element("code", "", result.reason_code));
  fillOrHide("earlier", result.earlier.map(earlierRow));
  fillOrHide("fact-patterns", result.fact_patterns.map(factRow));
  fillOrHide("project", projectRows(result));
  fillOrHide("frames", result.frames.map((frame) =>
    element("li", "", frame.function ?? "", " ", element("span", "quiet", position(frame)))));
  byId("comment").lang = result.language;
  fill("labels", result.labels.map(({ name, colour }) => {
    const label = element("li", "", name);
    label.style.setProperty("--colour", `#${colour}`);
    return label;
  }));
  fill("facts", Object.entries(result.facts).map(([name, value]) =>
    element("div", "", element("dt", "", name), element("dd", "", value))));
  fill("verdicts", result.verdicts.map((verdict) => verdictRow(verdict, result.inspection.rule, actions)));
  if ([...byId("rule-ids").options].map((option) => option.value).join() !== result.rule_ids.join()) {
    fill("rule-ids", result.rule_ids.map((id) => new Option("", id)));
  }
  scrollWithin(byId("verdicts"), "li:has([aria-current=true])");
  showInspection(result.inspection);
}

function fillOrHide(id, rows) {
  fill(id, rows);
  byId(id).parentElement.hidden = !rows.length;
}

function projectRows({ code, mismatches }) {
  const rows = mismatches.map(({ name, has, wants, file }) =>
    element("li", "", `The reporter has ${name} ${has}; ${file} wants `, element("code", "", wants)));
  if (!code) return rows;
  const ref = element("code", "", code.ref.replace(/^([0-9a-f]{7})[0-9a-f]{33}$/, "$1"));
  return [element("li", "", link(code.url, element("code", "", position(code))), " at ", ref), ...rows];
}

function earlierRow({ number, title, url, status, fixed_in: release }) {
  const ending = release ? `fixed in ${release}` : status;
  return element("li", "", link(url, `#${number}`), ` ${title} `, element("span", "quiet", `(${ending})`));
}

function factRow({ fact, pattern, value, seen }) {
  const saw = seen ? ` ${value ? "From" : "Nearest is"} ${place(seen)}: ${seen.text}` : "";
  const note = element("p", "quiet", `Read ${value ?? "nothing"}.${saw}`);
  return element("li", "", `${fact} `, element("code", "", pattern), note);
}

function link(href, child) {
  if (!href) return child;
  return Object.assign(element("a", "", child), { href, target: "_blank", rel: "noopener noreferrer" });
}

function scrollWithin(list, selector) {
  const item = list.querySelector(selector);
  const top = item ? item.offsetTop - list.scrollTop : 0;
  if (top < 0 || top + item?.offsetHeight > list.clientHeight) list.scrollTop += top - list.clientHeight / 2;
}

function showComment(html, otherwise) {
  const comment = byId("comment");
  const wasOpen = comment.querySelector("details")?.open;
  // The page's only HTML from the server: preview.py made it inert.
  comment.innerHTML = html ?? "";
  if (wasOpen) comment.querySelector("details")?.setAttribute("open", "");
  comment.hidden = !html;
  byId("no-reply").hidden = Boolean(html);
  byId("no-reply").textContent = otherwise;
}

function verdictRow(verdict, inspected, { inspect, goToIssue }) {
  const name = button("link rule", verdict.rule, `rule ${verdict.rule}`, () => inspect(verdict.rule));
  name.setAttribute("aria-current", verdict.rule === inspected);
  const why = element("p", "", verdict.why);
  if (verdict.source) why.append(" · ", button("link", place(verdict), `at ${verdict.rule}`, () => goToIssue(verdict)));
  const outcome = element("span", `outcome ${verdict.outcome.replace(" ", "-")}`, verdict.outcome);
  return element("li", "", outcome, element("div", "", name, why));
}

function showInspection({ rule, patterns, partial, lines, more_lines: more }) {
  byId("inspection").hidden = !patterns.length;
  byId("inspected").textContent = rule;
  const mark = (text, near) => (text ? element("mark", near ? "near" : "", text) : "");
  fill("patterns", patterns.map(({ fits, rest, note }) =>
    element("li", "", element("code", "", mark(fits, rest), rest), element("p", "quiet", note))));
  const rows = lines.map(({ source, line, kind, joined, parts: [before, match, after] }) =>
    element("li", "",
      element("span", "number", source === "title" ? "title" : line),
      element("span", "text", before, mark(match, partial), after),
      element("span", "kind", joined ? `${kind}, 2 lines` : kind)));
  if (more) rows.push(element("li", "", element("span"), element("span", "quiet", `${more} more lines are not shown.`)));
  fill("lines", rows);
  scrollWithin(byId("lines"), "mark");
}
