// Chips, Clear, Repeat and All in only write in the bet field. The server judges the bet.

import { say } from "../client/announce.js";
import { hasDraft } from "./drafts.js";
import { play } from "./sound.js";

document.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("[data-add], [data-bet]");
  if (!button) return;
  const { add, bet } = button.dataset;
  const field = document.getElementById("bet");
  const stack = Math.floor(document.querySelector("[data-chips]").dataset.chips);
  // The amount that the page offers is not yet the player's, so the first chip replaces it.
  const typed =
    (hasDraft(field) && Math.max(Number.parseInt(field.value.replace(/[\s,]/g, ""), 10), 0)) || 0;
  field.value = bet ?? Math.min(typed + Number(add), stack);
  field.dispatchEvent(new Event("input", { bubbles: true }));
  play("chip");
  say(`${field.labels[0].textContent.trim()} ${field.value || 0}`);
  // Enter deals next, except for somebody who has come to this button by Tab.
  if (detail || document.activeElement !== button) document.getElementById("do-deal").focus();
});

// Somebody else's move must not take away the message about a bet that is still being mended.
export function carryError(next) {
  const error = document.getElementById("bet-error");
  if (!error || !next.querySelector("#do-deal:enabled")) return;
  next.querySelector("#tray").before(error.cloneNode(true));
  next.querySelector("#bet").replaceWith(document.getElementById("bet").cloneNode());
}

document.addEventListener("input", ({ target }) => {
  if (target.id !== "bet") return;
  document.getElementById("bet-error")?.remove();
  target.removeAttribute("aria-invalid");
  target.removeAttribute("aria-describedby");
});
