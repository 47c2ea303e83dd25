// The controls of one field: its input, its die and its lock.

import { arrange, capital, fill, h, tool } from "./dom.js";
import { change, draft, drafts, store } from "./store.js";

let count = 0;

/** The die and the lock of an item or a field. `current` gives its target, name, rolls and lock. */
export function dieAndLock(current) {
  const send = (action) => change({ action, target: current().target, label: `${action} ${current().name}` });
  const die = tool(() => send("reroll"));
  const lock = tool(() => send(current().lock === "own" ? "unlock" : "lock"));
  function show() {
    const { name, rolls, lock: state } = current();
    const shut = state === "own" || state === "held";
    die.show("die", `Reroll ${name}`, { shown: rolls, off: shut, hint: shut ? "Locked" : `Reroll ${name}` });
    const hint = { open: "Lock: keep this when rerolling", own: "Unlock", held: "Locked with what holds it" };
    lock.show(shut ? "shut" : "open", `Lock ${name}`, { shown: !!state, off: state === "held", hint: hint[state] });
    lock.setAttribute("aria-pressed", shut);
  }
  return { die, lock, show };
}

function inputFor(kind, id) {
  if (kind === "choice") return h("select", { id });
  if (kind === "flag") return h("input", { id, type: "checkbox" });
  if (kind === "number") return h("input", { id, inputmode: "numeric", autocomplete: "off" });
  return h("textarea", { id, rows: 1 });
}

class Control {
  constructor(field) {
    const id = `field-${++count}`;
    this.field = field;
    this.tools = dieAndLock(() => ({ ...this.field, name: this.name }));
    this.input = field.kind === "heading" ? null : inputFor(field.kind, id);
    this.label = this.input ? h("label", { for: id }) : h("h4");
    this.under = h("div.under", { id: `${id}-under` });
    const head = h("div.head", {}, this.label, this.tools.die, this.tools.lock);
    this.element = h(`div.field.is-${field.kind}`, {}, head, this.input, this.under);
    this.input?.setAttribute("aria-describedby", this.under.id);
    this.input?.addEventListener("input", () => this.typed());
    this.input?.addEventListener("blur", () => this.save());
    this.input?.addEventListener("keydown", (event) => this.key(event));
  }

  get name() {
    const label = this.field.label.toLowerCase();
    return this.owner ? `${label} of ${this.owner}` : label;
  }

  /** Whether the file's value has changed under what was typed. */
  get clashes() {
    const typed = drafts.get(this.field.target);
    return !!typed && typed.base !== this.field.value;
  }

  typed() {
    const { target, value, kind } = this.field;
    const text = kind === "flag" ? String(this.input.checked) : this.input.value;
    draft(target, { text, base: drafts.get(target)?.base ?? value, label: this.name });
    this.error = "";
    if (kind === "flag" || kind === "choice") this.save();
    this.show();
  }

  key(event) {
    const newLine = event.shiftKey || (this.field.kind === "list" && !event.ctrlKey && !event.metaKey);
    if (event.key === "Enter" && !newLine && !event.isComposing && this.field.kind !== "choice") {
      event.preventDefault();
      this.save();
    } else if (event.key === "Escape" && drafts.has(this.field.target)) {
      event.stopPropagation();
      this.drop();
    }
  }

  drop() {
    draft(this.field.target, null);
    this.error = "";
    this.show();
  }

  async save(again = true) {
    const { target } = this.field;
    if (!drafts.has(target)) return;
    const error = await change(() => {
      const typed = drafts.get(target);
      if (typed?.text === this.field.value) return this.drop();
      if (!typed || this.clashes || this.gone || store.view.faults) return null;
      const saved = () => {
        const since = drafts.get(target); // typing may have gone on meanwhile
        draft(target, since && since !== typed ? { ...since, base: null } : null);
      };
      return { action: "set", target, value: typed.text, label: `edit ${this.name}`, saved };
    });
    // The file had moved on. If this field is as it was, nothing is overwritten by trying again.
    if (error?.status === 409 && again) return this.save(false);
    this.error = error ? capital(error.message.replace(target, this.field.label)) : "";
    this.show();
  }

  keepMine() {
    draft(this.field.target, { ...drafts.get(this.field.target), base: this.field.value });
    this.input.focus();
    this.save();
  }

  show() {
    const { field, input } = this;
    fill(this.label, field.label, () => [field.label]);
    this.tools.show();
    if (!input) return;
    const typed = drafts.get(field.target);
    if (typed?.base === null) draft(field.target, { ...typed, base: field.value });
    const text = typed?.text ?? field.value;
    if (field.kind === "choice") {
      fill(input, field.choices, () => field.choices.map(([value, label]) => h("option", { value }, label)));
    }
    if (field.kind === "flag") input.checked = text === "true";
    else if (input.value !== text) input.value = text;
    input.setAttribute("aria-invalid", !!this.error);
    this.element.classList.toggle("unsaved", !!typed);
    fill(this.under, [this.clashes && field.value, this.error, field.reads], () => this.remarks());
    this.grow();
  }

  remarks() {
    const { reads, value } = this.field;
    if (this.clashes) {
      const mine = h("button.button.small", { onclick: () => this.keepMine() }, "Save mine");
      const theirs = h("button.button.small", { onclick: () => this.drop() }, "Keep the file’s");
      const text = `Not saved: this was changed elsewhere. The file now says “${value}”.`;
      return [h("div.notice.bad", { role: "alert" }, h("p", {}, text), mine, theirs)];
    }
    return [
      this.error && h("p.fault", { role: "alert" }, `Not saved. ${this.error}`),
      reads && h("p.reads", {}, h("b", {}, "Prints as "), reads),
    ];
  }

  grow() {
    if (this.input.tagName !== "TEXTAREA" || CSS.supports("field-sizing", "content")) return;
    this.input.style.height = "auto";
    this.input.style.height = `${this.input.scrollHeight + 4}px`;
  }
}

/** A set of fields that is updated where it stands, so that the caret and the focus stay. */
export class Form {
  constructor(element) {
    this.element = element;
    this.controls = new Map();
  }

  show(fields, owner = "") {
    const before = this.controls;
    this.controls = new Map(fields.map((field) => [field.target, before.get(field.target) ?? new Control(field)]));
    for (const [target, control] of before) control.gone = !this.controls.has(target);
    arrange(this.element, [...this.controls.values()].map((control) => control.element));
    for (const field of fields) Object.assign(this.controls.get(field.target), { field, owner }).show();
  }

  /** Focuses the field that these printed words came from or, failing that, the first. */
  focus(words = "") {
    const inputs = [...this.controls.values()].filter((control) => control.input);
    const printed = ({ field }) => (field.reads || field.value).toLowerCase();
    const [found] = inputs
      .filter((control) => printed(control).length > 2 && words.toLowerCase().includes(printed(control)))
      .sort((a, b) => printed(b).length - printed(a).length);
    (found ?? inputs[0])?.input.focus({ preventScroll: true });
    return found?.element;
  }
}
