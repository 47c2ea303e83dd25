// The shelf: the roll form, which remembers its choices, and each adventure's buttons.

import { $, ask, base64, capital, openAdventure, remembered } from "./dom.js";

const form = $("#roll");
const refusal = $("#refusal");
const last = remembered("localStorage", "roll-form");
const unsent = remembered("sessionStorage", "roll-form"); // all of it, while the shelf is changed and reloaded
const FOR_ONE_ROLL = ["seed", "title", "hand", "premise", "job"];

/** Each field's text. Ticked boxes give a line each. */
function chosen() {
  const data = new FormData(form);
  return Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name).join("\n")]));
}

function restore(choices, but = []) {
  for (const input of form.elements) {
    const value = choices[input.name];
    if (value === undefined || but.includes(input.name)) continue;
    if (input.type === "checkbox") input.checked = value.split("\n").includes(input.value);
    else if (input.type === "radio") input.checked ||= value === input.value;
    else if (!input.options || [...input.options].some((option) => option.value === value)) input.value = value;
  }
}

/** What is set under "More choices", so that a remembered choice is never a hidden one. */
function unusual() {
  return [...$("#more").querySelectorAll("[name]")].flatMap((input) => {
    if (input.options) return input.selectedOptions[0].defaultSelected || !input.value ? [] : input.selectedOptions[0].text;
    if (!["radio", "checkbox"].includes(input.type)) return input.value.trim() || [];
    const label = input.labels[0].textContent.trim();
    return input.checked && !input.defaultChecked ? (input.name === "avoid" ? `no ${label.toLowerCase()}` : label) : [];
  });
}

function describe() {
  const { theme, job } = chosen();
  for (const option of form.querySelectorAll("[data-theme]")) {
    option.disabled = !!(theme && theme !== option.dataset.theme) || !!(job && job !== option.dataset.job);
    if (option.disabled && option.selected) form.elements.premise.value = "";
  }
  for (const line of document.querySelectorAll("[data-about-of]")) {
    line.textContent = $(`[name=${line.dataset.aboutOf}]:checked`).dataset.about;
  }
  $("#chosen").textContent = unusual().join(" · ");
}

async function trying(task) {
  refusal.hidden = true;
  try {
    await task();
  } catch (error) {
    Object.assign(refusal, { textContent: capital(error.message), hidden: false });
    refusal.scrollIntoView({ block: "nearest" });
    form.classList.remove("rolling");
  }
}

/** The chosen files, by their names, as they are sent. */
async function filesOf(input) {
  const files = [...input.files].map((file) => [file.webkitRelativePath || file.name, file]);
  const wanted = files.filter(([name]) => !/(^|\/)\./.test(name));
  const sent = await Promise.all(wanted.map(async ([name, file]) => [name, await base64(file)]));
  input.value = "";
  return Object.fromEntries(sent);
}

async function addPack(input) {
  const { pack } = await ask("/api/packs", await filesOf(input));
  const choices = chosen();
  reload({ ...choices, pack: `${choices.pack ?? ""}\n${pack}` });
}

function reload(choices = chosen()) {
  unsent.set({ choices, isOpen: $("#more").open });
  location.reload();
}

form.addEventListener("change", ({ target }) => {
  if (target.matches("[data-pack]")) trying(() => addPack(target));
  if (target.matches("[data-import]")) trying(async () => openAdventure(await ask("/api/imports", await filesOf(target))));
  describe();
});
$("#blank").addEventListener("click", () => trying(async () => openAdventure(await ask("/api/blank", {}))));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (form.classList.contains("rolling")) return;
  form.classList.add("rolling");
  last.set(chosen());
  trying(async () => openAdventure(await ask("/api/adventures", chosen())));
});
for (const button of document.querySelectorAll("[data-post]")) {
  button.addEventListener("click", () => trying(() => ask(button.dataset.post, {}).then(() => reload())));
}
// Coming back to a kept page, the shelf would lack what was just rolled.
addEventListener("pageshow", (event) => (event.persisted ? location.reload() : describe()));
if (unsent.get()) restore(unsent.get().choices);
else restore(last.get() ?? {}, FOR_ONE_ROLL);
$("#more").open ||= !!unsent.get()?.isOpen;
unsent.set(null);
describe();
