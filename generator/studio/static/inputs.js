// The input of each kind of field. Each has an `element`, `read()` and `show(text, field)`.

import { choosePicture, sample } from "./dialogs.js";
import { capital, fill, h, smallButton } from "./dom.js";

const options = (choices) => choices.map(([value, label]) => h("option", { value }, label));

function typedIn(element, changed) {
  element.addEventListener("input", () => changed(false));
  const show = (text) => {
    if (element.value !== text) element.value = text;
    if (element.tagName !== "TEXTAREA" || CSS.supports("field-sizing", "content")) return;
    element.style.height = "auto";
    element.style.height = `${element.scrollHeight + 4}px`;
  };
  return { element, read: () => element.value, show };
}

/** Any words, or one of the usual ones at a click. */
function suggested(changed) {
  const input = typedIn(h("textarea", { rows: 1 }), changed);
  const beside = h("div.chips");
  const choose = (value) => () => {
    input.element.value = value;
    changed(true);
  };
  const show = (text, { choices }) => {
    input.show(text);
    fill(beside, choices, () => choices.map(([value, label]) => smallButton(label, choose(value))));
  };
  return { ...input, beside, show };
}

/** The keys step through the choices, so what they pass over is not saved until Enter or leaving the field. */
function choice(changed) {
  let isKeyDown = false;
  const element = h("select", {
    onkeydown: ({ key, altKey }) => (isKeyDown = !altKey && ![" ", "Enter", "Tab"].includes(key)),
    onkeyup: () => (isKeyDown = false),
    onpointerdown: () => (isKeyDown = false),
    oninput: () => changed(!isKeyDown),
  });
  const show = (text, { choices }) => {
    fill(element, choices, () => options(choices));
    element.value = text;
  };
  return { element, read: () => element.value, show };
}

function flag(changed) {
  const element = h("input", { type: "checkbox", oninput: () => changed(true) });
  return { element, read: () => String(element.checked), show: (text) => (element.checked = text === "true") };
}

/** Any number of choices, in the order in which they are added. */
function several(changed) {
  let picked = [];
  const pick = (values) => {
    picked = values;
    changed(true);
  };
  const element = h("select", { oninput: () => pick([...picked, element.value]) });
  const beside = h("div.chips");
  const show = (text, { choices, name }) => {
    picked = text ? text.split("\n") : [];
    const chip = (value) => {
      const label = new Map(choices).get(value) ?? value;
      return smallButton(`${label} ×`, () => pick(picked.filter((each) => each !== value)), `Take ${label} out of ${name}`);
    };
    fill(beside, picked, () => picked.map(chip));
    fill(element, picked, () => options([["", "Add…"], ...choices.filter(([value]) => !picked.includes(value))]));
  };
  return { element, beside, read: () => picked.join("\n"), show };
}

function picture(changed) {
  let [name, known] = ["", null];
  const choose = (chosen) => {
    name = chosen;
    changed(true);
  };
  const element = h("button.chooser", { type: "button", onclick: () => choosePicture(known, choose) });
  const show = (text, field) => {
    [name, known] = [text, field];
    fill(element, text, () => [field.sample && sample(field.gallery, field.sample), capital(text) || field.unset]);
  };
  return { element, read: () => name, show };
}

/** Its value can only be emptied. A file is sent by `upload`. */
function file(changed, upload) {
  const onchange = () => element.files[0] && upload(element.files[0]).then(() => (element.value = ""));
  const element = h("input", { type: "file", accept: ".png,.jpg,.jpeg,.webp,.svg", onchange });
  const beside = h("div.chips");
  const show = (text, { name }) => {
    const called = text.split("/").pop().replace(/-[0-9a-f]{8}\./, ".");
    fill(beside, text, () => [text && smallButton(`${called} ×`, () => changed(true), `Remove ${name.toLowerCase()}`)]);
  };
  return { element, beside, read: () => "", show };
}

const BY_KIND = { suggested, choice, flag, several, picture, upload: file };

/** `changed(true)` means that the value is complete, and can be saved at once. */
export function inputFor(kind, changed, upload) {
  if (BY_KIND[kind]) return BY_KIND[kind](changed, upload);
  const numeric = h("input", { inputmode: "numeric", autocomplete: "off" });
  return typedIn(kind === "number" ? numeric : h("textarea", { rows: 1 }), changed);
}
