// WebKit's Back brings a page back from memory although it is `no-store`: an old hand, or a
// recovery link that was to be shown once. Such a page is emptied as it is left, and loaded anew.

addEventListener("pagehide", ({ persisted }) => {
  if (persisted) document.querySelector("[data-secret]")?.remove();
});

addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});
