// The Print page: options, progress, previews and downloads.

import { $, arrange, ask, capital, fill, h } from "./dom.js";
import { Form } from "./fields.js";
import { address, settled, store } from "./store.js";

const POLL_MS = 400;
const options = new Form($("#printing"));
const preview = $("#preview");
const rows = new Map();
let printing = ""; // the stamp of what is being printed

const pages = (count) => `${count} page${count === 1 ? "" : "s"}`;

$("button", preview).addEventListener("click", () => preview.close());

function look(base, product) {
  $("h2", preview).textContent = product.name;
  $("p", preview).textContent = `${pages(product.pages)}. ${product.how}`;
  const page = (_, index) =>
    h("img", { loading: "lazy", src: `${base}/${index + 1}/large`, alt: `Page ${index + 1}` });
  $(".pages", preview).replaceChildren(...Array.from({ length: product.pages }, page));
  preview.showModal();
  $(".pages", preview).scrollTop = 0;
}

function row(run, product) {
  const { name, why } = product;
  const heading = h("h2", {}, name);
  if (!product.pages) {
    const blank = h("div.leaf.waiting", {}, h("img", { src: `/ornaments/${why ? "skull" : "drop"}.svg`, alt: "" }));
    return [blank, heading, why ? h("p.fault", {}, `Left out: ${why}`) : h("p.quiet", {}, "In the queue…")];
  }
  const base = `/prints/${run.id}/${product.id}`;
  const form = run.form.toUpperCase();
  const first = h("img", { src: run.form === "pdf" ? `${base}/1/small` : "/ornaments/die.svg", alt: "" });
  const leaf =
    run.form === "pdf"
      ? h("button.leaf", { "aria-label": `Preview ${name}`, onclick: () => look(base, product) }, first)
      : h("a.leaf.waiting", { "aria-label": `Open ${name}`, href: `${base}?open`, target: "_blank" }, first, "Open");
  const download = h("a.button.small", { href: base, download: "", "aria-label": `Download ${form}: ${name}` }, `Download ${form}`);
  return [leaf, heading, h("p", {}, h("b", {}, `${pages(product.pages)}. `), product.how), download];
}

function offerZip(href) {
  $("#zip").setAttribute("aria-disabled", !href);
  if (href) Object.assign($("#zip"), { href, download: "" });
  else $("#zip").removeAttribute("href");
}

function showRun(run) {
  const waiting = run.products.filter((product) => !product.pages && !product.why);
  const max = run.products.length;
  const any = run.products.some((product) => product.pages);
  Object.assign($("progress"), { max, value: max - waiting.length });
  const text = waiting.length ? `Printing ${max - waiting.length + 1} of ${max}: ${waiting[0].name}…` : any ? run.advice : "Nothing could be printed.";
  fill($("#progress"), text, () => [text]);
  offerZip(!run.running && !waiting.length && any && `/prints/${run.id}/kit.zip`);
  const instead = "Until then, the kit comes as HTML: open a page and print it from your browser.";
  fill($("#press-notices"), [run.notice, run.warnings], () => [
    run.notice && h("div.notice", {}, h("p", {}, `${run.notice}\n${instead}`)),
    h("ul.warnings", {}, ...run.warnings.map(({ message }) => h("li", {}, message))),
  ]);
  for (const product of run.products) {
    if (!rows.has(product.id)) rows.set(product.id, h("li"));
    fill(rows.get(product.id), [run.id, product], () => row(run, product));
  }
  arrange($("#products"), [...rows.values()]);
}

/** Prints the adventure as it now is, unless that is under way or done. */
export async function print() {
  options.show(store.view.printing);
  if (printing !== store.view.stamp) outdate();
  await settled();
  const { stamp } = store.view;
  if (printing === stamp) return;
  printing = stamp;
  try {
    let run = await ask(`${address}/print`, {});
    while (printing === stamp) {
      showRun(run);
      if (!run.running) break;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      run = await ask(`/api/prints/${run.id}`);
    }
  } catch (error) {
    printing = "";
    fill($("#progress"), error.message, () => [capital(error.message)]);
  }
}

/** Pages of an earlier state must not be there to download. */
function outdate() {
  offerZip("");
  $("#products").replaceChildren();
}

export function leave() {
  printing = "";
}
