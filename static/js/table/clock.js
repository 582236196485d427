// Counts down the turn clock between answers. The server's deadline is the one that holds.

import { say } from "../client/announce.js";

const URGENT_SECONDS = 10;

let reading, ends, warnedOf;

setInterval(() => {
  const clock = document.getElementById("clock");
  if (!clock) return;
  const { seconds, warning } = clock.dataset;
  const { version, turn } = clock.closest("[data-turn]").dataset;
  if (reading !== `${version} ${seconds}`) {
    reading = `${version} ${seconds}`;
    ends = Date.now() + 1000 * seconds;
  }
  const left = Math.max(Math.ceil((ends - Date.now()) / 1000), 0);
  clock.firstElementChild.textContent = left;
  clock.classList.toggle("urgent", left <= URGENT_SECONDS);
  if (warning && left === URGENT_SECONDS && warnedOf !== turn) {
    warnedOf = turn;
    say(warning);
  }
}, 250);
