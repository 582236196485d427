// Painting the lab's chart. A brush puts its face, colour and `data-letter` in a cell whose table
// `data-takes` that letter. The cells' letters, in order, are the chart as an address holds it.

import "./page.js";
import { say } from "./client/announce.js";
import { holdBack } from "./client/double_clicks.js";
import { isShortcut } from "./keys.js";

const CELL = ".easel td";
const DRAG_PX = 12; // Sideways. A finger that sets off up or down is scrolling.
const STEP_PX = 6;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const all = (selector) => [...document.querySelectorAll(selector)];
const brushes = () => all(".brushes button");
const chosen = () => document.querySelector(".brushes [aria-pressed=true]");
const field = () => document.getElementById("painted");
const letters = () =>
  all(CELL)
    .map((each) => each.dataset.letter)
    .join("");

let stroke; // Where the pointer last was, while it is down.
let waiting = false; // The form is in line, and will take what is painted meanwhile.

function choose(brush) {
  for (const each of brushes()) each.ariaPressed = each === brush;
}

// Until it has been sent, what is painted is kept from the answers to earlier strokes.
function paint(cell, brush = chosen()) {
  const { letter, colour } = brush.dataset;
  if (!cell.closest("table").dataset.takes.includes(letter)) return false;
  if (cell.dataset.letter === letter) return true;
  cell.className = colour;
  cell.innerHTML = brush.innerHTML;
  Object.assign(cell.dataset, { letter, keep: "" });
  field().dataset.keep = "";
  field().value = letters();
  return true;
}

function send() {
  if (waiting || !field().hasAttribute("data-keep")) return;
  waiting = true;
  field().form.requestSubmit();
}

document.addEventListener("formdata", ({ target }) => {
  if (target !== field()?.form) return;
  waiting = false;
  for (const each of [field(), ...all(CELL)]) each.removeAttribute("data-keep");
});

function dab(cell) {
  if (paint(cell)) say(`${cell.title}: ${chosen().title}`);
  else {
    holdBack(chosen());
    say(chosen().parentElement.dataset.refusal);
  }
  send();
}

document.addEventListener("click", ({ target }) => {
  if (target.closest(CELL)) dab(target.closest(CELL));
  else if (target.closest(".brushes button")) choose(target.closest("button"));
});

// A link holds the chart that the server last sent, which may be some strokes behind. So Mend is
// a stroke too, and the other links take the chart from the cells as they are used.
function mend(event) {
  const { mends, letter } = event.target.closest("[data-mends]")?.dataset ?? {};
  if (!mends || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const brush = brushes().find((each) => each.dataset.letter === letter);
  paint(document.querySelector(`[data-cell="${mends}"]`), brush);
  send();
}

function renewLinks({ target }) {
  if (!target.closest("#keeping")) return;
  for (const holder of all("#keeping :is(a, [readonly])")) {
    const attribute = holder.matches("a") ? "href" : "value";
    const link = holder.getAttribute(attribute);
    holder.setAttribute(attribute, link.replace(/(?<=[?&]chart=)[^&]*/, letters()));
  }
}

document.addEventListener("click", mend);
for (const type of ["focusin", "click"]) document.addEventListener(type, renewLinks, true);

// A cell that had the focus would be painted by the key that picks the next brush.
document.addEventListener("mousedown", (event) => {
  if (!event.target.closest(CELL)) return;
  event.preventDefault();
  document.activeElement.blur();
});

document.addEventListener("pointerdown", ({ target, button, x, y, pointerType }) => {
  if (target.closest(CELL) && !button) stroke = { x, y, begun: pointerType === "mouse" };
});

document.addEventListener("pointermove", ({ x, y }) => {
  if (!stroke) return;
  const [across, down] = [x - stroke.x, y - stroke.y];
  if (!stroke.begun && Math.abs(across) < Math.max(DRAG_PX, Math.abs(down))) return;
  const steps = Math.ceil(Math.hypot(across, down) / STEP_PX) || 1;
  for (let step = 0; step <= steps; step++) {
    const spot = [stroke.x + (across * step) / steps, stroke.y + (down * step) / steps];
    const cell = document.elementFromPoint(...spot)?.closest(CELL);
    if (cell) paint(cell);
  }
  stroke = { x, y, begun: true };
});

for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, () => {
    if (stroke) send();
    stroke = undefined;
  });
}

// Brushes that share a key take turns.
function brushFor(key, letter) {
  const some = brushes().filter((each) => each.ariaKeyShortcuts === key.toLowerCase());
  return some[(some.findIndex((each) => each.dataset.letter === letter) + 1) % some.length];
}

function onKey(event) {
  const cell = event.target.closest(CELL);
  const brush = isShortcut(event) && brushFor(event.key, (cell ?? chosen())?.dataset.letter);
  if (brush) {
    choose(brush);
    if (cell) dab(cell);
  } else if (cell && [" ", "Enter"].includes(event.key)) dab(cell);
  else if (cell && event.key in ARROWS && !event.altKey) {
    const [down, across] = ARROWS[event.key];
    const row = cell.closest("table").rows[cell.parentElement.rowIndex + down];
    row?.cells[cell.cellIndex + across]?.focus();
  } else return;
  event.preventDefault();
}

document.addEventListener("keydown", onKey, true);

// The server would cut a huge file off, and could then not answer with this page.
document.addEventListener("change", ({ target }) => {
  const { mostBytes, refusal } = target.dataset;
  if (mostBytes) target.setCustomValidity(target.files[0]?.size > mostBytes ? refusal : "");
});
