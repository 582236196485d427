// Keeps a match's standings up to date. Their data-refresh says where to ask, until it has closed.

import "./page.js";
import { morph } from "./morph.js";

const REFRESH_MS = 2500;

const standings = document.getElementById("places");
const ownPlace = document.getElementById("place");

async function refresh() {
  const response = await fetch(standings.dataset.refresh);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const next = page.getElementById("places");
  if (!next) return;
  if (!next.dataset.refresh) return location.reload();
  if (ownPlace && next.dataset.place) ownPlace.textContent = next.dataset.place;
  morph(standings, next);
}

async function follow() {
  // While the server is away, the last standings stay on the wall.
  if (!document.hidden) await refresh().catch(() => {});
  setTimeout(follow, REFRESH_MS);
}

if (standings.dataset.refresh) setTimeout(follow, REFRESH_MS);
