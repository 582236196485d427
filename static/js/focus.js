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

// A quick second Enter was meant for the button before, not for the one that has just got focus.
document.addEventListener("keydown", (event) => {
  const settling = event.target === moved.to && event.timeStamp - moved.at < SETTLE_MS;
  if (settling && (event.key === "Enter" || event.key === " ")) event.preventDefault();
});
