// The odds and the map, which follow each change a moment later.

import { $, ask, capital, fill, h } from "./dom.js";
import { address, store } from "./store.js";

const RETRY_MS = 2000;
const CARDS_FIRST_MS = 300; // drawing the map would slow the cards' pictures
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

function oddsOf({ odds, rooms: titled }, reveal) {
  const { deaths, deadliest } = odds;
  const rooms = odds.rooms.map((room, index) => ({ ...room, ...titled[index] }));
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

function spot({ id, key, left, top, width, height }, title, reveal) {
  const label = `Room ${key}, ${title}`;
  // The bars are the keyboard's way to the same rooms.
  const button = h("button", { title: label, "aria-label": label, tabindex: -1, onclick: () => reveal(id) });
  return styled(button, { left: `${left}%`, top: `${top}%`, width: `${width}%`, height: `${height}%` });
}

async function mapOf({ map, boxes, rooms }, reveal) {
  const image = h("img", { src: map, alt: "A cutaway map of the dungeon" });
  await image.decode().catch(() => {}); // so that the old map stays until the new one is ready
  return [image, ...boxes.map((box) => spot(box, rooms[box.number - 1].title, reveal))];
}

/** Brings the side up to date. However fast the changes come, one request is under way at most. */
export async function showOverview(reveal, done, cover) {
  if (busy) return;
  busy = true;
  // An answer may be for a newer file than the page has seen, so the same question is not put for ever.
  for (let asked = "", times = 0; !store.view.faults && shown !== store.view.stamp; ) {
    times = asked === store.view.stamp ? times + 1 : 0;
    if (times > 1) break;
    $("#overview").setAttribute("aria-busy", true);
    $("#overview").classList.remove("drawn");
    if (shown) await new Promise((resume) => setTimeout(resume, CARDS_FIRST_MS));
    [asked, shown] = [store.view.stamp, ""];
    try {
      const found = await ask(`${address}/overview`);
      const noMap = h("p.quiet", {}, "To show a map, add your own under The place.");
      const map = found.map ? await mapOf(found, reveal) : [noMap];
      const noOdds = h("p.quiet", {}, found.rooms.length ? "There are no odds for this kind of game." : "With no rooms, everybody lives.");
      fill($("#odds"), [found.odds, found.rooms], () => (found.odds ? oddsOf(found, reveal) : [noOdds]));
      fill($("#map"), [found.map, found.boxes, found.rooms], () => map);
      $("#overview").classList.add("drawn");
      cover.hidden = !found.has_cover;
      cover.src = `${address}/cover?v=${found.stamp}`;
      // What fits takes seconds to find, so it is not asked of a file that has already changed.
      if (found.stamp === store.view.stamp) done(await ask(`${address}/misfits`));
      shown = found.stamp;
    } catch (error) {
      fill($("#odds"), error.message, () => [h("p.fault", {}, capital(error.message))]);
      if (error.status) continue;
      setTimeout(() => showOverview(reveal, done, cover), RETRY_MS); // the studio may be restarting
      break;
    }
  }
  $("#overview").setAttribute("aria-busy", false);
  busy = false;
}
