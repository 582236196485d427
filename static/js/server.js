// Talking to the server, and saying so when it does not answer.

const PATIENCE_MS = 15000;
const RETRY_MS = 1500;

const trouble = document.getElementById("trouble");

function report(text) {
  if (trouble.textContent !== text) trouble.textContent = text;
}

// Gives the table; null if there is none to show; undefined if it is worth asking again.
export async function fetchTable(url, options) {
  let response, html;
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    response = await fetch(url, { ...options, signal, headers: { "X-Table-Only": "1" } });
    html = await response.text();
  } catch {
    return report("The server cannot be reached. Trying again…");
  }
  const page = new DOMParser().parseFromString(html, "text/html");
  const explanation = page.querySelector("[data-error]")?.textContent;
  if (response.status > 500) return report(explanation ?? "The server cannot be reached. Trying again…");
  report(response.ok ? "" : `${explanation ?? "Something went wrong."} Reload the page to go on.`);
  return page.getElementById("table");
}

// A move names the turn that it answers, so sending it again can never make it twice.
export async function send(form, fields) {
  const url = form.getAttribute("action");
  const ask = () =>
    form.method === "post" ? fetchTable(url, { method: "POST", body: fields }) : fetchTable(`${url}?${fields}`);
  let table = await ask();
  while (table === undefined) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    table = await ask();
  }
  return table;
}
