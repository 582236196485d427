// Notes each state that the table goes through: the dealer's total, the standing, and whether a result shows.
() => {
  window.states = [];
  const results = () => [...document.querySelectorAll("[data-result], .stamp")];
  const note = () => {
    const state = JSON.stringify([
      Number(document.querySelector("[data-hand=dealer]").dataset.total),
      document.querySelector("#standing").textContent.replace(/\s/g, ""),
      results().some((each) => each.checkVisibility({ visibilityProperty: true })),
    ]);
    if (state !== window.states.at(-1)) window.states.push(state);
  };
  new MutationObserver(note).observe(document.querySelector("#table"), {
    subtree: true,
    attributes: true,
  });
};
