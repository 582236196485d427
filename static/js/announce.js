// Tells a screen reader what is new, once.

const KEPT_LINES = 5;
const SPOKEN = ["#notice", "#bet-error", "#message", "#broke", "#ruling"];

const announcer = document.getElementById("announcer");
const sentence = (text) => (/[.!?:]$/.test(text) ? text : `${text}.`);

// A heading, a grade and what follows them are each a sentence of their own.
function textOf(root, selector) {
  const parts = [...(root.querySelector(selector)?.childNodes ?? [])].filter((node) => node.nodeName !== "BUTTON");
  return parts.map((node) => node.textContent.trim()).filter(Boolean).map(sentence).join(" ");
}

function describe(hand, news) {
  const names = news.filter((slot) => hand.contains(slot)).map((slot) => slot.ariaLabel);
  return `${hand.ariaLabel}: ${names.join(", ")}. Total ${textOf(hand, ".total")}`;
}

// Works out the words while the old table is still there, and returns a function that says them.
export function announce(table, next, news) {
  const inOrder = news.toSorted((one, other) => one.dataset.place - other.dataset.place);
  const hands = new Set(inOrder.map((slot) => slot.closest(".hand")));
  const changed = SPOKEN.filter((selector) => textOf(next, selector) && textOf(next, selector) !== textOf(table, selector));
  const lines = [...[...hands].map((hand) => describe(hand, news)), ...changed.map((selector) => textOf(next, selector))];
  return () => {
    if (!lines.length) return;
    announcer.appendChild(document.createElement("p")).textContent = lines.join(" ");
    if (announcer.childElementCount > KEPT_LINES) announcer.firstElementChild.remove();
  };
}
