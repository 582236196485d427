// Shows another state of this page without loading it anew, so that focus and scrolling stay.
// The address always names what is shown, and so Back, reload and sharing need nothing more.
//
//   data-in-place   on or around forms, buttons and links to this page: follow them in place.
//                   Back undoes each GET, unless the value is "replace"
//   data-shows-in   around those: the id of what must then be on the screen, if no error is
//   data-on-change  around fields: GET their form at each change. A newer one replaces an older
//   data-computing  anywhere: a part is missing, so ask for the page again
//   data-refresh    anywhere: the seconds after which to ask again; with data-from, the address
//                   of just the parts that change, for as long as those have data-refresh

import { isSafe } from "./double_clicks.js";
import { morph } from "./morph.js";
import { ask, fieldsOf, send } from "./server.js";
import { fitsHere, present, swap } from "./swap.js";

const COMPUTING_SECONDS = 0.4;
const SETTLE_MS = 300;
const LOADING_MS = 5000; // The visitor may stop a page from loading.

const main = document.getElementById("main");
const here = () => location.pathname + location.search;

const edits = new Map(); // What has been typed or chosen since the server was last asked.
const posting = new Set(); // The forms whose answer has yet to be shown.
let queue; // The last step that is waiting or under way, if any.
let refreshing = new AbortController();
let changing = new AbortController();
let shown = here();
let answeredAt = -Infinity;

// `remember` is the history's pushState or replaceState. Says whether the answer is now shown.
async function show(answer, remember = history.replaceState) {
  if (!answer) return false;
  if (!fitsHere(answer.page)) {
    location.replace(answer.url);
    await new Promise((resolve) => setTimeout(resolve, LOADING_MS));
    return false;
  }
  swap(answer.page);
  if (answer.url !== location.origin + here()) remember.call(history, null, "", answer.url);
  shown = here();
  return true;
}

// Each step builds on the answer to the one before it, so quick ones wait their turn.
function inTurn(request, { remember, showsIn } = {}) {
  refreshing.abort();
  main.setAttribute("aria-busy", "true");
  const turn = Promise.resolve(queue)
    .then(async () => {
      edits.clear();
      if (!(await show(await request(), remember))) return;
      for (const form of main.querySelectorAll("form")) form.reset();
      for (const [field, state] of edits) Object.assign(field, state);
      present();
      if (showsIn === undefined) return;
      const outcome = main.querySelector("[role=alert]") ?? document.getElementById(showsIn);
      outcome?.scrollIntoView({ block: "nearest" });
    })
    .catch(reportError)
    .then(() => {
      if (queue !== turn) return;
      queue = undefined;
      main.removeAttribute("aria-busy");
      refreshLater();
    });
  queue = turn;
  return turn;
}

function follow(control, request, method = "get") {
  const pushes = method === "get" && !control.closest("[data-in-place=replace]");
  return inTurn(request, {
    remember: pushes ? history.pushState : history.replaceState,
    showsIn: control.closest("[data-shows-in]")?.dataset.showsIn ?? null,
  });
}

// A post is sent as it was pressed, and a press that comes before its answer is dropped: it would
// answer a question that nobody has seen.
async function post(form, button) {
  if (posting.has(form) && !(button && isSafe(button))) return;
  posting.add(form);
  const fields = fieldsOf(form, button);
  await follow(button ?? form, () => send(form, fields), "post");
  posting.delete(form);
  answeredAt = performance.now();
}

// A post that leaves the page is not sent again, since nothing says that it can be done twice.
function leave(event) {
  const { target: form, submitter } = event;
  if (queue || posting.has(form)) event.preventDefault();
  // A preset may be on its way into this form.
  if (queue) return queue.then(() => form.requestSubmit(submitter));
  posting.add(form);
  setTimeout(() => posting.delete(form), LOADING_MS);
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  const control = button ?? form;
  if (!control.closest("[data-in-place]")) return form.method === "post" && leave(event);
  event.preventDefault();
  if (form.method === "post") post(form, button);
  else follow(control, () => control.isConnected && send(form, fieldsOf(form, button)));
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-in-place] a[href]");
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (link?.pathname !== location.pathname || elsewhere) return;
  event.preventDefault();
  const url = link.href;
  follow(link, () => ask(url));
});

document.addEventListener("input", ({ target }) =>
  edits.set(target, { value: target.value, checked: target.checked }),
);

document.addEventListener("change", ({ target }) => {
  if (!target.closest("[data-on-change]")) return;
  changing.abort();
  changing = new AbortController();
  const [{ form }, { signal }] = [target, changing];
  inTurn(() => send(form, fieldsOf(form), { method: "get", signal }));
});

// The second half of a double Enter was meant for the question before.
document.addEventListener("keydown", (event) => {
  const presses = ["Enter", " "].includes(event.key) && event.target.matches("button");
  if (presses && event.timeStamp - answeredAt < SETTLE_MS) event.preventDefault();
});

addEventListener("popstate", () => {
  const url = here();
  if (url !== shown) inTurn(() => ask(url));
});

function refreshLater() {
  const part = main.querySelector("[data-computing], [data-refresh]");
  if (!part) return;
  const { refresh: seconds = COMPUTING_SECONDS, from } = part.dataset;
  refreshing = new AbortController();
  setTimeout(refresh, 1000 * seconds, from, refreshing.signal);
}

async function refresh(from, signal) {
  if (signal.aborted) return;
  if (document.hidden) return refreshLater();
  const answer = await ask(from ?? here(), { signal });
  if (!from) {
    const wasComputing = main.querySelector("[data-computing]");
    if (!(await show(answer))) return;
    if (wasComputing && !main.querySelector("[data-computing]")) present();
  } else if (answer) {
    if (!answer.page.querySelector("[data-refresh]")) return refresh(undefined, signal);
    for (const part of answer.page.body.children) {
      const current = document.getElementById(part.id);
      if (current) morph(current, part);
    }
  }
  if (!signal.aborted) refreshLater();
}

refreshLater();
