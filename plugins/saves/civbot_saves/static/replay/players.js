// The legend: each player's value at the turn, and a switch for their line and events.
import { element, numbers, swatch, tinted, update } from "./elements.js";
import { linesOf, valueAt } from "./lines.js";

export function mountPlayers(list, game, state, icon) {
  const rows = game.players.map((player) => {
    const name = game.owners[player.slot];
    const [value, bar, skull] = [new Text(), element("i", "replay-share"), icon("eliminated")];
    const label = element("span", "clip grow", element("bdi", "", name), " ", element("small", "muted", name === player.nation ? "" : player.nation));
    const button = tinted(element("button", "", swatch(player), label, element("b", "", value), skull, bar), player);
    button.title = label.textContent;
    button.addEventListener("click", () => {
      if (!state.hidden.delete(player.slot)) state.hidden.add(player.slot);
      state.change({ focus: null });
    });
    button.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && !state.hidden.has(player.slot) && state.change({ focus: player.slot }));
    button.addEventListener("pointerleave", () => state.change({ focus: null }));
    return { player, button, value, bar, skull };
  });
  const valuesAt = (turn) => game.players.map((_, n) => (state.graph ? valueAt(linesOf(state.graph)[n], turn) : undefined));
  let sortedFor;

  function draw() {
    // In the order of the last turn: rows that jumped about during play could not be pressed.
    if (sortedFor !== state.graph) {
      const last = valuesAt(game.last).map((value) => value ?? -Number.MAX_SAFE_INTEGER);
      list.append(...[...rows.keys()].sort((a, b) => last[b] - last[a]).map((n) => rows[n].button));
      sortedFor = state.graph;
    }
    const values = valuesAt(state.turn);
    const best = Math.max(1, ...values.map((value) => value ?? 0));
    rows.forEach(({ player, button, value, bar, skull }, n) => {
      update(skull, "hidden", state.turn < (player.fell ?? Infinity));
      update(button, "ariaPressed", String(!state.hidden.has(player.slot)));
      update(value, "data", skull.hidden && values[n] !== undefined ? numbers.format(values[n]) : "");
      bar.style.scale = `${Math.max(0, values[n] ?? 0) / best} 1`;
    });
  }
  return { draw };
}
