// Lists all that is off the screen, sticks out, lies under something else, or is too small.
() => {
  const misfits = [];
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) =>
      each.checkVisibility({ opacityProperty: true }),
    );
  const box = (element) => element.getBoundingClientRect();
  const sticksOut = (inner, outer) =>
    Math.max(
      outer.left - inner.left,
      inner.right - outer.right,
      outer.top - inner.top,
      inner.bottom - outer.bottom,
    ) > 1;
  const overlap = (one, other) =>
    Math.min(
      one.right - other.left,
      other.right - one.left,
      one.bottom - other.top,
      other.bottom - one.top,
    ) > 2;
  const note = (fault, element) => misfits.push(`${fault}: ${element.outerHTML.slice(0, 60)}`);
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);

  scrollTo(0, 0);
  if (document.documentElement.scrollWidth > innerWidth) misfits.push("scrolls sideways");
  for (const each of shown(".table :is(.felt, .controls button, .error, .notice)")) {
    if (sticksOut(box(each), screen)) note("off the screen", each);
  }
  const hands = shown(".felt > .hands :is(.card, .die, .total, .stamp, .stake)");
  for (const each of [...hands, ...shown(".other, .message, .invite")]) {
    if (sticksOut(box(each), box(each.closest(".felt")))) note("off the felt", each);
  }
  for (const cover of shown(
    ".table :is(.notice, .error, .seal svg, .count, .clock, .way-back a, .other)",
  )) {
    for (const each of [...hands, ...shown(".message, .controls button")]) {
      if (overlap(box(cover), box(each))) note(`under .${cover.className}`, each);
    }
  }
  for (const each of shown("body *")) {
    const hasText = [...each.childNodes].some(
      (node) => node.nodeType === Node.TEXT_NODE && node.data.trim(),
    );
    const scale = each.getScreenCTM?.()?.a ?? 1;
    const size = Number.parseFloat(getComputedStyle(each).fontSize) * scale;
    if (hasText && size > 0 && size < 11.95) note("small text", each);
  }
  for (const each of shown("button, input, select, summary, .button:not(.skip), nav a")) {
    if (Math.min(box(each).width, box(each).height) < 43.9) note("small target", each);
  }
  for (const each of shown("input:not([type=radio], [type=checkbox]), select, textarea")) {
    if (Number.parseFloat(getComputedStyle(each).fontSize) < 16) note("makes iOS zoom", each);
  }
  for (const each of shown("select")) {
    const given = box(each).width;
    each.style.minWidth = "max-content";
    if (box(each).width > given + 1) note("cuts a choice", each);
    each.removeAttribute("style");
  }
  return misfits;
};
