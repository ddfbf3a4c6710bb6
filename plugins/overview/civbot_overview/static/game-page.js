// Keeps a game's page up to date, and its address free of dialogs.
const { path, version } = document.getElementById("game").dataset;
const EVERY_MS = 10_000;
let touchedAt = -Infinity;

// Otherwise Back or a reload would open the dialog again, or send its form again.
history.replaceState(null, "", path + location.hash);

const isEdited = (field) =>
  field.options ? field.selectedIndex > 0 && !field.selectedOptions[0].defaultSelected : field.value !== field.defaultValue;

// A reload must not take away what the visitor is in the middle of.
const isBusy = () =>
  performance.now() - touchedAt < EVERY_MS / 2 ||
  document.querySelector("dialog[open], :popover-open, [data-busy]") ||
  [...document.querySelectorAll("#game form :is(input, select, textarea), #search input")].some(isEdited);

async function follow() {
  if (document.hidden || isBusy()) return;
  const now = await fetch(`${path}/version`, { headers: { Accept: "application/json" } })
    .then((answer) => answer.json())
    .catch(() => ({}));
  if (now.version && now.version !== version && !isBusy()) location.reload();
}

for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => (touchedAt = performance.now()));
document.addEventListener("visibilitychange", follow);
setInterval(follow, EVERY_MS);
