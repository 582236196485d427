// An open panel takes the focus, and Tab goes round inside it.

const stopsIn = (panel) =>
  [...panel.querySelectorAll("a[href], button, input, select")].filter(
    (stop) => !stop.disabled && stop.offsetWidth,
  );

export const openPanel = () => document.querySelector(".panel:popover-open");

document.addEventListener(
  "toggle",
  ({ target, newState }) => {
    if (
      newState === "open" &&
      target.matches(".panel") &&
      !target.contains(document.activeElement)
    ) {
      stopsIn(target)[0].focus();
    }
  },
  true,
);

document.addEventListener("keydown", (event) => {
  const panel = event.key === "Tab" && openPanel();
  if (!panel) return;
  const stops = event.shiftKey ? stopsIn(panel).reverse() : stopsIn(panel);
  if (event.target !== stops.at(-1) && panel.contains(event.target)) return;
  event.preventDefault();
  stops[0].focus();
});
