// An open panel takes the focus, and Tab goes round inside it. A click that closes it, or the
// menu, presses nothing behind.

import { continuesRun } from "./client/double_clicks.js";

const stopsIn = (panel) =>
  [...panel.querySelectorAll("a[href], button, input, select, textarea")].filter(
    (stop) => !stop.disabled && stop.offsetWidth,
  );

export const openPanel = () => document.querySelector(".panel:popover-open");

document.addEventListener(
  "toggle",
  ({ target, newState }) => {
    if (
      newState === "open" &&
      target.matches(".panel") &&
      !target.contains(document.activeElement)
    ) {
      stopsIn(target)[0].focus();
    }
  },
  true,
);

document.addEventListener("keydown", (event) => {
  const panel = event.key === "Tab" && openPanel();
  if (!panel) return;
  const stops = event.shiftKey ? stopsIn(panel).reverse() : stopsIn(panel);
  if (event.target !== stops.at(-1) && panel.contains(event.target)) return;
  event.preventDefault();
  stops[0].focus();
});

let whileOpen; // The latest press made with something open.
let closes = false;

// By the time of the click, the browser has closed it.
document.addEventListener("pointerdown", (event) => {
  const open = document.querySelector(":popover-open");
  closes = open
    ? !event.target.closest(`#${open.id}, [popovertarget=${open.id}]`)
    : continuesRun(event, whileOpen) && !event.target.closest("[popovertarget]");
  if (open) whileOpen = event;
});

function swallow(event) {
  if (!closes || !event.detail) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("mousedown", swallow, true);
addEventListener("click", swallow, true);
