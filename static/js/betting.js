// Chips, Clear, Repeat and All in only write in the bet field. The server judges the bet.

import { play } from "./sound.js";

// The amount that the page offers is not yet the player's, so the first chip replaces it.
let chosen = false;

document.addEventListener("reset", () => (chosen = false));

document.addEventListener("click", ({ target }) => {
  const { add, bet } = target.closest(".tray button")?.dataset ?? {};
  if (add === undefined && bet === undefined) return;
  const field = document.getElementById("bet");
  const stack = Math.floor(document.querySelector("[data-chips]").dataset.chips);
  const typed = (chosen && Math.max(Number.parseInt(field.value.replace(/[\s,]/g, ""), 10), 0)) || 0;
  field.value = bet ?? Math.min(typed + Number(add), stack);
  field.dispatchEvent(new Event("input", { bubbles: true }));
  play("chip");
});

// Somebody else's move must not take away the message about a bet that is still being mended.
export function carryError(next) {
  const error = document.getElementById("bet-error");
  if (!error || !next.querySelector("#do-deal:enabled")) return;
  next.querySelector(".wager").append(error.cloneNode(true));
  next.querySelector("#bet").replaceWith(document.getElementById("bet").cloneNode());
}

document.addEventListener("input", ({ target }) => {
  if (target.id !== "bet") return;
  chosen = true;
  document.getElementById("bet-error")?.remove();
  target.removeAttribute("aria-invalid");
  target.removeAttribute("aria-describedby");
});
