// An item's tile: its card, its tools, its warnings and, when it is open, its fields.

import { capital, elementsOf, fill, h, once, smallButton, tool } from "./dom.js";
import { Form, dieAndLock } from "./fields.js";
import { change, changeTo, drafts } from "./store.js";

const PIXELS_PER_MM = 96 / 25.4;
const ON_SCREEN = `
  body { width: max-content; transform: scale(var(--scale, 1)); transform-origin: 0 0;
         text-rendering: geometricPrecision }
  .slot { position: relative }`;

// The press's CSS and the studio's stay apart: each card has a shadow root.
const pressSheet = new CSSStyleSheet();
let pressCss, cardWidth;

const scale = (card, width) => card.style.setProperty("--scale", width / cardWidth);
const scaler = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) scale(target, contentRect.width);
});

// A card is fitted by the press's own script, when it first comes near the screen.
const fitter = new IntersectionObserver(
  async (entries) => {
    const near = entries.filter((entry) => entry.isIntersecting).map((entry) => entry.target);
    near.forEach((card) => fitter.unobserve(card));
    await document.fonts.ready;
    for (const card of near) {
      const body = card.shadowRoot.querySelector("body");
      body.style.transform = "none";
      fitPieces([body.querySelector(".piece")], (more) => {
        const next = cardOf("", { fit: false });
        next.shadowRoot.querySelector(".slot").replaceWith(more);
        card.parentElement?.append(next);
      });
      body.style.transform = "";
    }
  },
  { rootMargin: "400px" },
);

// The pictures of a tile that is in view are asked for at once. The others wait until they are near.
const inView = new WeakSet();
const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) inView[isIntersecting ? "add" : "delete"](target);
});

export function setCardStyle(css, [width, height]) {
  css += `${ON_SCREEN} .slot { width: ${width}mm; height: ${height}mm }`;
  if (css !== pressCss) pressSheet.replaceSync(css);
  [pressCss, cardWidth] = [css, width * PIXELS_PER_MM];
  document.documentElement.style.setProperty("--card", `${width} / ${height}`);
}

/** `html` is from the press's templates, which have escaped every word of the adventure. */
function cardOf(html, { fit = true, loading = "lazy" } = {}) {
  const slot = h("div.slot");
  const body = h("body", {}, slot);
  slot.innerHTML = html.replaceAll("<img ", `<img loading="${loading}" `);
  for (const image of body.querySelectorAll("img")) image.draggable = false;
  for (const link of body.querySelectorAll("a")) link.removeAttribute("href"); // it leads within the printed file
  const card = h(slot.querySelector(".piece[class*=holder]") ? "div.card.back" : "div.card");
  card.attachShadow({ mode: "open" }).append(body);
  card.shadowRoot.adoptedStyleSheets = [pressSheet];
  scaler.observe(card);
  if (fit) fitter.observe(card);
  return card;
}

let dragged = null;

export class Tile {
  constructor(item) {
    this.item = item;
    this.cover = item.kind === "story" && h("img.cover", { alt: "The cover", width: 300, height: 330 });
    this.shown = h("div.previews");
    watcher.observe(this.shown);
    this.face = h("div.face", { onclick: (event) => this.clicked(event) }, this.cover, this.shown);
    this.tools = dieAndLock(() => this.item);
    this.pen = tool(() => (this.form ? this.close() : this.open("")));
    this.moves = [-1, 1].map((step) => tool(() => this.moveTo(this.number + step)));
    this.bin = once(tool(() => changeTo(this.item, { action: "remove", label: `remove ${this.item.name}` })));
    this.note = h("span.note");
    this.warnings = h("ul.warnings");
    const bar = h("div.tools", {}, this.tools.die, this.tools.lock, this.pen, this.bin, this.note, ...this.moves);
    this.element = h(
      `article.tile.is-${item.kind}`,
      { onkeydown: (event) => this.key(event) },
      h("div.front", {}, this.face, bar, this.warnings),
    );
    if (item.kind === "room") this.allowDragging();
  }

  key(event) {
    if (event.key !== "Escape" || !this.form) return;
    event.stopPropagation();
    this.close();
  }

