// Focus survives a move. If its button has dimmed, it goes to the first one that has not.

const SETTLE_MS = 300;

let moved = { to: null, at: 0 };

export async function keepFocus(ownMove, change) {
  const before = document.activeElement;
  const wasAtTable = before.closest("#table");
  await change();
  const now = document.activeElement;
  const lost = now === document.body || now.disabled;
  // Keys are idle in the bet field, so a bet that was accepted leaves it.
  const betPlaced = ownMove && now.id === "bet" && !now.ariaInvalid;
  if (!((wasAtTable && lost) || betPlaced || now.id === "felt")) return;

  const panel = document.querySelector(".panel:popover-open");
  const felt = document.getElementById("felt");
  const to = panel?.querySelector("button") ?? document.querySelector("[name=action]:enabled") ?? felt;
  if (to === felt) felt.tabIndex = -1;
  to.focus({ preventScroll: true });
  moved = { to, at: performance.now() };
}

// Whether a second Enter, meant for the button before, could be landing on this one.
export const settling = (button) => button === moved.to && performance.now() - moved.at < SETTLE_MS;
