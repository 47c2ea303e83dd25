// The page that records a game and rolls the next, and the notices about its campaign.
// The record's fields are the cards' own, gathered.

import { $, arrange, ask, capital, elementsOf, fill, h, once, openAdventure, smallButton } from "./dom.js";
import { Form } from "./fields.js";
import { address, change, drafts, fieldAt, say, settled, store } from "./store.js";

const parts = new Map(); // headings and rows, which stay the same elements and so keep the focus
const nextGame = $("#next-game");
let hasChosenPlace = false;

function part(key, make) {
  if (!parts.has(key)) parts.set(key, make());
  return parts.get(key);
}

function rowOf({ name, targets, removes }) {
  const { element, form, buttons } = part(fieldAt(targets[0]).uid, () => {
    const [fields, buttons] = [h("div.fields"), h("span")];
    const element = h("div.marks", { role: "group" }, h("div", {}, h("h3"), buttons), fields);
    return { element, buttons, form: new Form(fields) };
  });
  element.ariaLabel = element.querySelector("h3").textContent = name;
  const remove = () => change({ action: "remove", target: removes, label: `remove ${name}` });
  fill(buttons, [name, removes], () => [removes && once(smallButton("Remove", remove, `Remove ${name}`))]);
  const bare = { fold: "", within: "", rolls: false, lock: "" };
  form.show(targets.map(fieldAt).map((field) => ({ ...field, ...bare, name: field.label })), name);
  return element;
}

export function showStanding() {
  const html = store.view.campaign?.earlier ?? "";
  fill($("#standing"), html, () => elementsOf(html));
}

$("#standing").addEventListener("click", ({ target }) => {
  if (target.matches("[data-update]")) change({ action: "update", label: "bring up to date" });
});

const isFollowed = () => $("#following").hasChildNodes();

export function showRecord() {
  const { heading, rows, summary, stay, has_party: hasParty, is_last: isLast } = store.view.recording;
  const { following } = store.view.campaign;
  const headingOf = ({ under }) => part(under, () => h("h2", {}, under));
  const shown = rows.flatMap((row) => [headingOf(row), rowOf(row)]);
  $("#record-heading").textContent = heading;
  arrange($("#marks"), [...new Set(shown)]);
  fill($("#sums"), summary, () => summary.map((line) => h("p", {}, line)));
  fill($("#following"), following, () => elementsOf(following));
  $("#replacements").hidden = !hasParty;
  nextGame.hidden = isLast;
  if (!hasChosenPlace) nextGame.elements.stay.checked = stay;
  const button = nextGame.querySelector("button");
  button.textContent = isFollowed() ? "Fork: roll a second next game" : "Roll the next game";
  button.classList.toggle("loud", !isFollowed());
}

$("#replacement").addEventListener("submit", async (event) => {
  event.preventDefault();
  const { name, d66 } = Object.fromEntries(new FormData(event.target));
  if (event.target.dataset.busy) return;
  event.target.dataset.busy = "yes";
  const error = await change({ action: "replace", target: name, value: d66, label: "add a replacement" });
  if (!error) event.target.reset();
  delete event.target.dataset.busy;
});

nextGame.addEventListener("change", () => (hasChosenPlace = true));
nextGame.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (nextGame.inert) return;
  const form = { stay: `${nextGame.elements.stay.checked}`, fork: `${isFollowed()}` };
  nextGame.inert = true;
  await settled();
  try {
    const [unsaved] = drafts.values();
    if (unsaved) throw new Error(`${unsaved.label} is not saved. Correct it, and then roll the next game.`);
    openAdventure(await ask(`${address}/next`, form));
  } catch (error) {
    say(capital(error.message), true);
  }
  nextGame.inert = false;
});
