// A press that the player meant counts, and nobody draws on a total that they have not seen.
//
// A press made while the table is busy shows the draws at once, and waits for the new position.
// There it counts if the server has marked its button safe, or if the turn is still the one that
// the player saw. Otherwise its button is seen to hold back.

import { holdBack, isSafe } from "../client/double_clicks.js";
import { buttonFor, isShortcut, press } from "../keys.js";
import { skip } from "./pace.js";

const table = document.getElementById("table");
const waiting = [];
let jobs = 0;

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

function onClick(event) {
  const button = event.target.closest("#table form button");
  if (!button || event.defaultPrevented) return skip();
  if (button.type !== "submit" || !isBusy()) return;
  event.preventDefault();
  wait(() => (button.name === "action" ? document.getElementById(button.id) : button));
}

function onKey(event) {
  if (event.key === "Escape") skip();
  if (!isBusy() || !isShortcut(event)) return;
  event.preventDefault();
  wait(() => buttonFor(event.key));
}

document.addEventListener("click", onClick, true);
document.addEventListener("keydown", onKey, true);
