// Tells a screen reader what is new. The server lists what is true of the round, in the order in
// which it happened, as [identity, text, what to say when it is no longer listed].

const KEPT_LINES = 40;

const announcer = document.getElementById("announcer");

export function say(text) {
  announcer.appendChild(document.createElement("p")).textContent = text;
  if (announcer.childElementCount > KEPT_LINES) announcer.firstElementChild.remove();
}

function itemsOnlyIn(table, other) {
  const known = new Set(JSON.parse(other.dataset.news).map(([identity]) => identity));
  return JSON.parse(table.dataset.news).filter(([identity]) => !known.has(identity));
}

export function newsBetween(table, next) {
  const farewells = itemsOnlyIn(table, next).map(([, , farewell]) => farewell);
  return [...itemsOnlyIn(next, table).map(([, text]) => text), ...farewells].filter(Boolean);
}
