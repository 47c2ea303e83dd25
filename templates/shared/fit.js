// Fits each piece in a browser by the steps that the PDF takes. See generator/press/weasy/internals/boxes.py.
"use strict";

function textRectangles(piece) {
  const found = [];
  const texts = document.createTreeWalker(piece, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    if (!texts.currentNode.data.trim()) continue;
    range.selectNode(texts.currentNode);
    for (const { left, right, top, height } of range.getClientRects()) {
      found.push({ left: left + 1, right: right - 1, top: top + height * 0.3, bottom: top + height * 0.75 });
    }
  }
  return found;
}

function overlaps(piece) {
  const clear = [...piece.querySelectorAll(".keep-clear")].map((each) => each.getBoundingClientRect());
  const all = [...textRectangles(piece), ...clear];
  const meet = (a, b) =>
    Math.max(a.left, b.left) < Math.min(a.right, b.right) && Math.max(a.top, b.top) < Math.min(a.bottom, b.bottom);
  return all.some((one, index) => all.slice(0, index).some((other) => meet(one, other)));
}

function spareHeight(box, withFloats) {
  const counts = ({ position, float }) => position !== "absolute" && (withFloats || float === "none");
  const inFlow = [...box.children].filter((each) => each.offsetParent && counts(getComputedStyle(each)));
  const style = getComputedStyle(box);
  const outer = box.getBoundingClientRect();
  const scale = outer.height / box.offsetHeight || 1;
  const end = Math.max(outer.top, ...inFlow.map((each) => each.getBoundingClientRect().bottom));
  return (outer.bottom - end) / scale - parseFloat(style.paddingBottom) - parseFloat(style.borderBottomWidth);
}

function fixedBoxes(piece) {
  const isFixed = (box) => box.textContent.trim() && box.computedStyleMap?.().get("height").value !== "auto";
  return [piece, ...[...piece.querySelectorAll("div, section, main, article")].filter(isFixed)];
}

function pagesTaken(piece) {
  const style = getComputedStyle(piece);
  piece.classList.add("running");
  piece.style.columnGap = `${parseFloat(style.paddingLeft) + parseFloat(style.paddingRight)}px`;
  return Math.ceil(piece.scrollWidth / piece.offsetWidth - 0.1);
}

function fits(piece) {
  if (piece.dataset.pages) return pagesTaken(piece) <= Number(piece.dataset.pages);
  const spills = (box) => box !== piece && (box.scrollHeight > box.clientHeight + 3 || box.scrollWidth > box.clientWidth + 3);
  return spareHeight(piece, true) > -1 && !fixedBoxes(piece).some(spills) && !overlaps(piece);
}

// Those with a max-height are served first, and the others share what is left.
function grow(piece) {
  const boxes = fixedBoxes(piece);
  const ownerOf = (each) => boxes.findLast((box) => box !== each && box.contains(each));
  const room = (each) => (parseFloat(getComputedStyle(each).maxHeight) || Infinity) - each.offsetHeight;
  for (const box of boxes) {
    const growers = [...box.querySelectorAll(".grow")].filter((each) => each.offsetParent && ownerOf(each) === box);
    const capped = growers.filter((each) => room(each) < Infinity).sort((a, b) => room(a) - room(b));
    for (const rank of [capped, growers.filter((each) => !capped.includes(each))]) {
      rank.forEach((each, index) => {
        const share = Math.min(Math.max(0, spareHeight(box)) / (rank.length - index), room(each));
        each.style.height = `${parseFloat(getComputedStyle(each).height) + share}px`;
      });
    }
  }
}

function showPage(piece, page) {
  piece.style.translate = `${-100 * page}% 0`;
}

// Past its last step a piece runs on, in copies of its slot that `place` is given.
function runOn(piece, place) {
  const pages = pagesTaken(piece);
  const shown = Number(piece.dataset.pages || 1);
  if (Number(piece.dataset.page || 0) > 0) return;
  for (let page = shown; page < pages; page++) {
    const slot = piece.parentElement.cloneNode(true);
    slot.style.left = slot.style.top = slot.style.rotate = "";
    showPage(slot.firstElementChild, page);
    place(slot, piece);
  }
}

function fitPieces(pieces, place) {
  const stepsOf = (piece) => (piece.dataset.steps || "").split(" ").filter(Boolean);
  const turns = pieces.map((piece) => piece.parentElement.style.rotate);
  pieces.forEach((piece) => (piece.parentElement.style.rotate = ""));
  const furthest = new Map();
  for (const piece of pieces) {
    const steps = stepsOf(piece);
    let step = 0;
    while (step < steps.length && !fits(piece)) piece.classList.add(steps[step++]);
    const { group } = piece.dataset;
    if (group && fits(piece)) furthest.set(group, Math.max(step, furthest.get(group) || 0));
  }
  pieces.forEach((piece, index) => {
    piece.classList.add(...stepsOf(piece).slice(0, furthest.get(piece.dataset.group) || 0));
    if (fits(piece)) grow(piece);
    else runOn(piece, place);
    showPage(piece, Number(piece.dataset.page || 0));
    piece.parentElement.style.rotate = turns[index];
  });
}

addEventListener("load", async () => {
  const pieces = [...document.querySelectorAll(".paper .piece")];
  if (!pieces.length) return; // the studio calls fitPieces itself
  await document.fonts.ready;
  const turned = [...document.querySelectorAll(".turned")];
  const extra = Object.assign(document.createElement("div"), { className: "continuations" });
  turned.forEach((each) => each.classList.remove("turned"));
  fitPieces(pieces, (slot) => document.body.appendChild(extra).append(slot));
  turned.forEach((each) => each.classList.add("turned"));
  document.documentElement.dataset.fitted = "";
});
