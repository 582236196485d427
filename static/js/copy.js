// Copy buttons. The clipboard API is missing on plain HTTP, which is how friends connect.

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  button.previousElementSibling.select();
  if (document.execCommand("copy")) button.textContent = button.dataset.copy;
  button.focus();
});
