// The live table. It posts the page's own forms and shows what comes back; it knows no rules.

import "./copy.js";
import "./restored.js";
import "./table/clock.js";
import { newsBetween, say } from "./client/announce.js";
import { morph } from "./client/morph.js";
import { ask, fieldsOf, send } from "./client/server.js";
import { carryError } from "./table/betting.js";
import { dropDrafts, showDrafts } from "./table/drafts.js";
import { keepFocus } from "./table/focus.js";
import { begin } from "./table/pace.js";
import { isAwaited, isBusy, whileBusy } from "./table/presses.js";
import { playOut } from "./table/stage.js";

const POLL_MS = 800;

const table = document.getElementById("table");
let showing = Promise.resolve();
let refreshing = false;

// One table is shown at a time. A fault while drawing one must not stop the next.
function present(next, { own }) {
  showing = showing.then(() => show(next, own)).catch(reportError);
  return showing;
}

async function show(next, own) {
  // In another tab the browser has become another player, whose name the whole page should bear.
  if (next.dataset.viewer !== table.dataset.viewer) return location.reload();
  const newer = next.dataset.version - table.dataset.version;
  if (newer < 0 || (newer === 0 && !own)) return;
  if (!own) carryError(next);
  const news = newsBetween(table, next);
  begin({ hurried: isAwaited() });
  await playOut(table, next).catch(reportError);
  keepFocus(own, () => morph(table, next));
  showDrafts();
  document.title = next.dataset.title;
  news.forEach(say);
}

const tableIn = (answer) => answer?.page.getElementById("table");

function withOwnPhrase(fields) {
  if (fields.has("random_phrase")) {
    // The server's own phrase would prove nothing: it knows the seed.
    const words = crypto.getRandomValues(new Uint32Array(3));
    fields.set("random_phrase", Array.from(words, (word) => word.toString(36)).join("-"));
  }
  return fields;
}

table.addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = withOwnPhrase(fieldsOf(event.target, event.submitter));
  whileBusy(async () => {
    const next = tableIn(await send(event.target, fields));
    if (!next) return;
    if (fields.has("action") && !next.hasAttribute("data-refused")) dropDrafts(fields);
    await present(next, { own: true });
  });
});

// A phrase is one line, so Enter ends it.
table.addEventListener("keydown", (event) => {
  if (event.target.name !== "phrase" || event.key !== "Enter") return;
  event.preventDefault();
  event.target.closest("[popover]").hidePopover();
});

async function refresh() {
  if (refreshing || isBusy()) return;
  refreshing = true;
  const { poll, version, viewer } = table.dataset;
  const next = tableIn(await ask(`${poll}?${new URLSearchParams({ version, viewer })}`));
  refreshing = false;
  if (next) await whileBusy(() => present(next, { own: false }));
}

// Another tab, or another device, may have played on meanwhile.
document.addEventListener("visibilitychange", () => document.hidden || refresh());
addEventListener("focus", refresh);

async function poll() {
  await refresh();
  if ("live" in table.dataset) setTimeout(poll, POLL_MS);
}
if ("live" in table.dataset) poll();
