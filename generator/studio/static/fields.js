// The controls of one field: its input, its die and its lock; and forms of them.

import { arrange, base64, capital, fill, h, once, smallButton, tool } from "./dom.js";
import { inputFor } from "./inputs.js";
import { changeTo, draft, drafts, saveDraft, shownOf, store } from "./store.js";

const MANY_LINES = ["list", "card-rows"];
let count = 0;

/** The die and the lock of an item or a field. `current` gives its target, name, rolls and lock. */
export function dieAndLock(current) {
  const send = (action) => changeTo(current(), { action, label: `${action} ${current().name}` });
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

const nameOf = (field, owner) => field.name.replace(/(?<=^|: )[A-Z](?![A-Z])/g, (letter) => letter.toLowerCase()) + (owner && ` of ${owner}`);

/** Over a list, one of its entries, or a record. */
class Heading {
  constructor(field) {
    this.field = field;
    this.tools = dieAndLock(() => ({ ...this.field, name: nameOf(this.field, this.owner) }));
    this.title = h("h4");
    this.buttons = h("span.buttons");
    this.element = h("div.field.is-heading", {}, h("div.head", {}, this.title, this.buttons, this.tools.die, this.tools.lock));
  }

  show() {
    const { label, fold, adds, removes } = this.field;
    const name = nameOf(this.field, this.owner);
    const [added, where] = adds === "it" ? [name, ""] : [`${/^[aeiou]/.test(adds) ? "an" : "a"} ${adds}`, ` to ${name}`];
    this.tools.show();
    this.element.classList.toggle("opens-fold", label === fold);
    fill(this.title, label, () => [label !== fold && this.field.name]);
    fill(this.buttons, [name, adds, removes], () => [
      adds && smallButton(adds === "it" ? "Add it" : `Add ${added}`, () => changeTo(this.field, { action: "add", label: `add ${added}${where}` }), `Add ${added}${where}`),
      removes && once(smallButton("Remove", () => changeTo(this.field, { action: "remove", label: `remove ${name}` }), `Remove ${name}`)),
    ]);
  }
}

class Control {
  constructor(field) {
    const id = `field-${++count}`;
    this.field = field;
    this.tools = dieAndLock(() => ({ ...this.field, name: this.name }));
    this.input = inputFor(field.kind, (complete) => this.typed(complete), (file) => this.upload(file));
    this.label = h("label", { for: id });
    this.under = h("div.under", { id: `${id}-under` });
    const { element, beside } = this.input;
    const head = h("div.head", {}, this.label, this.tools.die, this.tools.lock);
    this.element = h(`div.field.is-${field.kind}`, {}, head, element, beside, this.under);
    element.id = id;
    element.setAttribute("aria-describedby", this.under.id);
    element.addEventListener("blur", () => this.save());
    element.addEventListener("keydown", (event) => this.key(event));
  }

  get name() {
    return nameOf(this.field, this.owner);
  }

  /** Whether the file's value has changed under what was typed. */
  get clashes() {
    const typed = drafts.get(this.field.uid);
    return !!typed && typed.base !== shownOf(this.field);
  }

  typed(complete) {
    const { uid } = this.field;
    draft(uid, { text: this.input.read(), base: drafts.get(uid)?.base ?? shownOf(this.field), label: this.name });
    if (complete) this.save();
    this.show();
  }

  key(event) {
    const newLine = event.shiftKey || (MANY_LINES.includes(this.field.kind) && !event.ctrlKey && !event.metaKey);
    const isText = event.target.matches("textarea, [inputmode]");
    if (event.key === "Enter" && event.target.matches("select")) this.save();
    else if (event.key === "Enter" && isText && !newLine && !event.isComposing) {
      event.preventDefault();
      this.save();
    } else if (event.key === "Escape" && drafts.has(this.field.uid)) {
      event.stopPropagation();
      this.drop();
    }
  }

  drop() {
    draft(this.field.uid, null);
    store.show();
  }

  save() {
    return saveDraft(this.field.uid);
  }

  async upload(file) {
    const sent = { action: "upload", value: file.name, label: `add ${this.name}` };
    const send = (data) => changeTo(this.field, { ...sent, data, path: "/picture", saved: () => {} });
    this.refusal = (await base64(file).then(send, (error) => error))?.message;
    this.show();
  }

  keepMine() {
    draft(this.field.uid, { ...drafts.get(this.field.uid), base: shownOf(this.field) });
    this.input.element.focus();
    this.save();
  }

  show() {
    const { field, input } = this;
    const typed = drafts.get(field.uid);
    const error = typed?.error ?? this.refusal;
    fill(this.label, field.name, () => [field.within && h("span.unseen", {}, `${field.within}: `), field.label]);
    this.tools.show();
    input.show(typed?.text ?? shownOf(field), field);
    input.element.setAttribute("aria-invalid", !!error);
    this.element.classList.toggle("unsaved", !!typed);
    const hint = field.hint || (this.explainsBrackets && "Words in [brackets] follow a rename.");
    fill(this.under, [this.clashes && shownOf(field), error, hint], () => this.remarks(error, hint));
  }

  remarks(error, hint) {
    if (this.clashes) {
      const text = `Not saved: this was changed elsewhere. The file now says “${shownOf(this.field)}”.`;
      const buttons = [smallButton("Save mine", () => this.keepMine()), smallButton("Keep the file’s", () => this.drop())];
      return [h("div.notice.bad", { role: "alert" }, h("p", {}, text), ...buttons)];
    }
    return [error && h("p.fault", { role: "alert" }, `Not saved. ${capital(error)}`), hint && h("p.quiet", {}, hint)];
  }
}

/** A set of fields that is updated where it stands, so that the caret and the focus stay. */
export class Form {
  constructor(element) {
    this.element = element;
    this.controls = new Map();
    this.folds = new Map();
  }

  show(fields, owner = "") {
    const before = this.controls;
    const made = (field) => before.get(field.uid) ?? new (field.kind === "heading" ? Heading : Control)(field);
    this.controls = new Map(fields.map((field) => [field.uid, made(field)]));
    const under = (title) => fields.filter(({ fold }) => fold === title).map(({ uid }) => this.controls.get(uid).element);
    const titles = [...new Set(fields.map(({ fold }) => fold).filter(Boolean))];
    for (const title of titles) {
      if (!this.folds.has(title)) this.folds.set(title, h("details.fold", {}, h("summary", {}, title), h("div.fields")));
      arrange(this.folds.get(title).lastChild, under(title));
    }
    arrange(this.element, [...under(""), ...titles.map((title) => this.folds.get(title))]);
    const bracketed = fields.find(({ shown }) => shown?.includes("["));
    for (const field of fields) {
      Object.assign(this.controls.get(field.uid), { field, owner, explainsBrackets: field === bracketed }).show();
      if (field.fold && drafts.has(field.uid)) this.folds.get(field.fold).open = true;
    }
  }

  /** Focuses the field that these printed words came from or, failing that, the first. */
  focus(words = "") {
    const inputs = [...this.controls.values()].filter((control) => control.input);
    const printed = ({ field }) => (field.reads || field.value).toLowerCase();
    const [found] = inputs
      .filter((control) => printed(control).length > 2 && words.toLowerCase().includes(printed(control)))
      .sort((a, b) => printed(b).length - printed(a).length);
    this.focusOn(found ?? inputs[0]);
    return found?.element;
  }

  focusOn(control) {
    if (control?.field.fold) this.folds.get(control.field.fold).open = true;
    control?.input.element.focus({ preventScroll: true });
  }

  /** The first input of what lies at this target. */
  within(target) {
    const inside = [...this.controls.values()].filter(({ field, input }) => input && field.target.startsWith(`${target}.`));
    return inside.find(({ input }) => input.element.matches("textarea")) ?? inside[0];
  }
}
