// Fetches the replay of the game whose page this is.
import { mountReplay } from "./replay.js";

const card = document.getElementById("replay");
const status = card.querySelector(".replay-status");
const retry = status.querySelector("button");

async function load() {
  retry.hidden = true;
  const { source } = card.querySelector(".replay-stage").dataset;
  const game = await fetch(source, { headers: { Accept: "application/json" } })
    .then((response) => response.json())
    .catch(() => ({ error: status.dataset.failed }));
  if (!game.error) return mountReplay(card, game);
  status.querySelector("p").textContent = game.error;
  retry.hidden = false;
}

retry.addEventListener("click", load);
load();
