// The server does not know the visitor's time zone.

// English pages write dates day first, with a 24-hour clock.
const locale = document.documentElement.lang.replace("en", "en-GB");

export function showLocalTimes(page) {
  for (const time of page.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString(locale, {
      dateStyle: "medium",
      timeStyle: "short",
    });
  }
}