  /** `count` is how many of its kind can be moved: the finale stays last. */
  show(item, number, count) {
    Object.assign(this, { item, number, count });
    const old = [...this.shown.children];
    const loading = inView.has(this.shown) ? "eager" : "lazy";
    const make = () => (item.plain ? elementsOf(item.plain) : item.cards.map((html) => cardOf(html, { loading })));
    if (fill(this.shown, [item.cards, item.plain], make)) {
      for (const card of old) [scaler, fitter].forEach((each) => each.unobserve(card));
    }
    this.element.dataset.id = item.id;
    this.element.setAttribute("aria-label", capital(item.name));
    this.element.classList.toggle("locked", item.lock === "own" || item.lock === "held");
    this.element.classList.toggle("finale", item.stays_last);
    const held = item.fields.filter((field) => field.lock === "own").length;
    const note = held ? `${held} locked` : "";
    fill(this.note, note, () => [note]);
    this.tools.show();
    this.bin.show("bin", `Remove ${item.name}`, { shown: item.removes, hint: "Remove" });
    const shown = item.kind === "room" && !item.stays_last;
    this.face.draggable = shown;
    this.moves[0].show("left", `Move ${item.name} earlier`, { shown, off: number === 1 });
    this.moves[1].show("right", `Move ${item.name} later`, { shown, off: number === count });
    if (item.fields.some((field) => drafts.has(field.uid))) this.form ??= this.newForm();
    this.showForm();
  }

  warn(warnings) {
    const accepting = (value) => () => change({ action: "accept", value, label: `accept a warning on ${this.item.name}` });
    const line = ({ message, accept }) => h("li", {}, `${message} `, accept && smallButton("Accept", accepting(accept)));
    fill(this.warnings, warnings, () => warnings.map(line));
  }

  newForm() {
    return new Form(this.element.appendChild(h("div.fields")));
  }

  showForm() {
    const open = !!this.form;
    this.element.classList.toggle("open", open);
    this.pen.show(open ? "tick" : "pen", `Edit ${this.item.name}`, { hint: open ? "Done" : "Edit" });
    this.pen.setAttribute("aria-expanded", open);
    this.form?.show(this.item.fields, this.item.name);
  }

  clicked(event) {
    if (!getSelection().isCollapsed) return;
    const line = event.composedPath().find((each) => each.matches?.("p, h1, h3"));
    this.open(line?.textContent ?? "");
  }

  open(words) {
    this.form ??= this.newForm();
    this.showForm();
    this.element.scrollIntoView({ block: "nearest" });
    this.form.focus(words)?.scrollIntoView({ block: "nearest" });
  }

  /** Waits for what was typed to be saved, and stays open if it could not be. */
  async close() {
    this.pen.focus();
    await Promise.all([...this.form.controls.values()].map((control) => control.save?.()));
    if (this.item.fields.some((field) => drafts.has(field.uid))) return;
    this.form?.element.remove();
    this.form = null;
    this.showForm();
    this.element.scrollIntoView({ block: "nearest" });
  }

  moveTo(number) {
    const label = `move ${this.item.name} to place ${number}`;
    changeTo(this.item, { action: "move", value: String(number), label });
  }

  allowDragging() {
    const { face } = this;
    const aim = (on) => this.element.classList.toggle("aimed", on);
    face.addEventListener("dragstart", (event) => {
      dragged = this;
      event.dataTransfer.setData("application/x-room", this.item.id);
    });
    face.addEventListener("dragend", () => (dragged = null));
    face.addEventListener("dragleave", () => aim(false));
    face.addEventListener("dragover", (event) => {
      if (!dragged || dragged === this) return;
      event.preventDefault();
      aim(true);
    });
    face.addEventListener("drop", (event) => {
      event.preventDefault();
      aim(false);
      dragged?.moveTo(Math.min(this.number, this.count));
    });
  }

  reveal() {
    this.element.scrollIntoView({ block: "center" });
    this.pen.focus({ preventScroll: true });
    this.face.animate({ outline: ["6px solid #a3d2df", "6px solid transparent"] }, 1600);
  }
}
