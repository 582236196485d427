// The key that is printed on a button presses it.

import { preferences } from "./preferences.js";

document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("input, select");
  if (typing && event.key === "Escape") event.target.blur();
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.repeat || !preferences.keys || document.querySelector("[popover]:popover-open")) return;
  const button = document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}" i]:enabled`);
  if (!button) return;
  event.preventDefault();
  button.focus();
  button.click();
});
