// Ties the map, the graph, the legend and the timeline to one turn.
import { update } from "./elements.js";
import { mountGraph } from "./graph.js";
import { mountMap } from "./map.js";
import { mountPlayers } from "./players.js";
import { mountTimeline } from "./timeline.js";

const TURNS_A_SECOND = 8;
const SPEEDS = [1, 2, 4, 0.5];
const FADED = 0.2;

export function mountReplay(card, game) {
  const stage = card.querySelector(".replay-stage");
  const find = (selector) => stage.querySelector(selector);
  const [slider, playButton] = [find("[type=range]"), find(".replay-play")];
  const turnText = find(".replay-turn b").appendChild(new Text());
  const icon = (kind) => card.querySelector("template").content.querySelector(`[data-kind="${kind}"]`).cloneNode(true);
  const bounded = (turn) => Math.min(Math.max(turn, game.first), game.last);
  const linked = /^#turn-(\d+)$/.exec(location.hash);
  game.bySlot = new Map(game.players.map((player) => [player.slot, player]));
  let [frame, playing, speed] = [0, 0, SPEEDS[0]];

  const state = {
    chosen: bounded(Number(linked?.[1] ?? game.last)),
    peeked: null,
    graph: game.graphs[0] ?? null,
    hidden: new Set(),
    focus: null,
    get turn() {
      return state.peeked ?? state.chosen;
    },
    strength: (slot) => (state.hidden.has(slot) || (state.focus ?? slot) !== slot ? FADED : 1),
    /** However many changes come, everything is drawn once a frame. */
    change(values) {
      Object.assign(state, values);
      frame ||= requestAnimationFrame(draw);
    },
    seek(turn) {
      pause();
      state.change({ chosen: bounded(turn), peeked: null });
    },
    peek: (turn) => state.change({ peeked: turn === null || playing ? null : bounded(turn) }),
  };

  function draw() {
    cancelAnimationFrame(frame);
    frame = 0;
    map?.draw();
    slider.value = turnText.data = state.turn;
    slider.style.setProperty("--done", (state.turn - game.first) / Math.max(1, game.last - game.first));
    for (const part of parts) part.draw();
  }

  function showPlaying() {
    playButton.classList.toggle("playing", Boolean(playing));
    card.toggleAttribute("data-busy", Boolean(playing));
    update(playButton, "ariaLabel", playButton.dataset[playing ? "pause" : "play"]);
  }

  function pause() {
    cancelAnimationFrame(playing);
    playing = 0;
    showPlaying();
  }

  function play() {
    let [position, before] = [state.chosen < game.last ? state.chosen : game.first, null];
    const advance = (now) => {
      // A tab that was in the background goes on from where it stopped.
      position += (Math.min(now - (before ?? now), 250) / 1000) * TURNS_A_SECOND * speed;
      before = now;
      const turn = bounded(Math.floor(position));
      if (turn !== state.turn) state.change({ chosen: turn, peeked: null });
      if (turn < game.last && card.isConnected) playing = requestAnimationFrame(advance);
      else pause();
    };
    playing = requestAnimationFrame(advance);
    showPlaying();
  }

  card.querySelector(".replay-status").remove();
  stage.hidden = false;
  stage.classList.toggle("no-map", !game.world);
  stage.classList.toggle("no-graphs", !state.graph);
  find("[data-action=screen]").hidden = !document.fullscreenEnabled;
  Object.assign(slider, { min: game.first, max: game.last });

  const map = game.world && mountMap(find(".replay-map"), game, state);
  function visit(tile) {
    map.visit(tile);
    find(".replay-map").scrollIntoView({ block: "nearest" });
  }
  // Those that measure the page come last, so that it is laid out once a frame.
  const parts = [
    mountPlayers(find(".replay-players"), game, state, icon),
    state.graph && mountGraph(stage, game, state),
    mountTimeline(stage, game, state, { icon, visit }),
  ].filter(Boolean);

  const actions = {
    play: () => (playing ? pause() : play()),
    back: () => state.seek(state.turn - 1),
    forward: () => state.seek(state.turn + 1),
    speed(button) {
      speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
      button.lastChild.textContent = `${speed < 1 ? "½" : speed}×`;
    },
    in: () => map.zoom(1.6),
    out: () => map.zoom(1 / 1.6),
    fit: () => map.fit(),
    screen: () => (document.fullscreenElement ? document.exitFullscreen() : card.requestFullscreen()),
  };
  stage.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-action]");
    if (button) actions[button.dataset.action](button);
  });
  slider.addEventListener("input", () => state.seek(slider.valueAsNumber));
  for (const node of [slider, find(".replay-view")]) {
    node.addEventListener("keydown", (event) => {
      const action = { Space: "play", Comma: "back", Period: "forward" }[event.code];
      if (!action) return;
      event.preventDefault();
      actions[action]();
    });
  }
  draw();
  if (linked) card.scrollIntoView();
}
