// Notices of typed text that is not in the file: not saved yet, or lost by another program's save.

import { $, fill, h, smallButton } from "./dom.js";
import { change, draft, drafts, fieldAt, shownOf, store } from "./store.js";

const list = $("#notices").appendChild(h("div"));

function unsaved([target, { text, label }]) {
  const discard = () => {
    draft(target, null);
    store.show();
  };
  const said = h("p", {}, `Not saved, and so not printed, for ${label}: `, h("q", {}, text));
  return h("div.notice.bad", {}, said, smallButton("Discard", discard));
}

function lost({ target, value, shown, name }) {
  const putBack = () => change({ action: "set", target, value, label: `put back ${name}` });
  const letGo = () => change({ action: "forget", target, label: "let it go. It is still in History" });
  const said = `A save made elsewhere took out what you typed${name && ` for ${name}`}: `;
  return h("div.notice", {}, h("p", {}, said, h("q", {}, shown)), name && smallButton("Put it back", putBack), smallButton("Let it go", letGo));
}

export function showUnsaved() {
  const isStuck = ([target, { error, base }]) => error || !fieldAt(target) || base !== shownOf(fieldAt(target));
  const [stuck, gone] = [[...drafts].filter(isStuck), store.view.lost ?? []];
  fill(list, [stuck, gone], () => [...stuck.map(unsaved), ...gone.map(lost)]);
}
