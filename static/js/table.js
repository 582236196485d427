// The live table. It posts the page's own forms and shows what comes back; it knows no rules.

import "./clock.js";
import "./copy.js";
import "./keys.js";
import { carryError } from "./betting.js";
import { keepFocus } from "./focus.js";
import { skip } from "./pace.js";
import { fetchTable, send } from "./server.js";
import { show } from "./stage.js";

const POLL_MS = 800;
const DOUBLE_CLICK_MS = 350;

const table = document.getElementById("table");
let showing = Promise.resolve();
let moving = false;
let movedAt = -Infinity;

// One table is shown at a time, and never an older one over a newer.
function present(next, { own }) {
  showing = showing.then(async () => {
    if (!own) carryError(next);
    const newer = next.dataset.version - table.dataset.version;
    if (newer > 0 || (own && newer === 0)) await keepFocus(own, () => show(table, next));
  });
  return showing;
}

function fieldsOf(form, button) {
  const fields = new URLSearchParams(new FormData(form, button));
  if (fields.get("phrase")?.trim() === "") {
    // The server's own phrase would prove nothing: it knows the seed.
    const words = crypto.getRandomValues(new Uint32Array(3));
    fields.set("phrase", Array.from(words, (word) => word.toString(36)).join("-"));
  }
  return fields;
}

table.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (moving) return;
  const form = event.target;
  moving = true;
  movedAt = event.timeStamp;
  table.ariaBusy = "true";
  try {
    const next = await send(form, fieldsOf(form, event.submitter));
    if (next) await present(next, { own: true });
    if (next && form.id === "move" && !next.querySelector("#bet-error")) form.reset();
  } finally {
    moving = false;
    table.ariaBusy = null;
  }
});

// While a move plays out, a click or a key only skips ahead.
document.addEventListener(
  "click",
  (event) => {
    const doubled = event.detail > 1 && event.timeStamp - movedAt < DOUBLE_CLICK_MS;
    const onButton = event.target.closest("#table form button:not([type=button])");
    if (onButton && (moving || doubled)) event.preventDefault();
    if (!doubled) skip();
  },
  true,
);
document.addEventListener("keydown", (event) => {
  if (event.target.matches("input, select")) return;
  // Skipping can hand focus to another button before this very key has clicked.
  const clicks = event.key === "Enter" || event.key === " ";
  if (clicks && (moving || event.target.id === "felt")) event.preventDefault();
  skip();
});

// Enter would send the form that the phrase belongs to, and so make a move behind the panel.
table.addEventListener("keydown", (event) => {
  if (event.target.name !== "phrase" || event.key !== "Enter") return;
  event.preventDefault();
  event.target.closest("[popover]").hidePopover();
});

async function refresh() {
  if (moving) return;
  const next = await fetchTable(`${table.dataset.url}/poll?version=${table.dataset.version}`);
  if (next) await present(next, { own: false });
}

// Another tab, or another device, may have played on meanwhile.
document.addEventListener("visibilitychange", () => document.hidden || refresh());

async function poll() {
  await refresh();
  if ("live" in table.dataset) setTimeout(poll, POLL_MS);
}
if ("live" in table.dataset) poll();
