// A link with data-card opens the player's small card: on a click, or on hover if it says so.
const HOVER_MS = 350;
const MARGIN = 8;
const cards = new Map();
const popover = Object.assign(document.createElement("div"), { className: "player-card", popover: "auto" });
let timer, wanted, openedByHover;
document.body.append(popover);

async function cardOf(link) {
  if (!cards.has(link.href)) {
    const answer = await fetch(`${link.pathname}/card${link.search}`, { redirect: "error" }).catch(() => null);
    if (answer?.ok) cards.set(link.href, await answer.text());
  }
  return cards.get(link.href);
}

async function show(link, byHover) {
  wanted = link;
  const card = await cardOf(link);
  if (wanted !== link) return;
  if (!card) return byHover || location.assign(link.href);
  popover.innerHTML = card;
  openedByHover = byHover;
  popover.togglePopover(true);
  place(link.getBoundingClientRect());
  if (!byHover) {
    popover.querySelector("a.button")?.focus();
    popover.ontoggle = ({ newState }) => {
      if (newState === "closed" && document.activeElement === document.body) link.focus({ preventScroll: true });
    };
  }
}

function place(anchor) {
  const fitsBelow = anchor.bottom + popover.offsetHeight + MARGIN < innerHeight;
  const top = fitsBelow ? anchor.bottom + 4 : anchor.top - popover.offsetHeight - 4;
  const furthest = document.documentElement.clientWidth - popover.offsetWidth - MARGIN;
  popover.style.top = `${Math.max(MARGIN, top)}px`;
  popover.style.left = `${Math.max(MARGIN, Math.min(anchor.left, furthest))}px`;
}

document.addEventListener("click", (event) => {
  const link = event.target.closest('a[data-card=""]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  clearTimeout(timer);
  show(link, false);
});

document.addEventListener("pointerover", ({ target, pointerType }) => {
  if (pointerType !== "mouse") return;
  clearTimeout(timer);
  const link = target.closest('a[data-card="hover"]');
  if (link) timer = setTimeout(() => show(link, true), HOVER_MS);
  else if (openedByHover && !popover.contains(target)) timer = setTimeout(() => popover.togglePopover(false), HOVER_MS);
});

addEventListener("wheel", () => popover.togglePopover(false), { passive: true });
