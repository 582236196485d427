// A run of puzzles is a page like any other, with the table's clock.

import "./page.js";
import "./table/clock.js";
