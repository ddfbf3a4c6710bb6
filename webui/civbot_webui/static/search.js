// The top bar's search: "/" opens it, results come while typing, and arrows move through them.
const form = document.getElementById("search");
const field = form?.elements.q;
const list = form?.querySelector(".suggestions");
const PAUSE_MS = 120;
let waiting, asking;

async function suggest() {
  asking = new AbortController();
  try {
    const query = new URLSearchParams({ q: field.value, live: 1 });
    const answer = await fetch(`/search?${query}`, { signal: asking.signal, redirect: "error" });
    list.innerHTML = answer.ok ? await answer.text() : "";
    delete list.dataset.stale;
  } catch {
    // A newer search replaced this one, or the network is down; Enter still opens the full page.
  }
}

function move(event) {
  const stops = [field, ...list.querySelectorAll("a")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
  } else if (event.key === "Escape") {
    list.replaceChildren();
    field.blur();
  }
}

if (form) {
  field.addEventListener("input", () => {
    clearTimeout(waiting);
    asking?.abort();
    list.dataset.stale = "true";
    waiting = setTimeout(suggest, PAUSE_MS);
  });
  form.addEventListener("keydown", move);
  form.addEventListener("toggle", (event) => event.newState === "open" && field.focus());
  form.addEventListener("submit", (event) => {
    const found = list.querySelectorAll("a");
    if (found.length === 1 && !list.dataset.stale) {
      event.preventDefault();
      found[0].click();
    }
  });
  document.addEventListener("keydown", (event) => {
    // On a Ukrainian layout the same key types a full stop.
    const isSlash = event.key === "/" || event.code === "Slash";
    const isBusy = event.target.closest("input, select, textarea, dialog");
    if (!isSlash || isBusy || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!field.checkVisibility()) form.showPopover();
    field.focus();
  });
}
