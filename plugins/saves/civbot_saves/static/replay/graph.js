// The chosen graph, whose cursor is the replay's turn, and the ways to choose another.
import { element, numbers, placeTip, shape, swatch, tinted, update } from "./elements.js";
import { extent, linesOf, pathOf, ticks, valueAt } from "./lines.js";

const MARGIN = { left: 44, right: 14, top: 10, bottom: 24 };
const brief = new Intl.NumberFormat(document.documentElement.lang, { notation: "compact", maximumFractionDigits: 1 });

export function mountGraph(stage, game, state) {
  const plot = stage.querySelector(".replay-plot");
  const [svg, cursor, tip] = plot.children;
  const showChoice = mountChoice(stage, game, state);
  const span = Math.max(1, game.last - game.first);
  const dots = game.players.map(swatch);
  let [width, height, drawn, paths, pointer, y] = [0, 0, "", [], null, null];
  const x = (turn) => MARGIN.left + ((turn - game.first) / span) * (width - MARGIN.left - MARGIN.right);
  cursor.append(...dots);

  function drawLines() {
    const lines = linesOf(state.graph);
    const [low, high] = extent(lines.filter((_, n) => !state.hidden.has(game.players[n].slot)));
    const floor = height - MARGIN.bottom;
    y = (value) => floor - ((value - low) / (high - low)) * (floor - MARGIN.top);
    paths = game.players.map((player, n) => tinted(shape("path", { d: state.hidden.has(player.slot) ? "" : pathOf(lines[n], x, y) }), player));
    svg.setAttribute("aria-label", state.graph.name);
    svg.replaceChildren(
      ...ticks(low, high, height / 42).flatMap((value) => [
        shape("line", { x1: MARGIN.left, x2: width - MARGIN.right, y1: Math.round(y(value)) + 0.5, y2: Math.round(y(value)) + 0.5, class: value ? "" : "zero" }),
        shape("text", { x: MARGIN.left - 7, y: y(value) + 4, "text-anchor": "end" }, Math.abs(value) < 1e4 ? value : brief.format(value)),
      ]),
      ...ticks(game.first, game.last, width / 55).map((turn) => shape("text", { x: x(turn), y: height - 7, "text-anchor": "middle" }, turn)),
      ...paths,
    );
    showChoice();
  }

  function draw() {
    if (!width) return;
    const wanted = [state.graph.key, width, height, ...state.hidden].join();
    if (drawn !== wanted) drawLines();
    drawn = wanted;
    cursor.style.translate = `${x(state.turn)}px`;
    const values = game.players.map((player, n) => {
      const value = state.hidden.has(player.slot) ? undefined : valueAt(linesOf(state.graph)[n], state.turn);
      for (const node of [paths[n], dots[n]]) update(node.style, "opacity", String(state.strength(player.slot)));
      update(dots[n], "hidden", value === undefined);
      dots[n].style.translate = `0 ${y(value ?? 0)}px`;
      return { player, value };
    });
    update(tip, "hidden", pointer === null);
    if (!tip.hidden) drawTip(values.filter(({ value }) => value !== undefined));
  }

  function drawTip(values) {
    values.sort((a, b) => b.value - a.value);
    tip.replaceChildren(
      element("strong", "", `${plot.dataset.turn} ${state.turn}`),
      ...values.slice(0, 10).map(({ player, value }) =>
        element("p", "", swatch(player), element("bdi", "clip grow", game.owners[player.slot]), element("b", "", numbers.format(value))),
      ),
    );
    placeTip(tip, x(state.turn), 0, width, height);
  }

  // A hover only looks at a turn; a click or a drag stays there.
  function point(event) {
    pointer = event.clientX - plot.getBoundingClientRect().left;
    const turn = game.first + Math.round(((pointer - MARGIN.left) / (x(game.first + span) - MARGIN.left)) * span);
    if (event.buttons) state.seek(turn);
    else state.peek(turn);
  }
  plot.addEventListener("pointermove", point);
  plot.addEventListener("pointerdown", (event) => event.pointerType === "mouse" && point(event));
  plot.addEventListener("pointerup", (event) => point({ clientX: event.clientX, buttons: 1 }));
  plot.addEventListener("pointerleave", () => {
    pointer = null;
    state.peek(null);
  });
  new ResizeObserver(([{ contentRect }]) => {
    ({ width, height } = contentRect);
    draw();
  }).observe(plot);
  return { draw };
}

/** Tabs for the main graphs, a menu of all, and a wall of small ones. Returns what marks the choice. */
function mountChoice(stage, game, state) {
  const select = stage.querySelector(".replay-graph select");
  const wall = stage.querySelector(".replay-all");
  const buttons = new Map();
  const button = (graph, ...children) => {
    const node = element("button", "", ...children);
    node.addEventListener("click", () => {
      state.change({ graph });
      select.scrollIntoView({ block: "nearest" });
    });
    buttons.set(node, graph);
    return node;
  };
  const showChoice = () => {
    select.value = state.graph.key;
    for (const [node, graph] of buttons) node.ariaPressed = graph === state.graph;
  };

  const groups = Map.groupBy(game.graphs, (graph) => graph.group);
  for (const [label, graphs] of groups) {
    select.append(Object.assign(element("optgroup", "", ...graphs.map(({ name, key }) => new Option(name, key))), { label }));
  }
  select.addEventListener("change", () => state.change({ graph: game.graphs.find(({ key }) => key === select.value) }));
  stage.querySelector(".replay-graph .replay-tabs").append(...game.graphs.slice(0, 5).map((graph) => button(graph, graph.name)));

  wall.querySelector(".tag").textContent = game.graphs.length;
  wall.addEventListener("toggle", () => {
    wall.lastElementChild.append(...game.graphs.map((graph) => button(graph, element("span", "clip", graph.name), sketch(game, graph))));
    showChoice();
  }, { once: true });
  return showChoice;
}

function sketch(game, graph) {
  const lines = linesOf(graph);
  const [low, high] = extent(lines);
  const x = (turn) => ((turn - game.first) / Math.max(1, game.last - game.first)) * 160;
  const y = (value) => 50 - ((value - low) / (high - low)) * 48;
  const paths = game.players.map((player, n) => tinted(shape("path", { d: pathOf(lines[n], x, y) }), player));
  return shape("svg", { viewBox: "0 0 160 52", "aria-hidden": true }, ...paths);
}
