// Dialogs, which Back closes; the choice of a picture; and the history.

import { $, ask, capital, h, smallButton } from "./dom.js";
import { address, change, say } from "./store.js";

export function openDialog(dialog, ...children) {
  $(".inside", dialog).replaceChildren(...children.filter(Boolean));
  if (!dialog.open) history.pushState({ dialog: true }, "");
  dialog.showModal();
  $(".inside", dialog).scrollTop = 0;
}

for (const dialog of document.querySelectorAll("dialog")) {
  $("[data-close]", dialog).addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => history.state?.dialog && history.back());
}
addEventListener("popstate", () => $("dialog[open]")?.close());

export const sample = (gallery, name) =>
  h("img", { src: `/samples/${gallery}/${name}.svg`, loading: "lazy", alt: "" });

/** Shows every picture that the field can have. `choose` hears the name of the one that is picked. */
export async function choosePicture({ gallery, unset, value }, choose) {
  const dialog = $("#gallery");
  const choice = ([name, label]) => {
    const onclick = () => {
      dialog.close();
      choose(name);
    };
    return h("button", { onclick, "aria-pressed": String(name === value) }, name && sample(gallery, name), label);
  };
  try {
    const { choices } = await ask(`/api/samples/${gallery}`);
    openDialog(dialog, ...[["", unset], ...choices].map(choice));
  } catch (error) {
    say(error.message, true);
  }
}

function pastChange({ label, time, text, state, before, after }) {
  const when = new Date(time * 1000).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const goTo = (side, value) => {
    const restore = () => {
      $("#history").close();
      change({ action: "restore", value, label: `go back to ${side} “${label}”` });
    };
    return value && smallButton(`Go to ${side}`, restore, `Go to ${side}: ${label}`);
  };
  const said = h("p", {}, h("b", {}, capital(label)), h("span.quiet", {}, ` ${when}${state === "undone" ? ", undone" : ""}`));
  return h("li", {}, h("div", {}, said, text && h("blockquote", {}, text)), goTo("before", before), goTo("after", after));
}

export async function showHistory() {
  try {
    const { changes } = await ask(`${address}/history`);
    const none = !changes.length && h("li", {}, "Nothing has been changed here yet.");
    openDialog($("#history"), none, ...changes.map(pastChange));
  } catch (error) {
    say(error.message, true);
  }
}
