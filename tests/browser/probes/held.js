// Holds every request back until `release` is called.
() => {
  const { fetch } = window;
  const released = new Promise((resolve) => {
    window.release = resolve;
  });
  window.fetch = (...request) => released.then(() => fetch(...request));
};
