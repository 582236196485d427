// A press that the player meant counts, and nobody draws on a total that they have not seen.
//
// A press made while the table is busy shows the draws at once, and waits for the new position.
// There it counts if the server has marked its button safe, or if the turn is still the one that
// the player saw. Otherwise its button is seen to hold back.

import { buttonFor, isShortcut, press } from "./keys.js";
import { skip } from "./pace.js";

const DOUBLE_CLICK_MS = 220;
const FALL_THROUGH_MS = 500;
const FINGER_PX = 30;
const HOLD_BACK = { translate: ["0", "-5px", "5px", "-3px", "0"], opacity: [1, 0.5, 1] };

const table = document.getElementById("table");
const waiting = [];
let jobs = 0;
let lastClick = { timeStamp: -Infinity };

const isSafe = (button) => button.hasAttribute("data-safe");
const holdBack = (button) => button?.animate(HOLD_BACK, 260);

export const isBusy = () => jobs > 0;
export const isAwaited = () => waiting.length > 0;

export async function whileBusy(job) {
  jobs++;
  table.setAttribute("aria-busy", "true");
  try {
    await job();
  } finally {
    if (--jobs === 0) table.removeAttribute("aria-busy");
    release();
  }
}

function wait(find) {
  waiting.push({ find, turn: table.dataset.turn });
  skip();
}

function release() {
  while (isAwaited() && !isBusy()) {
    const { find, turn } = waiting.shift();
    const button = find();
    if (!button?.isConnected) continue;
    if (button.name !== "action" || isSafe(button) || turn === table.dataset.turn) {
      press(button);
    } else {
      waiting.length = 0;
      holdBack(button);
    }
  }
}

// Browsers count the clicks of a mouse. Not all of them count taps.
function repeatsLastClick(event) {
  const near = Math.hypot(event.x - lastClick.x, event.y - lastClick.y) < FINGER_PX;
  return event.detail > 1 || (event.detail > 0 && near && matchMedia("(pointer: coarse)").matches);
}

// The second half of a double click: on a move that can lose, or on what has taken the first
// button's place. A safe move that has taken it is held back for no longer than any other move.
function isStray(event, control) {
  if (!repeatsLastClick(event)) return false;
  const after = event.timeStamp - lastClick.timeStamp;
  if (control === lastClick.button)
    return after < DOUBLE_CLICK_MS && !(lastClick.safe && isSafe(control));
  const replaced = lastClick.submitted && !lastClick.button.isConnected;
  const harmless = control.name === "action" && isSafe(control);
  return replaced && after < (harmless ? DOUBLE_CLICK_MS : FALL_THROUGH_MS);
}

// A field that got focus by such a click would raise a phone's keyboard, and swallow the keys.
function spareField(event) {
  const field = event.target.closest("#move label");
  if (field && isStray(event, field)) event.preventDefault();
}

function onClick(event) {
  const button = event.target.closest("#table form button");
  if (!button) return skip();
  const stray = isStray(event, button);
  const submits = button.type === "submit";
  if (event.detail && !stray) {
    lastClick = {
      button,
      safe: isSafe(button),
      submitted: submits,
      timeStamp: event.timeStamp,
      x: event.x,
      y: event.y,
    };
  }
  if (!stray && !(submits && isBusy())) return;
  event.preventDefault();
  event.stopPropagation();
  if (stray) {
    skip();
    holdBack(button);
  } else {
    wait(() => (button.name === "action" ? document.getElementById(button.id) : button));
  }
}

function onKey(event) {
  if (event.key === "Escape") skip();
  if (!isBusy() || !isShortcut(event)) return;
  event.preventDefault();
  wait(() => buttonFor(event.key));
}

document.addEventListener("mousedown", spareField);
document.addEventListener("click", spareField);
document.addEventListener("click", onClick, true);
document.addEventListener("keydown", onKey, true);
