// Chips, Clear, Repeat and All in only write in the bet field. The server judges the bet.

import { play } from "./sound.js";

document.addEventListener("click", ({ target }) => {
  const { add, bet } = target.closest(".tray button")?.dataset ?? {};
  if (add === undefined && bet === undefined) return;
  const field = document.getElementById("bet");
  const stack = Math.floor(document.querySelector("[data-chips]").dataset.chips);
  const typed = Math.max(Number.parseInt(field.value.replace(/[\s,]/g, ""), 10) || 0, 0);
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
  document.getElementById("bet-error")?.remove();
  target.removeAttribute("aria-invalid");
  target.removeAttribute("aria-describedby");
});
