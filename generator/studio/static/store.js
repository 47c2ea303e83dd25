// The adventure as last seen, the changes sent to it one after another, and text not yet saved.

import { $, ask, capital, h, remembered, smallButton } from "./dom.js";

const WATCH_MS = 1000;
const LONGEST_PRESS_MS = 1500;
const name = $("main").dataset.name;

// Undo takes back only this tab's changes. Its name begins with the time at which it was opened.
const keptTab = remembered("sessionStorage", "tab");
const tab = keptTab.get() ?? `${Date.now()}-${Math.random().toString(36).slice(2)}`;
keptTab.set(tab);

export const address = `/api/adventures/${encodeURIComponent(name)}`;
export const store = { view: null, show: () => {}, changed: () => {} };

let queue = Promise.resolve();
const inTurn = (task) => (queue = queue.then(task, task));

let fading;
export function say(text, bad = false) {
  const status = $("#status");
  status.textContent = text;
  status.className = bad ? "shown bad" : "shown";
  clearTimeout(fading);
  fading = setTimeout(() => status.classList.remove("shown"), bad ? 12000 : 2000 + 40 * text.length);
}

const notices = new Map();

/** A message that stays until it is dismissed, or is given again with no text. */
export function notice(key, text, { bad = false, button = null } = {}) {
  if (notices.get(key)?.firstChild.textContent === text) return;
  notices.get(key)?.remove();
  notices.delete(key);
  if (!text) return;
  const close = !bad && smallButton("Dismiss", () => notice(key, ""));
  notices.set(key, h(bad ? "div.notice.bad" : "div.notice", {}, h("p", {}, text), button, close));
  $("#notices").append(notices.get(key));
}

/** A field's text for editing, with its mentions in brackets. */
export const shownOf = (field) => field.shown ?? field.value;

function everyField() {
  const { items = [], printing = [] } = store.view;
  return [...printing, ...items.flatMap((item) => item.fields)];
}

// A target names a position, which holds only for one version of the file. A uid follows the thing itself.
export const fieldAt = (target) => everyField().find((field) => field.target === target);
export const fieldOf = (uid) => everyField().find((field) => field.uid === uid);

/** Changes an item or a field wherever it is when its turn comes, unless it has gone by then. */
export function changeTo({ uid }, request) {
  return change(() => {
    const now = store.view.items?.find((item) => item.uid === uid) ?? fieldOf(uid);
    return now && { target: request.action === "remove" ? (now.id ?? now.target) : now.target, ...request };
  });
}

// Pressing a button saves the field that it leaves. If the page changed before the release, the click would be lost.
let released = null;
addEventListener("pointerdown", ({ target }) => {
  if (!target.closest?.("a, button")) return;
  released = new Promise((resolve) => {
    addEventListener("click", () => setTimeout(resolve), { once: true, capture: true });
    setTimeout(resolve, LONGEST_PRESS_MS);
  });
});

async function catchUp() {
  const known = store.view;
  store.view = await ask(`${address}?tab=${tab}`);
  if (store.view.faults) for (const [uid, typed] of drafts) draft(uid, { ...typed, unsent: true });
  store.show();
  const changed = known && known.version !== store.view.version && !store.view.faults;
  notice("elsewhere", changed ? "This adventure was changed elsewhere. You are now seeing that version." : "");
}

function told(notes, label) {
  const isStep = ["undo", "redo"].includes(label); // whose note says all
  return [...(isStep ? [] : [`Saved: ${label}.`]), ...(notes.length > 4 ? [] : notes)].join(" ");
}

/**
 * Sends a change, and gives the error if it was refused.
 * `request` may be a function, which is asked when its turn comes and may give nothing.
 */
export function change(request) {
  return inTurn(async () => {
    const sent = typeof request === "function" ? request() : request;
    if (!sent) return null;
    const { saved, path = "", ...body } = sent;
    const { version } = store.view;
    try {
      store.view = await ask(address + path, { ...body, version, tab });
    } catch (error) {
      if (error.status === 409) await catchUp().catch(() => {});
      if (!saved) say(capital(error.message), true); // a field shows its own error
      return error;
    }
    saved?.();
    await released;
    store.show();
    store.changed(body, store.view.version !== version);
    notice("elsewhere", "");
    const isSame = store.view.version === version && store.view.kept;
    say(isSame ? "Nothing else could be rerolled." : told(body.action === "update" ? [] : store.view.notes, body.label ?? body.action));
    return null;
  });
}

/** Settles when every change asked for so far has been answered. */
export const settled = () => inTurn(() => {});

// Typed text that is not in the file yet, by its field's uid: {text, base, label, error, unsent}, where `base`
// is the value that it was typed over. It outlives a reload, a refusal and a change made elsewhere.
const keptDrafts = remembered("sessionStorage", `drafts:${name}`);
export const drafts = new Map(keptDrafts.get() ?? []);

export function draft(uid, typed) {
  if (typed) drafts.set(uid, typed);
  else drafts.delete(uid);
  keptDrafts.set([...drafts]);
}

function draftRequest(uid) {
  const [typed, field] = [drafts.get(uid), fieldOf(uid)];
  if (!typed || !field) return null;
  if (typed.text === shownOf(field)) {
    draft(uid, null);
    return store.show();
  }
  if (typed.base !== shownOf(field)) return null;
  const saved = () => {
    const [since, now] = [drafts.get(uid), fieldOf(uid)]; // typing may have gone on meanwhile
    draft(uid, since && since !== typed && now ? { ...since, base: shownOf(now) } : null);
  };
  return { action: "write", target: field.target, value: typed.text, label: `edit ${typed.label}`, saved };
}

export async function saveDraft(uid, again = true) {
  if (!drafts.has(uid)) return;
  const error = await change(() => draftRequest(uid));
  // The file had moved on. If this field is as it was, nothing is overwritten by trying again.
  if (error?.status === 409 && again) return saveDraft(uid, false);
  if (!error || !drafts.has(uid)) return;
  draft(uid, { ...drafts.get(uid), error: error.message, unsent: !error.status });
  store.show();
}

/** Text that could not be sent, to a stopped studio or a broken file, is sent as soon as it can be. */
async function look() {
  const first = !store.view;
  try {
    if (first || (await ask(`${address}/stamp`)).stamp !== store.view.stamp) await catchUp();
    notice("lost", "");
    for (const [uid, { unsent }] of drafts) if (first || unsent) saveDraft(uid);
  } catch (error) {
    notice("lost", capital(error.message), { bad: true });
  }
}

export async function watch() {
  if (!document.hidden || !store.view) await inTurn(look);
  setTimeout(watch, WATCH_MS);
}

addEventListener("beforeunload", (event) => drafts.size && event.preventDefault());
