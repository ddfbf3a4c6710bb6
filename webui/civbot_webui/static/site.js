// Every page works without this script, which only makes it quicker to use.
import "./player-cards.js";
import "./search.js";

// Days, weeks and months are counted on the server, which learns the time zone from a cookie.
// Until then it uses the Discord server's.
function shareTimeZone() {
  const zone = encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone);
  const shared = () => document.cookie.match(/(?:^|; )zone=([^;]*)/)?.[1];
  if (shared() === zone) return;
  document.cookie = `zone=${zone}; path=/; max-age=31536000; samesite=lax`;
  const showsTimes = document.querySelector(".account");
  const isSafeToRepeat = document.documentElement.dataset.method === "GET";
  const differs = encodeURIComponent(document.documentElement.dataset.zone) !== zone;
  if (shared() === zone && differs && showsTimes && isSafeToRepeat) location.reload();
}
shareTimeZone();

// A dialog opens as a popover with no script; as a modal it also holds the keyboard's focus.
document.addEventListener("click", (event) => {
  const opener = event.target.closest("[popovertarget]");
  const dialog = opener && document.getElementById(opener.getAttribute("popovertarget"));
  if (dialog instanceof HTMLDialogElement) {
    event.preventDefault();
    if (opener.popoverTargetAction === "hide") dialog.close();
    else dialog.showModal();
  }
  for (const menu of document.querySelectorAll(".account[open]")) {
    if (!menu.contains(event.target)) menu.open = false;
  }
});
for (const dialog of document.querySelectorAll("dialog[open]")) {
  dialog.close();
  dialog.showModal();
}
// Back may bring a page out of the browser's memory, with the dialog that was just sent.
addEventListener("pagehide", () => document.querySelector("dialog[open]")?.close());

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.querySelector(".account[open]")?.removeAttribute("open");
});

// A letter follows the link that has it as its shortcut.
document.addEventListener("keydown", (event) => {
  const isBusy = event.target.closest("input, select, textarea, dialog") || event.defaultPrevented;
  if (isBusy || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  // On a Ukrainian layout the key types another letter, so there its place counts.
  const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.match(/^Key(.)$/)?.[1];
  if (letter) document.querySelector(`a[aria-keyshortcuts="${letter.toUpperCase()}"]`)?.click();
});

// <input data-narrows="ID"> hides the children of that element whose data-name lacks its text.
document.addEventListener("input", ({ target }) => {
  const list = document.getElementById(target.dataset.narrows);
  const folded = (text) => text.trim().toLowerCase().replace(/[’ʼ]/g, "'");
  for (const item of list?.children ?? []) {
    item.hidden = !folded(item.dataset.name).includes(folded(target.value));
  }
});

// <input list="ID" data-suggests="PATH"> fills its list from PATH?NAME=TEXT while one types.
document.addEventListener("input", async ({ target }) => {
  const { dataset, name, value, list } = target;
  if (!dataset.suggests) return;
  const texts = await fetch(`${dataset.suggests}?${new URLSearchParams({ [name]: value })}`, { redirect: "error" })
    .then((answer) => answer.json())
    .catch(() => []);
  if (target.value === value) list.replaceChildren(...texts.map((text) => new Option(text)));
});

// A filter that is left empty stays out of the address.
for (const form of document.querySelectorAll("form[method=get]")) {
  form.addEventListener("formdata", ({ formData }) => {
    // A name may have several values, and `delete` takes them all.
    const fields = [...formData];
    for (const [name] of fields) formData.delete(name);
    for (const [name, value] of fields) if (value !== "") formData.append(name, value);
  });
}

setTimeout(() => document.querySelector(".notices:not(:has(.bad, .warning))")?.classList.add("read"), 4000);
