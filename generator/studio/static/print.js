// The Print page: options, progress, previews and downloads.
// The studio keeps only a few printings, and none across a restart, so each use asks for it again.

import { openDialog } from "./dialogs.js";
import { $, arrange, ask, capital, fill, h, smallButton } from "./dom.js";
import { Form } from "./fields.js";
import { address, fieldAt, say, settled, store } from "./store.js";

const POLL_MS = 100;
const RETRY_MS = 1000;
const options = new Form($("#printing"));
const calibration = $("#calibration");
const rows = new Map();
let following = null; // the printing that the page shows: {stamp}

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const pages = (count) => `${count} page${count === 1 ? "" : "s"}`;
const everything = (run) => [...run.products, ...run.others];
const isWaiting = (product) => product.asked && !product.done && !product.why;

/** Prints the kit, or only one download, and shows its progress. Gives the run, unless the page has moved on. */
async function follow(only = "") {
  const own = following;
  let run = await ask(`${address}/print`, { only });
  while (following === own) {
    showRun(run);
    const awaited = only ? everything(run).filter(({ id }) => id === only) : everything(run);
    if (!run.running || !awaited.some(isWaiting)) return run;
    await pause(POLL_MS);
    run = await ask(`/api/prints/${run.id}`).catch((error) => {
      if (error.status !== 404) throw error;
      return ask(`${address}/print`, { only });
    });
  }
  return null;
}

/** A click's handler, which makes sure that the download is there and then uses its address. */
const whenMade = (id, use) => async (event) => {
  event.preventDefault();
  try {
    await settled(); // leaving a field for this button has saved it, and begun another printing
    const run = await follow(id);
    const product = run && everything(run).find((each) => each.id === id);
    if (run && (!id || product.done)) use(`/prints/${run.id}/${id || "kit.zip"}`, product);
  } catch (error) {
    say(capital(error.message), true);
  }
};

const save = (href) => h("a", { href, download: "" }).click();

function preview(base, product) {
  const page = (_, index) => h("img", { loading: "lazy", src: `${base}/${index + 1}/large`, alt: `Page ${index + 1}` });
  $("#preview h2").textContent = product.name;
  const how = h("p", {}, `${pages(product.pages)}. ${product.how}`);
  openDialog($("#preview"), how, ...Array.from({ length: product.pages }, page));
}

function thumbnail(run, { id, name, done, pages: count, why }) {
  const base = `/prints/${run.id}/${id}`;
  const image = (src) => h("img", { src, alt: "" });
  if (!done) return h("div.leaf.waiting", {}, image(`/ornaments/${why ? "skull" : "drop"}.svg`));
  if (run.form === "pdf" && count) {
    return h("button.leaf", { "aria-label": `Preview ${name}`, onclick: whenMade(id, preview) }, image(`${base}/1/small`));
  }
  const link = { "aria-label": `Open ${name}`, href: `${base}?open`, target: "_blank" };
  return h("a.leaf.waiting", link, image("/ornaments/die.svg"), "Open");
}

function row(run, product) {
  const { id, name, group, done, why, how } = product;
  const top = [(group === "kit" || product.pages > 0) && thumbnail(run, product), h("h3", {}, name)];
  if (why) return [...top, h("p.fault", {}, `Left out. ${why}`)];
  const what = group === "export" || id === "book" ? "Download" : `Download ${run.form.toUpperCase()}`;
  const said = h("p", {}, product.pages > 0 && h("b", {}, `${pages(product.pages)}. `), how);
  if (isWaiting(product)) return [...top, said, h("p.quiet", {}, "In the queue…")];
  if (!done) return [...top, said, smallButton(what, whenMade(id, save), `${what}: ${name}`)];
  const link = { href: `/prints/${run.id}/${id}`, download: "", onclick: whenMade(id, save) };
  return [...top, said, h("a.button.small", { ...link, "aria-label": `${what}: ${name}` }, what)];
}

