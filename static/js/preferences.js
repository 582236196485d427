// Speed, sound and keys belong to the browser, not to the player.

export const preferences = { speed: "normal", sound: false, keys: true };

try {
  Object.assign(preferences, JSON.parse(localStorage.baize ?? "{}"));
} catch {
  // Storage is blocked, so the defaults hold.
}

function tellStyles() {
  document.body.classList.toggle("keyless", !preferences.keys);
  document.body.classList.toggle("still", preferences.speed === "instant");
}
tellStyles();

for (const field of document.querySelectorAll("#preferences [name]")) {
  const property = field.type === "checkbox" ? "checked" : "value";
  field[property] = preferences[field.name];
  field.addEventListener("change", () => {
    preferences[field.name] = field[property];
    tellStyles();
    localStorage.baize = JSON.stringify(preferences);
  });
}
