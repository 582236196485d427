// The second half of a double click presses nothing: neither the same button, which by then may
// answer another question, nor whatever has taken its place. A button with `data-safe` can do no
// harm, and may be pressed at any pace.

const QUICK_MS = 220;
const SLOW_MS = 500;
const FINGER_PX = 30;
const HOLD_BACK = { translate: ["0", "-5px", "5px", "-3px", "0"], opacity: [1, 0.5, 1] };

let last; // The latest click that counted.

export const isSafe = (button) => button.hasAttribute("data-safe");
export const holdBack = (button) => button?.animate(HOLD_BACK, 260);

// Browsers count the clicks of a mouse. Not all of them count taps.
function repeatsLast({ detail, x, y }) {
  const near = Math.hypot(x - last.x, y - last.y) < FINGER_PX;
  return detail > 1 || (detail > 0 && near && matchMedia("(pointer: coarse)").matches);
}

function isStray(event, control) {
  if (!last) return event.detail > 1; // The first half brought this page.
  if (!repeatsLast(event)) return false;
  const after = event.timeStamp - last.timeStamp;
  if (control !== last.control) {
    const replaced = last.control.type === "submit" && !last.control.isConnected;
    const harmless = control.name === "action" && isSafe(control);
    return replaced && after < (harmless ? QUICK_MS : SLOW_MS);
  }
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
    if (control.matches("button")) holdBack(control);
  } else {
    const { timeStamp, x, y } = event;
    last = { control, safe: isSafe(control), timeStamp, x, y };
  }
}

// A field that got focus by such a click would raise a phone's keyboard, and swallow the keys.
document.addEventListener("mousedown", (event) => {
  const field = event.target.closest("form label");
  if (field && isStray(event, field)) event.preventDefault();
});
document.addEventListener("click", onClick, true);
