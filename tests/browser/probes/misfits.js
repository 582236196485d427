// Lists all that scrolls, sticks out or is too small to touch.
() => {
  const misfits = [];
  const root = document.documentElement;
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility({ opacityProperty: true }));
  const sticksOut = (element, holder) => {
    const [box, outer] = [element, element.closest(holder)].map((each) => each.getBoundingClientRect());
    return Math.max(outer.left - box.left, box.right - outer.right, outer.top - box.top, box.bottom - outer.bottom) > 1;
  };
  const note = (fault, element) => misfits.push(`${fault}: ${element.outerHTML.slice(0, 80)}`);

  if (root.scrollWidth > innerWidth) misfits.push("scrolls sideways");
  if (shown(".felt").length && root.scrollHeight > innerHeight) misfits.push("scrolls down");
  for (const each of shown(".felt > .hands :is(.card, .die, .total, .stamp, .stake), .other, .message")) {
    if (sticksOut(each, ".felt")) note("off the felt", each);
  }
  for (const each of shown(".says > *")) {
    if (sticksOut(each, ".coach")) note("out of its box", each);
  }
  for (const each of shown("button, input, select, summary, .button:not(.skip), nav a")) {
    const { width, height } = each.getBoundingClientRect();
    if (Math.min(width, height) < 43.9) note("small target", each);
  }
  return misfits;
};
