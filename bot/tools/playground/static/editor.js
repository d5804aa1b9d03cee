// A text area over a copy of its text, which carries the line numbers and the marks.

/** Strings among the children become text, never HTML. */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

// Past this, drawing each line makes typing slow, so the copy is one block.
const MAX_NUMBERED_LINES = 10000;

export class Editor {
  #marks = [];

  constructor(area) {
    this.area = area;
    this.backdrop = area.previousElementSibling;
    area.addEventListener("input", () => this.#draw());
  }

  /** Each mark is {line, className, match}. */
  mark(marks) {
    this.#marks = marks;
    this.#draw();
  }

  /** Scrolls the editor alone, so that the page stays where it is. */
  reveal(line) {
    const frame = this.area.closest(".editor");
    frame.scrollTo(0, this.#row(line).offsetTop - frame.clientHeight / 2);
  }

  /** Scrolls no more than it must, and not at all if that would hide the line being typed. */
  revealBesideCaret(line) {
    const caret = this.area.value.slice(0, this.area.selectionStart).split("\n").length;
    const [top, bottom] = [Math.min(line, caret), Math.max(line, caret)].map((at) => this.#row(at));
    const frame = this.area.closest(".editor");
    const least = bottom.offsetTop + bottom.offsetHeight - frame.clientHeight;
    if (least <= top.offsetTop) frame.scrollTop = Math.min(Math.max(frame.scrollTop, least), top.offsetTop);
  }

  /** An error at the end of the text may name a line past the last. */
  #row(line) {
    return this.backdrop.children[Math.max(line, 1) - 1] ?? this.backdrop.lastElementChild;
  }

  goTo(line) {
    const above = this.area.value.split("\n").slice(0, line - 1);
    const start = above.reduce((length, text) => length + text.length + 1, 0);
    this.area.setSelectionRange(start, start);
    this.area.focus({ preventScroll: true });
    this.area.closest(".pane").scrollIntoView({ block: "nearest" });
    this.reveal(line);
  }

  #draw() {
    const lines = this.area.value.split("\n");
    if (lines.length > MAX_NUMBERED_LINES) {
      this.backdrop.replaceChildren(element("div", "", this.area.value + "\n"));
      return;
    }
    const rows = lines.map((text) => element("div", "", text));
    for (const { line, className, match } of this.#marks) {
      const [row, text] = [rows[line - 1], lines[line - 1]];
      row?.classList.add(className);
      const at = row && match ? text.indexOf(match) : -1;
      if (at >= 0) {
        row.replaceChildren(text.slice(0, at), element("mark", "", match), text.slice(at + match.length));
      }
    }
    this.backdrop.replaceChildren(...rows);
  }
}
