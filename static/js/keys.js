// The key that is printed on a button presses it.

import { preferences } from "./preferences.js";

const isTyping = ({ target }) => target.matches("input, select, textarea");

export const buttonFor = (key) =>
  document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}" i]:enabled`);

export function isShortcut(event) {
  const plain =
    event.key.length === 1 &&
    event.key !== " " &&
    !(event.ctrlKey || event.metaKey || event.altKey);
  return (
    plain &&
    preferences.keys &&
    !(event.repeat || isTyping(event) || document.querySelector(":popover-open"))
  );
}

export function press(button) {
  if (button.type === "submit") button.focus({ preventScroll: true });
  button.click();
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && isTyping(event)) event.target.blur();
  if (event.key === "Enter" && event.repeat) event.preventDefault();
  const button = !event.defaultPrevented && isShortcut(event) && buttonFor(event.key);
  if (!button) return;
  event.preventDefault();
  press(button);
});
