// Sends the save with a progress bar. Without this script the form is posted as usual.
const form = document.getElementById("save-upload");
const { file: input } = form.elements;
const drop = form.querySelector(".save-drop");
const progress = form.querySelector(".save-progress");
const bar = progress.querySelector("progress");
const notice = form.querySelector(".notice");

function setBusy(isBusy) {
  progress.hidden = !isBusy;
  form.querySelector("button").disabled = isBusy;
}

function showProgress(share) {
  bar.value = share;
  progress.querySelector("p").textContent = progress.dataset[share < 1 ? "sending" : "reading"];
}

function refuse({ error, misfit }) {
  setBusy(false);
  notice.querySelector(".save-refusal").textContent = error;
  notice.querySelector("a")?.toggleAttribute("hidden", !misfit);
  notice.hidden = false;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!progress.hidden) return;
  if (input.files[0].size > Number(input.dataset.limit)) {
    refuse({ error: input.dataset.tooLarge });
    return;
  }
  notice.hidden = true;
  setBusy(true);
  showProgress(0);

  // fetch() cannot report how much has been sent.
  const request = new XMLHttpRequest();
  request.open("POST", form.action);
  request.responseType = "json";
  request.setRequestHeader("Accept", "application/json");
  request.upload.addEventListener("progress", ({ loaded, total }) => showProgress(loaded / total));
  request.addEventListener("loadend", () => {
    if (request.status !== 200) {
      refuse(request.response ?? { error: progress.dataset.failed });
      return;
    }
    // A page that shows the answer itself cancels this event.
    const done = new CustomEvent("uploaded", { detail: request.response, cancelable: true });
    if (!form.dispatchEvent(done)) {
      setBusy(false);
      return;
    }
    history.replaceState(null, "", "#save");
    location.reload();
  });
  request.send(new FormData(form));
});

drop.addEventListener("dragover", (event) => {
  event.preventDefault();
  drop.classList.add("over");
});
drop.addEventListener("dragleave", () => drop.classList.remove("over"));
drop.addEventListener("drop", (event) => {
  event.preventDefault();
  drop.classList.remove("over");
  if (!event.dataTransfer.files.length) return;
  input.files = event.dataTransfer.files;
  form.requestSubmit();
});
