// Building elements. Strings always become text, never markup.

export const $ = (selector, within = document) => within.querySelector(selector);

/** `h("p.quiet", {title: "x", onclick}, ...children)`. False and null are left out. */
export function h(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(key, value);
  }
  element.append(...children.filter(Boolean));
  return element;
}

/** `html` is from the studio's templates, which have escaped every word of the adventure. */
export const elementsOf = (html) => [...Object.assign(h("template"), { innerHTML: html }).content.children];

const ICONS = {
  die: "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.3 8.3h.4v.4h-.4zM11.8 11.8h.4v.4h-.4zM15.3 15.3h.4v.4h-.4z",
  open: "M5 11h13v9H5zM8 11V7a3.6 3.6 0 0 1 7-1.2M11.5 14.5v2",
  shut: "M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11M12 14.5v2",
  pen: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  tick: "M4.5 13l5 5L20 6.5",
  bin: "M5 7h14M9.5 7V4.5h5V7M7 7l1 13h8l1-13M10.5 11v5.5M13.5 11v5.5",
  left: "M14.5 5.5L8 12l6.5 6.5",
  right: "M9.5 5.5L16 12l-6.5 6.5",
};

/** A button that shows only an icon. It stays the same element, so that it keeps the focus. */
export function tool(onclick) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.append(path);
  const button = h("button.tool", { type: "button" }, svg);
  button.addEventListener("click", () => button.getAttribute("aria-disabled") === "true" || onclick());
  button.show = (icon, label, { shown = true, off = false, hint = label } = {}) => {
    if (!differs(button, [icon, label, shown, off, hint])) return;
    path.setAttribute("d", ICONS[icon]);
    button.setAttribute("aria-label", label);
    button.setAttribute("aria-disabled", off);
    Object.assign(button, { title: hint, hidden: !shown });
    button.dataset.icon = icon;
  };
  return button;
}

/** Makes these the children, moving as few as it can. */
export function arrange(parent, children) {
  const focused = document.activeElement;
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
  if (focused !== document.activeElement && focused?.isConnected) focused.focus();
}

const shown = new WeakMap();

function differs(element, data) {
  const [before, now] = [shown.get(element), JSON.stringify(data)];
  shown.set(element, now);
  return before !== now;
}

/** Refills an element only if the data that it shows has changed. Did it? */
export function fill(element, data, make) {
  if (!differs(element, data)) return false;
  element.replaceChildren(...make().filter(Boolean));
  return true;
}

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** GETs or, with a body, POSTs. A refusal is thrown, with its `status`. */
export async function ask(address, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" } };
  let response;
  try {
    response = await fetch(address, body && { ...post, body: JSON.stringify(body) });
  } catch {
    throw new Error("The studio is not answering. Start it again with: delvepress studio");
  }
  const answer = await response.json().catch(() => ({ error: `${response.statusText}.` }));
  if (response.ok) return answer;
  throw Object.assign(new Error(answer.error), { status: response.status });
}

export const smallButton = (text, onclick, label) =>
  h("button.button.small", { type: "button", onclick, "aria-label": label }, text);

/** One value in "localStorage" or "sessionStorage". With storage turned off, nothing is kept. */
export function remembered(storage, key) {
  const safely = (task) => {
    try {
      return task();
    } catch {
      return null;
    }
  };
  return {
    get: () => safely(() => JSON.parse(window[storage].getItem(key))),
    set: (value) => safely(() => window[storage].setItem(key, JSON.stringify(value))),
  };
}

/** What there is to say of an adventure that was just made, until its page says it. */
export const openingReport = remembered("sessionStorage", "report");

export function openAdventure({ address, report }) {
  openingReport.set(report);
  location.assign(address);
}

const MOST_MEGABYTES = 50;

/** A chosen file's content, for sending as JSON. */
export function base64(file) {
  return new Promise((resolve, reject) => {
    if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`${file.name} is over the limit of ${MOST_MEGABYTES} MB.`);
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

// What a button marked `data-once` does moves the page, so a double click's second half could hit anything.
let wasOnce = false;
addEventListener(
  "click",
  (event) => {
    if (event.detail < 2) wasOnce = !!event.target.closest?.("[data-once]");
    if (event.detail < 2 || !wasOnce) return;
    event.stopPropagation();
    event.preventDefault();
  },
  true,
);

/** Marks a button for which a double click counts as one. */
export function once(button) {
  button.dataset.once = "";
  return button;
}
