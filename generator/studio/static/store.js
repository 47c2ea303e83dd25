// The adventure as last seen, and the changes sent to it, one after another.

import { $, ask, capital, h } from "./dom.js";

const WATCH_MS = 1000;
const name = $("main").dataset.name;

export const address = `/api/adventures/${encodeURIComponent(name)}`;
export const store = { view: null, show: () => {} };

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
export function notice(key, text, bad = false) {
  if (notices.get(key)?.firstChild.textContent === text) return;
  notices.get(key)?.remove();
  notices.delete(key);
  if (!text) return;
  const close = h("button.button.small", { onclick: () => notice(key, "") }, "Dismiss");
  notices.set(key, h(bad ? "div.notice.bad" : "div.notice", {}, h("p", {}, text), !bad && close));
  $("#notices").append(notices.get(key));
}

function take(view) {
  store.view = view;
  store.show(view);
}

async function catchUp() {
  const known = store.view;
  take(await ask(address));
  const changed = known && known.version !== store.view.version && !store.view.faults;
  notice("elsewhere", changed ? "This adventure was changed elsewhere. You are now seeing that version." : "");
}

function told(notes, label) {
  if (!notes.length || notes.length > 4) return `Saved: ${label}.`;
  return notes.map((note) => note.replace(/^[\w.-]+: (.*) -> /, "$1 → ").replace(/([^.])$/, "$1.")).join(" ");
}

/**
 * Sends a change, and gives the error if it was refused.
 * `request` may be a function, which is asked when its turn comes and may give nothing.
 */
export function change(request) {
  return inTurn(async () => {
    const sent = typeof request === "function" ? request() : request;
    if (!sent) return null;
    const { saved, ...body } = sent;
    try {
      const view = await ask(address, { ...body, version: store.view.version });
      saved?.();
      take(view);
      notice("elsewhere", "");
      say(told(view.notes, body.label));
      return null;
    } catch (error) {
      if (error.status === 409) await catchUp().catch(() => {});
      if (!saved) say(capital(error.message), true); // a field shows its own error
      return error;
    }
  });
}

/** Settles when every change asked for so far has been answered. */
export const settled = () => inTurn(() => {});

async function look() {
  try {
    if (!store.view || (await ask(`${address}/stamp`)).stamp !== store.view.stamp) await catchUp();
    notice("lost", "");
  } catch (error) {
    notice("lost", capital(error.message), true);
  }
}

export async function watch() {
  if (!document.hidden || !store.view) await inTurn(look);
  setTimeout(watch, WATCH_MS);
}

// Typed text that is not in the file yet, by target: {text, base, label}, where `base` is the
// value that it was typed over. It outlives a reload, a refusal and a change made elsewhere.
const KEY = `drafts:${name}`;

function kept() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY)) ?? [];
  } catch {
    return [];
  }
}

export const drafts = new Map(kept());

export function draft(target, typed) {
  if (typed) drafts.set(target, typed);
  else drafts.delete(target);
  try {
    sessionStorage.setItem(KEY, JSON.stringify([...drafts]));
  } catch {
    // With storage turned off, a draft lasts as long as the page.
  }
}

addEventListener("beforeunload", (event) => drafts.size && event.preventDefault());
