// Shows a page that the server has sent, in place of this one.
//
//   data-says   the ids of what is then read aloud
//   data-deals  the pieces on the felt are new, and are seen to arrive
//   autofocus   takes the focus, if its holder has gone

import { showLocalTimes } from "../times.js";
import { say } from "./announce.js";
import { morph } from "./morph.js";
import { stylesOf } from "./server.js";

const DEAL = [{ opacity: 0, translate: "0 -0.6rem" }, {}];

// A page with other styles is another kind of page, and must be loaded.
export const fitsHere = (page) => stylesOf(page) === stylesOf(document);

export function swap(page) {
  for (const details of document.querySelectorAll("details[id][open]")) {
    page.getElementById(details.id)?.setAttribute("open", "");
  }
  showLocalTimes(page);
  morph(document.getElementById("main"), page.getElementById("main"));
  document.title = page.title;
}

export function present() {
  const speaker = document.querySelector("[data-says]");
  speaker?.removeAttribute("aria-describedby"); // Without a script, that is what speaks.
  if (document.activeElement.matches("body, :disabled")) {
    document.querySelector("[autofocus]")?.focus({ preventScroll: true });
  }
  for (const id of speaker?.dataset.says.split(" ") ?? []) {
    const text = document.getElementById(id)?.textContent;
    if (text) say(text);
  }
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const slot of document.querySelectorAll("main:has([data-deals]) .slot")) {
    slot.animate(DEAL, 140);
  }
}
