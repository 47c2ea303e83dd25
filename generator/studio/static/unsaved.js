// Notices of work that is not in the file: not saved yet, or overwritten by another program's save.

import { $, capital, fill, h, smallButton } from "./dom.js";
import { change, draft, drafts, fieldOf, shownOf, store } from "./store.js";

const list = $("#notices").appendChild(h("div"));

function unsaved([uid, { text, label }]) {
  const discard = () => {
    draft(uid, null);
    store.show();
  };
  const said = h("p", {}, `Not saved, and so not printed, for ${label}: `, h("q", {}, text));
  return h("div.notice.bad", {}, said, smallButton("Discard", discard));
}

function overwritten(changes) {
  const line = ({ label, text }) => h("span", {}, `\n${capital(label)}`, text && ": ", text && h("q", {}, text));
  const said = h("p", {}, "A save made elsewhere took out changes that you made here.", ...changes.map(line));
  const recover = () => change({ action: "recover", label: "put back what was overwritten" });
  const letGo = () => change({ action: "forget", label: "let them go. They are still in History" });
  return h("div.notice", {}, said, smallButton("Put mine back too", recover), smallButton("Let them go", letGo));
}

export function showUnsaved() {
  const isStuck = ([uid, { error, unsent, base }]) => error || unsent || !fieldOf(uid) || base !== shownOf(fieldOf(uid));
  const [stuck, lost] = [[...drafts].filter(isStuck), store.view.lost ?? []];
  fill(list, [stuck, lost], () => [...stuck.map(unsaved), lost.length && overwritten(lost)]);
}
