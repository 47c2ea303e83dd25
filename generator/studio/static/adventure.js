// The adventure's page: shows each view, changing only what differs.

import { showHistory } from "./dialogs.js";
import { $, arrange, once, openingReport, smallButton } from "./dom.js";
import { showOverview } from "./overview.js";
import { leavePrintPage, print } from "./print.js";
import { showRecord, showStanding } from "./record.js";
import { change, notice, store, watch } from "./store.js";
import { Tile, setCardStyle } from "./tiles.js";
import { showUnsaved } from "./unsaved.js";

let tiles = new Map();
let misfits = null; // warnings that take laying out, and so come later

function showItems({ items, css, card }) {
  setCardStyle(css, card);
  const before = new Map([...tiles.values()].map((tile) => [tile.item.uid, tile]));
  tiles = new Map(items.map((item) => [item.id, before.get(item.uid) ?? new Tile(item)]));
  for (const deck of document.querySelectorAll("[data-group]")) {
    const own = items.filter((item) => deck.dataset.group.split(" ").includes(item.group));
    const movable = own.filter((item) => !item.stays_last).length;
    arrange(deck, own.map((item) => tiles.get(item.id).element));
    own.forEach((item, index) => tiles.get(item.id).show(item, index + 1, movable));
    deck.closest("section").hidden = !own.length && !deck.closest("[data-always]");
  }
}

/** A warning that is about nothing in particular goes to the story. */
function showWarnings() {
  const { warnings, stamp } = store.view;
  const later = misfits?.stamp === stamp ? misfits.warnings : [];
  const all = [...warnings, ...later.filter((a) => !warnings.some((b) => a.message === b.message))];
  for (const [id, tile] of tiles) tile.warn(all.filter(({ about }) => (tiles.has(about) ? about : "story") === id));
}

function showPage() {
  const { faults } = store.view;
  const [printing, recording] = [location.hash === "#print", location.hash === "#record"];
  $("#loading").hidden = true;
  $("#faults").hidden = !faults;
  $("#editor").hidden = $("#reroll-all").hidden = !!faults || printing || recording;
  $("#recording").hidden = !!faults || !recording;
  if (recording && !faults) showRecord();
  $("#press").hidden = !!faults || !printing;
  if (printing && !faults) print();
  else leavePrintPage();
}

function followHash() {
  const pageHeading = { "#print": $("#press-heading"), "#record": $("#record-heading") }[location.hash];
  const section = pageHeading ?? document.getElementById(location.hash.slice(1));
  if (!section?.contains(document.activeElement)) section?.focus({ preventScroll: true });
  if (pageHeading) scrollTo(0, 0);
  else section?.scrollIntoView();
}

function takeMisfits(found) {
  misfits = found;
  if (!store.view.faults) showWarnings();
}

store.show = () => {
  const { view } = store;
  const first = !$("#loading").hidden;
  showPage();
  showUnsaved();
  showStanding();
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
  showOverview((id) => tiles.get(id)?.reveal(), takeMisfits, tiles.get("story").cover);
  if (first) followHash();
};

let sinceReplaced = 0; // the rerolls to undo, to have the Keeper's words back

/** The offer outlasts further rerolls, since a die is often pressed several times. */
function offerReplaced(action, isChanged) {
  const { replaced } = store.view;
  const undo = () => Array.from({ length: sinceReplaced }, () => step("undo"));
  const button = once(smallButton("Undo, and have them back", undo));
  sinceReplaced = replaced ? 1 : sinceReplaced + isChanged;
  if (replaced || action !== "reroll") notice("replaced", replaced && `Your own words were rerolled: ${replaced}.`, { button });
}

/** After a change of this page's own: opens what was added, and says what a reroll kept or replaced. */
store.changed = ({ action, target, label }, isChanged) => {
  offerReplaced(action, isChanged);
  const { added, kept, notes } = store.view;
  notice("updated", action === "update" ? ["This game is now up to date.", ...notes].join(" ") : "");
  if (added && tiles.has(added)) tiles.get(added).open("");
  else if (added) for (const { form } of tiles.values()) form?.focusOn(form.within(added));
  const again = () => change({ action: "reroll", target, value: "typed too", label: `${label}, typed words too` });
  notice("kept", kept ? `Kept, for your own words, a lock or the campaign: ${kept}.` : "", { button: smallButton("Reroll those too", again) });
};

const step = (action) => change(() => store.view?.[action] && { action });
const toToolbar = () => $("#print-link").focus();

function onClick(selector, act) {
  for (const button of document.querySelectorAll(selector)) button.addEventListener("click", () => act(button.dataset));
}

for (const way of ["undo", "redo"]) onClick(`#${way}`, () => step(way));
onClick("[data-reroll]", ({ reroll, what }) => change({ action: "reroll", target: reroll, label: `reroll ${what}` }));
onClick("[data-add]", ({ add, what }) => change({ action: "add", target: add, label: `add ${what}` }));
onClick("[data-history]", showHistory);
onClick("[data-to-toolbar]", toToolbar);

addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (key === "escape" && !$("dialog[open]")) return toToolbar();
  const typing = event.target.closest?.(".unsaved, form, dialog"); // there, undo is the browser's own
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key) || typing) return;
  event.preventDefault();
  step(key === "y" || event.shiftKey ? "redo" : "undo");
});

addEventListener("hashchange", () => {
  if (!store.view) return;
  showPage();
  followHash();
});

// The toolbar grows with the text, and what sticks below it must know.
new ResizeObserver(() => document.documentElement.style.setProperty("--bar", `${$(".bar").offsetHeight}px`)).observe($(".bar"));

notice("report", openingReport.get()?.join("\n") ?? "");
openingReport.set(null);
watch();
