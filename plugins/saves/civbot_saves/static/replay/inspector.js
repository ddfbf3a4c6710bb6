// Sends a save as soon as it is chosen or dropped anywhere on the page, and shows the answer.
import { mountReplay } from "./replay.js";

const form = document.getElementById("save-upload");
const report = document.getElementById("report");

function showReplay() {
  const card = report.querySelector(".replay");
  if (card) mountReplay(card, JSON.parse(card.querySelector("script").textContent));
}

form.elements.file.addEventListener("change", ({ target }) => target.files.length && form.requestSubmit());
// Or the same file could not be chosen again after a refusal.
form.elements.file.addEventListener("click", () => form.reset());
form.addEventListener("uploaded", (event) => {
  event.preventDefault();
  // The site's own template, in which the save's words are escaped.
  report.innerHTML = event.detail.html;
  showReplay();
  report.focus({ preventScroll: true });
  report.scrollIntoView();
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (event.defaultPrevented || !event.dataTransfer.files.length) return;
  event.preventDefault();
  form.elements.file.files = event.dataTransfer.files;
  form.requestSubmit();
  form.scrollIntoView({ block: "nearest" });
});
showReplay();
