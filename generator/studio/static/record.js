// The page that records a game and rolls the next. Its fields are the cards' own, gathered.

import { $, arrange, ask, capital, fill, h } from "./dom.js";
import { Form } from "./fields.js";
import { address, change, fieldAt, say, settled, store } from "./store.js";

const parts = new Map(); // headings and rows, which stay the same elements and so keep the focus

function part(key, make) {
  if (!parts.has(key)) parts.set(key, make());
  return parts.get(key);
}

function rowOf({ name, targets }) {
  const { element, form } = part(targets[0], () => {
    const fields = h("div.fields");
    return { element: h("div.marks", { role: "group" }, h("h3"), fields), form: new Form(fields) };
  });
  element.ariaLabel = element.firstChild.textContent = name;
  const bare = { fold: "", within: "", rolls: false, lock: "" };
  form.show(targets.map(fieldAt).map((field) => ({ ...field, ...bare, name: field.label })), name);
  return element;
}

export function showRecord() {
  const { rows, summary, is_last: isLast } = store.view.recording;
  const headingOf = ({ under }) => part(under, () => h("h2", {}, under));
  const shown = rows.flatMap((row) => [headingOf(row), rowOf(row)]);
  arrange($("#marks"), [...new Set(shown)]);
  fill($("#sums"), summary, () => summary.map((line) => h("p", {}, line)));
  $("#next-game").hidden = isLast;
}

$("#replacement").addEventListener("submit", async (event) => {
  event.preventDefault();
  const { name, d66 } = Object.fromEntries(new FormData(event.target));
  const error = await change({ action: "replace", target: name, value: d66, label: "add a replacement" });
  if (!error) event.target.reset();
});

$("#next-game").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (event.target.inert) return;
  const form = Object.fromEntries(new FormData(event.target));
  event.target.inert = true;
  await settled();
  try {
    location.assign((await ask(`${address}/next`, form)).address);
  } catch (error) {
    say(capital(error.message), true);
  }
  event.target.inert = false;
});
