// Keeps what is typed in the browser's storage, which outlives the tab and the server.

import { byId } from "./results.js";

export const FIELDS = ["title", "body", "team", "config", "rule"];

const property = (id) => (byId(id).type === "checkbox" ? "checked" : "value");
export const read = (id) => byId(id)[property(id)];

export class Draft {
  #start = {};
  #file;
  #unsaved = new Set();

  /** `changed` is called when the fields change other than by typing. */
  constructor(start, changed) {
    this.#file = start.file;
    for (const id of FIELDS) {
      // Read back, since a text area changes line ends.
      byId(id)[property(id)] = start[id];
      this.#start[id] = read(id);
      this.#load(id);
      byId(id).addEventListener("input", () => this.#save(id));
    }
    // Tabs share the one draft, so that an old tab cannot write over a newer one's work.
    addEventListener("storage", ({ key }) => {
      const id = FIELDS.find((field) => this.#key(field) === key);
      if (!id) return;
      this.#load(id);
      changed();
    });
    addEventListener("beforeunload", (event) => this.#unsaved.size && event.preventDefault());
  }

  isEdited(id) {
    return read(id) !== this.#start[id];
  }

  set(id, value = this.#start[id]) {
    byId(id)[property(id)] = value;
    this.#save(id);
  }

  /** Each config file has its own draft. The issue is the same for all. */
  #key(id) {
    return id === "config" ? `crashbot config ${this.#file}` : `crashbot ${id}`;
  }

  #load(id) {
    let kept = null;
    try {
      kept = JSON.parse(localStorage.getItem(this.#key(id)));
    } catch {
      // Storage is off. The first save says so.
    }
    byId(id)[property(id)] = kept ?? this.#start[id];
    // Once the file has caught up with the draft, the page follows the file again.
    if (kept === this.#start[id]) this.#save(id);
  }

  #save(id) {
    try {
      if (this.isEdited(id)) localStorage.setItem(this.#key(id), JSON.stringify(read(id)));
      else localStorage.removeItem(this.#key(id));
      this.#unsaved.delete(id);
    } catch {
      this.#unsaved.add(id);
    }
    byId("unsaved").hidden = !this.#unsaved.size;
  }
}
