// A field with `data-picks` checks the radio button of that id when it is entered. Somebody who
// only tabs through keeps the choice that they had.

let before;

function pick({ target }) {
  const radio = document.getElementById(target.dataset?.picks);
  if (!radio) return;
  before = radio.form.querySelector(`[name=${radio.name}]:checked`);
  radio.click();
}

for (const type of ["focusin", "pointerdown", "input"]) document.addEventListener(type, pick);

document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Tab" && target.dataset.picks) before?.click();
});
