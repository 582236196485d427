// The second half of a double click presses nothing: neither the same button, which by then may
// answer another question, nor whatever has taken its place. At the table, that holds until a run
// of clicks has paused. A button with `data-safe` can do no harm, and may be pressed at any pace.

const QUICK_MS = 220;
const SLOW_MS = 500;
export const PAUSE_MS = 700;
const FINGER_PX = 30;
const MOUSE_PX = 3;
const HOLD_BACK = { translate: ["0", "-5px", "5px", "-3px", "0"], opacity: [1, 0.5, 1] };

let last; // The latest click that counted.
let latest; // Whether it counted or not.

export const isSafe = (button) => button.hasAttribute("data-safe");
export const holdBack = (button) => button?.animate(HOLD_BACK, 260);

const byFinger = () => matchMedia("(pointer: coarse)").matches;
const onSpot = ({ x, y }, earlier) =>
  Math.hypot(x - earlier.x, y - earlier.y) < (byFinger() ? FINGER_PX : MOUSE_PX);

export const continuesRun = (event, earlier) =>
  earlier && onSpot(event, earlier) && event.timeStamp - earlier.timeStamp < PAUSE_MS;

// Browsers count the clicks of a mouse. Not all of them count taps.
const repeatsLast = (event) =>
  event.detail > 1 || (event.detail > 0 && byFinger() && onSpot(event, last));

function isStray(event, control) {
  if (!last) return event.detail > 1; // The first half brought this page.
  const replaced = last.control.type === "submit" && !last.control.isConnected;
  const harmless = control.name === "action" && isSafe(control);
  if (replaced && !harmless && control.closest("#table") && continuesRun(event, latest))
    return true;
  if (!repeatsLast(event)) return false;
  const after = event.timeStamp - last.timeStamp;
  if (control !== last.control) return replaced && after < (harmless ? QUICK_MS : SLOW_MS);
  const posts = control.type === "submit" && control.form.method === "post";
  if (!posts || (last.safe && isSafe(control))) return false;
  // At the table one hand takes card after card. Elsewhere, each answer brings a new question.
  return control.closest("#table") ? after < QUICK_MS : after < SLOW_MS || event.detail === 2;
}

function onClick(event) {
  const control = event.target.closest("form :is(button, label)");
  if (!control || !event.detail) return;
  if (isStray(event, control)) {
    event.preventDefault();
    event.stopPropagation();
    // The same click ends every animation at the table, so this one waits for the next frame.
    if (control.matches("button")) requestAnimationFrame(() => holdBack(control));
  } else {
    const { timeStamp, x, y } = event;
    last = { control, safe: isSafe(control), timeStamp, x, y };
  }
  latest = event;
}

// A field that got focus by such a click would raise a phone's keyboard, and swallow the keys.
document.addEventListener("mousedown", (event) => {
  const field = event.target.closest("form label");
  if (field && isStray(event, field)) event.preventDefault();
});
document.addEventListener("click", onClick, true);
