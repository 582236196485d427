// Small comforts on every page but the live table. Each page works without them.

import "./copy.js";
import "./keys.js";

for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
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

document.querySelector("[data-print]")?.addEventListener("click", () => print());

// A rules form shows the edge of the rules chosen, as they are chosen.
const form = document.querySelector("[data-rules]");
let asking;

form?.addEventListener("change", async () => {
  const edge = form.querySelector("output");
  const rules = new URLSearchParams(new FormData(form));
  rules.delete("csrf_token");
  form.querySelector("[aria-current]")?.removeAttribute("aria-current");
  edge.value = "Computing…";
  asking?.abort();
  const { signal } = (asking = new AbortController());
  try {
    const response = await fetch(`/strategy/edge?${rules}`, { signal });
    edge.value = response.ok ? await response.text() : "No edge for now";
  } catch {
    if (!signal.aborted) edge.value = "The server cannot be reached";
  }
});
