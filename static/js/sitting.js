// Answers in place: the next hand comes without loading the page anew, and is read aloud.

import { say } from "./announce.js";
import "./keys.js";
import { morph } from "./morph.js";
import "./panels.js";
import "./restored.js";

const SETTLE_MS = 300;
const DEAL = [{ opacity: 0, translate: "0 -0.6rem" }, {}];

let busy = false;
let shownAt = 0;

const all = (selector) => [...document.querySelectorAll(selector)];

function send(form, submitter) {
  const url = form.getAttribute("action");
  const fields = new URLSearchParams(new FormData(form, submitter));
  return form.method === "post"
    ? fetch(url, { method: "POST", body: fields })
    : fetch(`${url}?${fields}`);
}

function show(page, url) {
  morph(document.getElementById("main"), page.getElementById("main"));
  document.title = page.title;
  history.replaceState(null, "", url);
  shownAt = performance.now();
  const start = document.querySelector("[autofocus]");
  start.removeAttribute("aria-describedby"); // Without a script, that is what speaks the verdict.
  if (!document.activeElement.matches(".controls :enabled")) start.focus({ preventScroll: true });
  const missed = document.getElementById("dismiss");
  for (const each of all(missed ? "#message, #ruling, #reason" : "[data-say], #message"))
    say(each.textContent);
  if (missed || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const slot of all(".slot")) slot.animate(DEAL, 140);
}

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (busy) return;
  busy = true;
  try {
    const response = await send(event.target, event.submitter);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (page.getElementById("drill")) show(page, response.url);
    else if (response.ok) location.replace(response.url);
    else sendPlainly(event);
  } catch {
    sendPlainly(event);
  } finally {
    busy = false;
  }
});

// The browser then shows what is wrong. An answer names its turn, so it cannot count twice.
function sendPlainly({ target: form, submitter }) {
  const { name, value } = submitter;
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  form.submit();
}

// The second half of a double click or a double Enter was meant for the hand before.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest(".controls")) event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  const presses = event.key === "Enter" || event.key === " ";
  if (presses && event.timeStamp - shownAt < SETTLE_MS) event.preventDefault();
});
