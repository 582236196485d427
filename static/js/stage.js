// Plays out the way from one state of the table to the next: the draws in the order that they
// were made, then the chips. Result, standing and stack change only when that is done.

import { announce } from "./announce.js";
import { morph } from "./morph.js";
import { arrive, flip, flyChips, slide } from "./motion.js";
import { animate, begin, instant } from "./pace.js";
import { play } from "./sound.js";

const STEP_MS = 300;
const ALL_STEPS_MS = 1200; // Many draws overlap, so that a full table takes little longer.

const slotsIn = (root) => [...root.querySelectorAll(".slot")];
const roundOf = (table) => table.querySelector("#felt").dataset.round;
const hasBack = (slot) => slot.querySelector(".back") !== null;

export async function show(table, next) {
  begin();
  const sameRound = roundOf(table) === roundOf(next);
  const known = new Map(sameRound ? slotsIn(table).map((slot) => [slot.dataset.place, slot.ariaLabel]) : []);
  const news = slotsIn(next).filter((slot) => known.get(slot.dataset.place) !== slot.ariaLabel);
  const result = next.querySelector("[data-result]")?.dataset.result;
  const ended = result && !(sameRound && table.querySelector("[data-result]"));
  const speak = announce(table, next, news);

  if (news.length && !instant()) await deal(table, next, known);
  else if (news.length) play(news[0].querySelector(".die") ? "die" : "card");
  if (ended) {
    play(result);
    await flyChips(table, result);
  }
  morph(table, next);
  document.title = next.dataset.title;
  speak();
}

async function deal(table, next, known) {
  const felt = table.querySelector("#felt");
  const steps = slide(felt, () => setStage(felt, next, known), known);
  const gap = Math.min(STEP_MS, ALL_STEPS_MS / steps.length);
  const underWay = [];
  for (const step of steps) {
    underWay.push(take(step, felt));
    await (gap < STEP_MS && !step.turns ? animate(felt, [], gap) : underWay.at(-1));
  }
  await Promise.all(underWay);
}

async function take({ slot, pieces, turns }, felt) {
  if (turns) {
    await flip(slot, STEP_MS, () => slot.classList.remove("down"));
  } else {
    slide(pieces, () => pieces.append(slot));
    await arrive(slot, felt, STEP_MS);
  }
  showTotal(pieces.parentElement);
}

// Lays out the new hands with all that is new taken away, and returns the steps that bring it back.
function setStage(felt, next, known) {
  for (const area of felt.querySelectorAll("[data-stage]")) morph(area, next.querySelector(`#${area.id}`));
  felt.classList.add("dealing");
  const message = felt.querySelector("#message");
  message.removeAttribute("data-result");
  message.replaceChildren();

  const steps = [];
  for (const slot of slotsIn(felt)) {
    const pieces = slot.parentElement;
    const { place } = slot.dataset;
    if (hasBack(slot) && slot.querySelector(".face") && known.get(place) !== slot.ariaLabel) {
      slot.classList.add("down");
      // The hole card turns just before the dealer's first draw.
      steps.push({ slot, pieces, turns: true, at: (slot.nextElementSibling?.dataset.place ?? 999) - 0.5 });
    }
    if (!known.has(place)) {
      steps.push({ slot, pieces, at: Number(place) });
      slot.remove();
    }
  }
  felt.querySelectorAll(".hand").forEach(showTotal);
  return steps.sort((one, other) => one.at - other.at);
}

function showTotal(hand) {
  const text = slotsIn(hand).findLast((slot) => !slot.matches(".down"))?.dataset.shows ?? "0";
  const badge = hand.querySelector(".total");
  badge.textContent = text;
  badge.classList.toggle("soft", text.includes("soft"));
  hand.dataset.total = text.split(" ").at(-1);
  hand.querySelector("progress")?.setAttribute("value", hand.dataset.total);
}
