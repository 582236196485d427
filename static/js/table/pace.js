// How fast things move, and skipping ahead.

import { preferences } from "../preferences.js";

const FACTORS = { relaxed: 1.6, normal: 1, fast: 0.5, instant: 0 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let skipping = false;

export function begin({ hurried }) {
  skipping = hurried;
}

export function skip() {
  skipping = true;
  for (const animation of document.getAnimations()) animation.finish();
}

export const instant = () =>
  skipping || reducedMotion.matches || document.hidden || !FACTORS[preferences.speed];

export async function animate(element, keyframes, ms, options) {
  if (instant()) return;
  const duration = ms * FACTORS[preferences.speed];
  await element.animate(keyframes, { duration, easing: "cubic-bezier(.2, .7, .3, 1)", ...options })
    .finished;
}

// For a table with a pace of its own, which no preference shortens.
export async function pause(element, ms) {
  if (!skipping && !document.hidden) await element.animate([], ms).finished;
}

// A hidden tab draws no frames, so what is moving would never finish.
document.addEventListener("visibilitychange", skip);
