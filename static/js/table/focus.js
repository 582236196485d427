// Focus stays where it is. If its control goes, it waits just before the moves; and after the
// player's own move it goes on to the first of them.

import { holdBack, PAUSE_MS } from "../client/double_clicks.js";
import { openPanel } from "../panels.js";

const SETTLE_MS = 300;

let moved = { to: null, at: 0 };
let pressedAt = -Infinity;

export function keepFocus(ownMove, change) {
  const before = document.activeElement;
  const wasAtTable = before.closest("#table");
  change();
  const now = document.activeElement;
  const controls = document.getElementById("move");
  const lost = wasAtTable && (now === document.body || now.disabled);
  // Keys are idle in the bet field, so a bet that was accepted leaves it.
  const betPlaced = now.id === "bet" && !now.hasAttribute("aria-invalid");
  if (!(lost || (ownMove && (betPlaced || now === controls)))) return;

  const firstMove =
    ownMove && controls.querySelector("[required], #results, [name=action]:enabled");
  const to = openPanel()?.querySelector("button") || firstMove || controls;
  to.focus({ preventScroll: true });
  moved = { to, at: performance.now() };
}

// Until a run of Enters has paused, they are meant for the button before, not for the one that has
// just got focus. On a safe move they can do no harm.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") {
    moved.to = null;
    return;
  }
  const running = event.timeStamp - pressedAt < PAUSE_MS;
  pressedAt = event.timeStamp;
  if (event.target !== moved.to || event.target.hasAttribute("data-safe")) return;
  if (running || event.timeStamp - moved.at < SETTLE_MS) {
    event.preventDefault();
    holdBack(event.target);
  } else {
    moved.to = null;
  }
});

// A click ends such a run, as any other key does.
document.addEventListener("pointerdown", () => {
  moved.to = null;
});
