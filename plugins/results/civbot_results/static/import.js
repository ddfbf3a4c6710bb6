// The form is sent as usual; while its answer is awaited, this shows how far the import is.
const form = document.getElementById("import");
const bar = form.querySelector("progress");

async function follow() {
  while (!bar.hidden) {
    await new Promise((resolve) => setTimeout(resolve, 400));
    const answer = await fetch("/import/progress").catch(() => null);
    if (!answer?.ok) return;
    const { done, total } = await answer.json();
    if (total) Object.assign(bar, { max: total, value: done });
  }
}

form.addEventListener("submit", (event) => {
  if (!bar.hidden) return event.preventDefault();
  bar.hidden = false;
  follow();
});
// The back button brings the page back as it was left.
addEventListener("pageshow", () => (bar.hidden = true));
