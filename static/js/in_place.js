// Shows another state of this page without loading it anew, so that focus and scrolling stay.
// The address always names what is shown, and so Back, reload and sharing need nothing more.
//
//   data-in-place   around links and GET forms: follow them in place
//   data-shows-in   around either: the id of what must then be on the screen, if no error is
//   data-rules      on a form: follow each choice as it is made
//   data-computing  anywhere: a part is missing, so ask for the page again

import { morph } from "./morph.js";

const ASK_AGAIN_MS = 400;
const RETRY_MS = 2000;

let asking;
let timer;
let queue; // The last step that is waiting or under way, if any.
const edits = new Map(); // What has been typed or chosen since the server was last asked.

// Gives the address that was shown, which a redirect may have changed.
async function show(url) {
  asking?.abort();
  clearTimeout(timer);
  asking = new AbortController();
  const response = await fetch(url, { signal: asking.signal, headers: { "X-In-Place": "1" } });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const details of document.querySelectorAll("details[id][open]")) {
    page.getElementById(details.id)?.setAttribute("open", "");
  }
  morph(document.getElementById("main"), page.getElementById("main"));
  document.title = page.title;
  fillIn(ASK_AGAIN_MS);
  return response.url;
}

function fillIn(delay) {
  if (!document.querySelector("[data-computing]")) return;
  const retry = (error) => error.name === "AbortError" || fillIn(RETRY_MS);
  timer = setTimeout(() => show(location.href).catch(retry), delay);
}

// `remember` is the history's pushState or replaceState.
async function go(url, remember) {
  edits.clear();
  try {
    remember.call(history, null, "", await show(url));
  } catch (error) {
    if (error.name !== "AbortError") location.assign(url); // The browser says what is wrong.
    return;
  }
  for (const form of document.querySelectorAll("main form")) form.reset();
  for (const [field, state] of edits) Object.assign(field, state);
}

const showsIn = (element) => element.closest("[data-shows-in]")?.dataset.showsIn;

async function follow(url, shown) {
  await go(url, history.pushState);
  const answer = document.querySelector("main [role=alert]") ?? document.getElementById(shown);
  answer?.scrollIntoView({ block: "nearest" });
}

function addressOf(form, submitter) {
  const fields = new URLSearchParams(new FormData(form, submitter));
  fields.delete("csrf_token");
  return `${location.pathname}?${fields}`;
}

document.addEventListener("input", ({ target }) =>
  edits.set(target, { value: target.value, checked: target.checked }),
);

// Each step builds on the answer to the one before it, so quick ones wait their turn.
function inTurn(step) {
  const turn = Promise.resolve(queue)
    .then(step)
    .finally(() => {
      if (queue === turn) queue = undefined;
    });
  queue = turn;
}

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-rules] select"))
    inTurn(() => go(addressOf(target.form), history.replaceState));
});

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (form.method === "get" && form.closest("[data-in-place]")) {
    event.preventDefault();
    inTurn(() => form.contains(submitter) && follow(addressOf(form, submitter), showsIn(form)));
  } else if (queue) {
    // A preset may be on its way into this form.
    event.preventDefault();
    event.stopImmediatePropagation();
    queue.then(() => form.requestSubmit(submitter));
  }
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-in-place] a[href]");
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (link?.pathname !== location.pathname || elsewhere) return;
  event.preventDefault();
  const [url, shown] = [link.href, showsIn(link)];
  inTurn(() => follow(url, shown));
});

addEventListener("popstate", () => {
  if (document.querySelector("[data-in-place]")) go(location.href, history.replaceState);
});

fillIn(0);