function offerZip(href) {
  $("#zip").setAttribute("aria-disabled", !href);
  if (href) Object.assign($("#zip"), { href, download: "" });
  else $("#zip").removeAttribute("href");
}

/** Away from its card, "this rumour" needs to say whose it is. */
function placed({ about, message }) {
  const item = store.view.items.find(({ id }) => id === about);
  return item && /^(This|There is)/.test(message) ? `${capital(item.name)}. ${message}` : message;
}

const report = (text) => fill($("#progress"), text, () => [text]);

function showRun(run) {
  const asked = everything(run).filter((product) => product.asked);
  const waiting = asked.filter(isWaiting);
  const any = asked.some((product) => product.done);
  const value = asked.length - waiting.length;
  Object.assign($("progress"), { max: asked.length, value });
  if (waiting.length) report(`Printing ${value + 1} of ${asked.length}: ${waiting[0].name}…`);
  else report(any ? $("#progress").dataset.advice : "Nothing could be printed.");
  const hasTonight = run.products.some(({ id, why }) => id === "tonight" && !why) && run.form === "pdf";
  $("#tonight").hidden = !hasTonight;
  $("#zip").classList.toggle("loud", !hasTonight);
  offerZip(any && !run.products.some(isWaiting) && `/prints/${run.id}/kit.zip`);
  const instead = "Until then, the kit comes as HTML: open a page and print it from your browser.";
  fill($("#press-notices"), [run.notice, run.warnings, run.notes], () => [
    run.notice && h("div.notice", {}, h("p", {}, `${run.notice}\n${instead}`)),
    run.notes.length && h("div.notice", {}, h("p", {}, run.notes.join("\n"))),
    h("ul.warnings", {}, ...run.warnings.map((warning) => h("li", {}, placed(warning)))),
  ]);
  for (const product of everything(run)) {
    if (!rows.has(product.id)) rows.set(product.id, h("li"));
    fill(rows.get(product.id), [run.id, product], () => row(run, product));
  }
  for (const list of document.querySelectorAll("[data-products]")) {
    const own = everything(run).filter(({ group }) => group === list.dataset.products);
    arrange(list, own.map(({ id }) => rows.get(id)));
  }
}

/** Pages of an earlier state must not be there to download. */
function clear() {
  offerZip("");
  rows.clear();
  for (const list of document.querySelectorAll("[data-products]")) list.replaceChildren();
}

/** Prints the adventure as it now is, unless that is under way or done. It waits out a restart. */
export async function print() {
  options.show(store.view.printing);
  if (following?.stamp === store.view.stamp) return;
  const own = (following = { stamp: store.view.stamp });
  clear();
  await settled();
  while (following === own) {
    try {
      await follow();
      return showCalibration(await ask("/api/calibration"));
    } catch (error) {
      report(capital(error.message));
      if (error.status) return;
      await pause(RETRY_MS);
    }
  }
}

export function leavePrintPage() {
  following = null;
}

function printAgain() {
  leavePrintPage();
  print();
}

function showCalibration(settings) {
  for (const input of calibration.querySelectorAll("input")) input.value ||= settings[input.name];
}

calibration.addEventListener("submit", async (event) => {
  event.preventDefault();
  const flip = fieldAt("print.backs").value === "short-edge" ? "short-edge" : "long-edge";
  const readings = [...new FormData(calibration)].map(([name, text]) => [name, text.replace("−", "-").replace(",", ".")]);
  try {
    await ask("/api/calibration", { ...Object.fromEntries(readings), flip });
    say("Saved. Card backs now move by that much.");
    printAgain();
  } catch (error) {
    say(capital(error.message), true);
  }
});
$("#tonight").addEventListener("click", whenMade("tonight", save));
$("#zip").addEventListener("click", (event) => $("#zip").href && whenMade("", save)(event));
$("#print-link").addEventListener("click", () => location.hash === "#print" && printAgain());
