// How each thing moves.

import { animate, instant } from "./pace.js";
import { play } from "./sound.js";

const FLYING_CHIPS = 4;

const offset = (from, to) => `${from.x - to.x}px ${from.y - to.y}px`;

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

// Makes a change, and lets the pieces that it moved glide to their new places.
export function slide(area, change, staying) {
  const slots = () =>
    [...area.querySelectorAll(".slot")].filter((slot) => staying?.has(slot.dataset.place) ?? true);
  const before = new Map(slots().map((slot) => [slot.dataset.place, slot.getBoundingClientRect()]));
  const outcome = change();
  for (const slot of slots()) {
    const from = before.get(slot.dataset.place);
    if (from)
      animate(slot, { translate: [offset(from, slot.getBoundingClientRect()), "0 0"] }, 220);
  }
  return outcome;
}

export function arrive(slot, felt, ms) {
  const isDie = slot.querySelector(".die");
  if (!instant()) play(isDie ? "die" : "card");
  if (isDie) {
    const tumble = {
      translate: ["5rem -3rem", "1rem 0.3rem", "0.3rem -0.4rem", "0 0"],
      rotate: ["450deg", "0deg"],
      filter: ["blur(6px)", "blur(6px)", "blur(4px)", "blur(0)"], // No face is read in the air.
    };
    return animate(slot, { ...tumble, scale: [1.5, 1], opacity: [0, 1, 1, 1] }, ms, {
      easing: "ease-out",
    });
  }
  const { right, top } = felt.getBoundingClientRect();
  const fromShoe = offset({ x: right, y: top }, slot.getBoundingClientRect());
  return animate(slot, { translate: [fromShoe, "0 0"], rotate: ["25deg", "0deg"] }, ms);
}

export async function flip(slot, ms, turnOver) {
  if (!instant()) play("card");
  await animate(slot, { scale: ["1 1", "0 1.06"] }, ms / 2, { easing: "ease-in" });
  turnOver();
  await animate(slot, { scale: ["0 1.06", "1 1"] }, ms / 2, { easing: "ease-out" });
}

// Winnings come from the dealer to the stack, and a lost stake goes to the dealer.
export async function flyChips(table, result) {
  const stake = table.querySelector("#mine .stake svg");
  if (!stake || result === "draw" || instant()) return;
  const dealer = table.querySelector("#dealer");
  const ends =
    result === "player" ? [dealer, stake, table.querySelector("[data-chips]")] : [stake, dealer];
  // The shoe test shows no stack.
  const path = ends
    .filter(Boolean)
    .map(centre)
    .map(({ x, y }) => ({ left: `${x - 13}px`, top: `${y - 13}px` }));
  const fly = async (_, index) => {
    const chip = document.body.appendChild(stake.cloneNode(true));
    chip.classList.add("flying");
    await animate(chip, path, 380, { delay: 35 * index, fill: "backwards", easing: "ease-in-out" });
    chip.remove();
  };
  await Promise.all(Array.from({ length: FLYING_CHIPS }, fly));
}
