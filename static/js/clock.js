// Counts down the turn clock between answers. The server's deadline is the one that holds.

const URGENT_SECONDS = 10;

let reading, ends;

setInterval(() => {
  const clock = document.querySelector(".clock");
  if (!clock) return;
  const latest = `${document.getElementById("table").dataset.version} ${clock.dataset.seconds}`;
  if (latest !== reading) {
    reading = latest;
    ends = Date.now() + 1000 * clock.dataset.seconds;
  }
  const left = Math.max(Math.ceil((ends - Date.now()) / 1000), 0);
  clock.firstElementChild.textContent = left;
  clock.classList.toggle("urgent", left <= URGENT_SECONDS);
}, 250);
