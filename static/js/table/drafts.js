// What is typed stays, over phases and reloads, until a move has carried it to the server.

const STORE = `drafts ${document.getElementById("table").dataset.poll}`;

let drafts = {};

try {
  drafts = JSON.parse(sessionStorage[STORE] ?? "{}");
} catch {
  // Storage is blocked, so drafts last only as long as the page.
}

addEventListener("pagehide", () => sessionStorage.setItem(STORE, JSON.stringify(drafts)));

document.addEventListener("input", ({ target }) => {
  if (target.matches("[data-draft]")) drafts[target.name] = target.value;
});

export const hasDraft = (field) => field.name in drafts;

export function dropDrafts(sent) {
  for (const [name, value] of sent) {
    if (drafts[name] === value) delete drafts[name];
  }
}

export function showDrafts() {
  for (const field of document.querySelectorAll("[data-draft]")) {
    const value = drafts[field.name] ?? field.defaultValue;
    if (field.value !== value) field.value = value;
  }
}

showDrafts();
