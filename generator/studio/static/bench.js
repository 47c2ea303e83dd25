// The adventure's page: puts each view on the bench, changing only what differs.

import { $, arrange, fill, h } from "./dom.js";
import { leave, print } from "./print.js";
import { change, draft, drafts, store, watch } from "./store.js";
import { survey } from "./survey.js";
import { Tile, setStock } from "./tiles.js";

const strays = $("#notices").appendChild(h("div"));
let tiles = new Map();
let surveyed = null;

function showItems({ items, css, card }) {
  setStock(css, card);
  const before = tiles;
  tiles = new Map(items.map((item) => [item.id, before.get(item.id) ?? new Tile(item)]));
  for (const [id, tile] of before) if (!tiles.has(id)) tile.form?.show([]);
  for (const deck of document.querySelectorAll("[data-group]")) {
    const own = items.filter((item) => deck.dataset.group.split(" ").includes(item.group));
    arrange(deck, own.map((item) => tiles.get(item.id).element));
    own.forEach((item, index) => tiles.get(item.id).show(item, index + 1, own.length));
    deck.closest("section").hidden = !own.length;
  }
}

/** A warning that is about nothing in particular goes to the story. */
function showWarnings() {
  const { warnings, stamp } = store.view;
  const later = surveyed?.stamp === stamp ? surveyed.warnings : [];
  const all = [...warnings, ...later.filter((a) => !warnings.some((b) => a.message === b.message))];
  for (const [id, tile] of tiles) {
    const own = all.filter(({ about }) => (tiles.has(about) ? about : "story") === id);
    tile.warn(own.map(({ message }) => message));
  }
}

/** Typed text whose field has gone, or cannot be shown, is still there to copy. */
function showStrays({ items = [], printing = [] }) {
  const targets = new Set([...printing, ...items.flatMap((item) => item.fields)].map((field) => field.target));
  const lost = [...drafts].filter(([target]) => !targets.has(target));
  const stray = ([target, { text, label }]) => {
    const onclick = () => {
      draft(target, null);
      showStrays(store.view);
    };
    const said = h("p", {}, `Not saved, for ${label}: `, h("q", {}, text));
    return h("div.notice.bad", {}, said, h("button.button.small", { onclick }, "Discard"));
  };
  fill(strays, lost, () => lost.map(stray));
}

function showPage() {
  const { faults } = store.view;
  const printing = location.hash === "#print";
  $("#loading").hidden = true;
  $("#faults").hidden = !faults;
  $("#bench").hidden = !!faults || printing;
  $("#press").hidden = !!faults || !printing;
  if (printing && !faults) print();
  else leave();
}

function followHash() {
  if (location.hash === "#print") $("#press-heading").focus();
  else document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

function takeSurvey(found) {
  surveyed = found;
  tiles.get("story").cover.src = found.cover;
  if (!store.view.faults) showWarnings();
}

store.show = (view) => {
  const first = !$("#loading").hidden;
  showPage();
  showStrays(view);
  for (const way of ["undo", "redo"]) {
    $(`#${way}`).setAttribute("aria-disabled", !view[way]);
    $(`#${way}`).title = view[way] ? `${$(`#${way}`).textContent}: ${view[way]}` : `Nothing to ${way}`;
  }
  if (view.faults) {
    $("#faulty-file").textContent = view.path;
    $("#faults pre").textContent = view.faults.join("\n\n");
    return;
  }
  document.title = `${view.title} · Delvepress`;
  showItems(view);
  showWarnings();
  survey((id) => tiles.get(id)?.reveal(), takeSurvey);
  if (first) followHash();
};

const step = (action) => change(() => store.view?.[action] && { action });

for (const way of ["undo", "redo"]) $(`#${way}`).addEventListener("click", () => step(way));
for (const button of document.querySelectorAll("[data-reroll]")) {
  const { reroll: target, what } = button.dataset;
  button.addEventListener("click", () => change({ action: "reroll", target, label: `reroll ${what}` }));
}

addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  const typing = event.target.closest?.(".unsaved"); // there, undo is the browser's own
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key) || typing) return;
  event.preventDefault();
  step(key === "y" || event.shiftKey ? "redo" : "undo");
});

addEventListener("hashchange", () => {
  if (!store.view) return;
  showPage();
  followHash();
});

watch();
