// The script of every page but the live table. Each page works without them.

import "./client/in_place.js";
import "./copy.js";
import "./keys.js";
import "./panels.js";
import "./picks.js";
import "./restored.js";
import { showLocalTimes } from "./times.js";

showLocalTimes(document);

// Reloading would post the form again, and so replace the recovery link that was just copied.
if (location.pathname === "/me/link") history.replaceState(null, "", "/me#link");

document.addEventListener("click", (event) => event.target.closest("[data-print]") && print());
