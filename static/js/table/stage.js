// Plays out the way from one state of the table to the next: the draws in the order that they
// were made, then the chips. Result, standing and stack change only when that is done.

import { morph } from "../client/morph.js";
import { arrive, flip, flyChips, slide } from "./motion.js";
import { animate, instant, pause } from "./pace.js";
import { play } from "./sound.js";

const STEP_MS = 300;
const ALL_STEPS_MS = 1200; // Many draws overlap, so that a full table takes little longer.

const slotsIn = (root) => [...root.querySelectorAll(".slot")];
const faceOf = (slot) => slot.getAttribute("aria-label");
const roundOf = (table) => table.querySelector("#felt").dataset.round;
const paceOf = (table) => 1000 * (table.querySelector("[data-pace]")?.dataset.pace ?? 0);

export async function playOut(table, next) {
  const sameRound = roundOf(table) === roundOf(next);
  const known = new Map(
    sameRound ? slotsIn(table).map((slot) => [slot.dataset.place, faceOf(slot)]) : [],
  );
  const news = slotsIn(next).filter((slot) => known.get(slot.dataset.place) !== faceOf(slot));
  const result = next.querySelector("[data-result]")?.dataset.result;
  const ended = result && !(sameRound && table.querySelector("[data-result]"));

  if (news.length && (paceOf(next) || !instant())) await deal(table, next, known);
  else if (news.length) play(news[0].querySelector(".die") ? "die" : "card");
  if (ended) {
    play(result);
    await flyChips(table, result);
  }
}

async function deal(table, next, known) {
  const felt = table.querySelector("#felt");
  const steps = slide(felt, () => setStage(felt, next, known), known);
  const gap = Math.min(STEP_MS, ALL_STEPS_MS / steps.length);
  const underWay = [];
  for (const step of steps) {
    underWay.push(take(step, felt));
    if (paceOf(next)) await pause(felt, paceOf(next));
    else await (gap < STEP_MS && !step.turns ? animate(felt, [], gap) : underWay.at(-1));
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
  for (const area of felt.querySelectorAll("[data-stage]"))
    morph(area, next.querySelector(`#${area.id}`));
  felt.classList.add("dealing");
  const message = felt.querySelector("#message");
  message.removeAttribute("data-result");
  message.replaceChildren();

  const steps = [];
  for (const slot of slotsIn(felt)) {
    const pieces = slot.parentElement;
    const { place, turnsAt } = slot.dataset;
    if (turnsAt && known.get(place) !== faceOf(slot)) {
      slot.classList.add("down");
      steps.push({ slot, pieces, turns: true, at: Number(turnsAt) });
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
  const {
    shows = "0",
    points = "0",
    soft,
  } = slotsIn(hand).findLast((slot) => !slot.matches(".down"))?.dataset ?? {};
  const badge = hand.querySelector(".total");
  badge.textContent = shows;
  badge.classList.toggle("soft", soft !== undefined);
  hand.dataset.total = points;
  hand.querySelector(".trail")?.setAttribute("width", `${points}em`);
}
