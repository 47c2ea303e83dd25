// The odds and the map, which follow each change a moment later.

import { $, ask, capital, fill, h } from "./dom.js";
import { address, store } from "./store.js";

const RETRY_MS = 2000;
let busy = false;
let shown = "";

const percent = (share) => `${Math.round(share * 100)}%`;

function styled(element, style) {
  Object.assign(element.style, style);
  return element;
}

function figure(icon, value, label) {
  return h("li", {}, h("img", { src: `/ornaments/${icon}.svg`, alt: "" }), h("b", {}, value), h("span", {}, label));
}

function bar(room, deadliest, reveal) {
  const label = `Room ${room.number}, ${room.title}: ${percent(room.passed)} pass, ${room.deaths.toFixed(2)} deaths a game`;
  const column = styled(h("i"), { height: percent(1 - room.passed) });
  const attributes = { "aria-label": label, title: label, onclick: () => reveal(room.id) };
  return h(room.number === deadliest ? "button.worst" : "button", attributes, h("span", {}, column), String(room.number));
}

function oddsOf(odds, reveal) {
  const { deaths, rooms, deadliest } = odds;
  const worst = deadliest ? ` Room ${deadliest}, in red, kills the most.` : "";
  return [
    h(
      "ul.figures",
      {},
      figure("skull", deaths.mean.toFixed(1), `deaths (${deaths.p10}\u00a0to\u00a0${deaths.p90})`),
      figure("die", percent(odds.job_done), "finish the job"),
      figure("coin", odds.debt.mean.toFixed(0), "Crowns still owed"),
    ),
    h(rooms.length > 18 ? "div.bars.many" : "div.bars", {}, ...rooms.map((room) => bar(room, deadliest, reveal))),
    h("p.quiet", {}, `Bars show how many fail each room.${worst} From ${odds.games.toLocaleString("en")} simulated games.`),
  ];
}

function spot({ id, number, title, spot: [left, top, width, height] }, reveal) {
  const label = `Room ${number}, ${title}`;
  // The bars are the keyboard's way to the same rooms.
  const button = h("button", { title: label, "aria-label": label, tabindex: -1, onclick: () => reveal(id) });
  return styled(button, { left: percent(left), top: percent(top), width: percent(width), height: percent(height) });
}

async function mapOf({ map, rooms }, reveal) {
  const image = h("img", { src: map, alt: "A cutaway map of the dungeon" });
  await image.decode().catch(() => {}); // so that the old map stays until the new one is ready
  return [image, ...rooms.filter((room) => room.spot).map((room) => spot(room, reveal))];
}

/** Brings the side up to date. However fast the changes come, one request is under way at most. */
export async function showOverview(reveal, done) {
  if (busy) return;
  busy = true;
  // An answer may be for a newer file than the page has seen, so the same question is not put for ever.
  for (let asked = "", times = 0; !store.view.faults && shown !== store.view.stamp; ) {
    times = asked === store.view.stamp ? times + 1 : 0;
    if (times > 1) break;
    [asked, shown] = [store.view.stamp, ""];
    $("#overview").setAttribute("aria-busy", true);
    $("#overview").classList.remove("drawn");
    try {
      const found = await ask(`${address}/survey?quick`);
      const map = found.map ? await mapOf(found, reveal) : [];
      const none = [h("p.quiet", {}, found.map ? "There are no odds for these rules." : "With no rooms, everybody lives.")];
      fill($("#odds"), [found.odds, !found.map], () => (found.odds ? oddsOf(found.odds, reveal) : none));
      fill($("#map"), [found.map, found.rooms], () => map);
      $("#overview").classList.add("drawn");
      done(found);
      // What fits takes seconds to find, so it is not asked of a file that has already changed.
      if (found.stamp === store.view.stamp) done(await ask(`${address}/survey`));
      shown = found.stamp;
    } catch (error) {
      fill($("#odds"), error.message, () => [h("p.fault", {}, capital(error.message))]);
      if (error.status) continue;
      setTimeout(() => showOverview(reveal, done), RETRY_MS); // the studio may be restarting
      break;
    }
  }
  $("#overview").setAttribute("aria-busy", false);
  busy = false;
}
