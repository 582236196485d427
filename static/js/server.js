// Talking to the server, and saying so when it does not answer.

const PATIENCE_MS = 15000;
const RETRY_MS = 1500;

const words = document.getElementById("troubles").dataset;
const trouble = document.getElementById("trouble");

function report(...sentences) {
  const text = sentences.join(" ");
  if (trouble.textContent !== text) trouble.textContent = text;
}

async function request(url, options) {
  try {
    const response = await fetch(url, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
    return {
      status: response.status,
      page: new DOMParser().parseFromString(await response.text(), "text/html"),
    };
  } catch {
    return { status: Infinity };
  }
}

// Asks until there is an answer, and gives the table if there is one to show. A move names the
// turn that it answers, so sending it again can never make it twice.
export async function fetchTable(url, options) {
  const headers = { "X-Table-Only": "1" };
  for (;;) {
    const { status, page } = await request(url, { ...options, headers });
    const explanation = page?.querySelector("[data-error]")?.textContent;
    if (status <= 500) {
      if (status < 400) report();
      else report(explanation ?? words.failed, words.reload);
      return page.getElementById("table");
    }
    report(explanation ?? words.unreachable, words.retrying);
    headers["X-Retry"] = "1";
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

export function send(form, fields) {
  const url = form.getAttribute("action");
  return form.method === "post"
    ? fetchTable(url, { method: "POST", body: fields })
    : fetchTable(`${url}?${fields}`);
}
