// Small comforts on every page but the live table. Each page works without them.

import "./copy.js";
import "./in_place.js";
import "./keys.js";
import "./panels.js";
import "./restored.js";

// English pages write dates day first, with a 24-hour clock.
const locale = document.documentElement.lang.replace("en", "en-GB");

for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString(locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

// Reloading would post the form again, and so replace the recovery link that was just copied.
if (location.pathname === "/me/link") history.replaceState(null, "", "/me");

// A double click posts once, or the answer to the second click would replace the first one's.
let posting = false;

document.addEventListener("submit", (event) => {
  if (event.target.method !== "post") return;
  if (posting) return event.preventDefault();
  posting = true;
  setTimeout(() => (posting = false), 5000); // The visitor may stop the page from loading.
});

document.addEventListener("click", (event) => event.target.closest("[data-print]") && print());
