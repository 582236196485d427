// Asking the server, and saying so when it is slow or does not answer.

const SLOW_MS = 1500;
const PATIENCE_MS = 15000;
const RETRY_MS = 1500;

const trouble = document.getElementById("trouble");
const words = trouble.dataset;

function report(...sentences) {
  const text = sentences.join(" ");
  if (trouble.textContent !== text) trouble.textContent = text;
}

const troubled = new Set(); // The requests that are overdue.

export const stylesOf = (page) => page.querySelector("[rel=stylesheet]")?.getAttribute("href");

async function attempt(url, { body, signal }, header) {
  const timeout = AbortSignal.timeout(PATIENCE_MS);
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      body,
      headers: { "X-In-Place": header, "X-Styles": stylesOf(document) },
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const error = page.querySelector("[data-error]")?.textContent;
    return { status: response.status, url: response.url, page, error };
  } catch {
    return { status: Infinity };
  }
}

// Asks until there is an answer, and gives its `page` and `url`; or nothing, if it is an error or
// is no longer wanted. web/in_place.py says why a post that is sent again cannot act twice.
export async function ask(url, request = {}) {
  const overdue = (...sentences) => {
    troubled.add(request);
    report(...sentences);
  };
  const slow = setTimeout(overdue, SLOW_MS, words.waiting);
  let answer = await attempt(url, request, "first");
  clearTimeout(slow);
  while (answer.status > 500 && !request.signal?.aborted) {
    overdue(answer.error ?? words.unreachable, words.retrying);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    answer = await attempt(url, request, "retry");
  }
  troubled.delete(request);
  if (!troubled.size) report();
  if (request.signal?.aborted) return;
  // A form that is shown again, with what is wrong in it, is an answer.
  if (answer.status < 400 || (!answer.error && answer.page.getElementById("main"))) return answer;
  report(answer.error ?? words.failed, words.reload);
}

export const fieldsOf = (form, button) => new URLSearchParams(new FormData(form, button));

export function send(form, fields, { method = form.method, signal } = {}) {
  // A field named "action" hides the form's own property.
  const url = form.getAttribute("action") ?? location.pathname;
  if (method === "post") return ask(url, { body: fields, signal });
  fields.delete("csrf_token");
  return ask(`${url}?${fields}`, { signal });
}
