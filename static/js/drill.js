// A drill's next question comes in place, so that focus stays and no page load is in its time.

import "./keys.js";
import { morph } from "./morph.js";

const form = document.querySelector("[data-run]");
let answering = false;

async function answer(fields) {
  const response = await fetch(location.href, { method: "POST", body: fields });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!page.querySelector("[data-run]")) return location.reload();
  morph(document.getElementById("main"), page.getElementById("main"));
  form.reset();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (answering) return;
  answering = true;
  // If it fails, the browser says what is wrong.
  await answer(new URLSearchParams(new FormData(form, event.submitter))).catch(() =>
    location.reload(),
  );
  answering = false;
});
