// Events: the list, their marks over the slider, and the latest ones over the map.
import { element, tinted } from "./elements.js";

const MARKED = new Set(["captured", "wonder", "war", "eliminated", "irrelevant", "victory"]);
const NEWS_TURNS = 4;
const NEWS_LINES = 3;
// Text costs more to lay out than the map does to paint, and nobody reads faster than this.
const REST_MS = 150;

export function mountTimeline(stage, game, state, { icon, visit }) {
  const box = stage.querySelector(".replay-timeline");
  const list = box.querySelector("ol");
  const news = stage.querySelector(".replay-news");
  const filters = [...box.querySelectorAll(".replay-tabs button")];
  const rows = new Map();
  let [shown, listed, passed, headline] = [[], null, 0, []];

  function line(moment) {
    const name = game.owners[moment.player];
    const actor = name && !moment.text.startsWith(name) ? [element("bdi", "", name), " · "] : [];
    return [tinted(icon(moment.kind), game.bySlot.get(moment.player)), element("span", "grow", ...actor, moment.text)];
  }

  function rowOf(moment) {
    if (!rows.has(moment)) {
      const button = element("button", "", element("span", "replay-when", moment.turn), ...line(moment));
      button.addEventListener("click", () => {
        state.seek(moment.turn);
        if (moment.tile !== null) visit(moment.tile);
      });
      button.tabIndex = -1;
      rows.set(moment, element("li", moment.filter ? "" : "ending", button));
    }
    return rows.get(moment);
  }

  function mark(moment) {
    const node = tinted(element("i", moment.filter ? moment.kind : "ending"), game.bySlot.get(moment.player));
    node.style.left = `${(100 * (moment.turn - game.first)) / Math.max(1, game.last - game.first)}%`;
    return node;
  }

  function drawList(kinds) {
    const isHidden = ({ player, other }) => state.hidden.has(player) && (state.hidden.has(other) || !game.bySlot.has(other));
    shown = game.moments.filter((moment) => (!moment.filter || kinds.includes(moment.filter)) && !isHidden(moment));
    list.replaceChildren(...shown.map(rowOf));
    for (const row of list.children) row.classList.remove("ahead");
    passed = shown.length;
    list.hidden = !shown.length;
    box.querySelector(".empty").hidden = !list.hidden;
    stage.querySelector(".replay-marks").replaceChildren(...shown.filter(({ kind }) => MARKED.has(kind)).map(mark));
  }

  function draw() {
    const kinds = filters.filter((button) => button.ariaPressed === "true").map((button) => button.value);
    const wanted = [...kinds, ...state.hidden].join();
    const isNew = listed !== wanted;
    if (isNew) drawList(kinds);
    listed = wanted;

    const count = shown.findLastIndex(({ turn }) => turn <= state.turn) + 1;
    for (let n = Math.min(count, passed); n < Math.max(count, passed); n++) rowOf(shown[n]).classList.toggle("ahead", n >= count);
    if ((isNew || count !== passed) && shown.length) follow(rowOf(shown[Math.max(0, count - 1)]), isNew);
    passed = count;

    const latest = shown.slice(Math.max(0, count - NEWS_LINES), count).filter(({ turn }) => state.turn - turn < NEWS_TURNS);
    if (latest.length !== headline.length || latest.some((moment, n) => moment !== headline[n])) {
      news.replaceChildren(...latest.map((moment) => element("li", "", ...line(moment))));
    }
    headline = latest;
  }

  // The list is one stop for the Tab key, and it holds still while someone is using it.
  function follow(row, isNew) {
    if (!isNew && list.contains(document.activeElement) && state.turn === Number(document.activeElement.firstChild.textContent)) return;
    makeStop(row);
    list.scrollTop = row.offsetTop + row.offsetHeight - list.clientHeight * 0.7;
  }

  function makeStop(row) {
    for (const button of list.querySelectorAll("[tabindex='0']")) button.tabIndex = -1;
    row.firstChild.tabIndex = 0;
  }

  list.addEventListener("keydown", (event) => {
    const row = event.target.closest("li");
    const next = { ArrowDown: row?.nextSibling, ArrowUp: row?.previousSibling, Home: list.firstChild, End: list.lastChild }[event.key];
    if (!next) return;
    event.preventDefault();
    makeStop(next);
    next.firstChild.focus();
  });
  for (const button of filters) {
    button.addEventListener("click", () => {
      button.ariaPressed = button.ariaPressed !== "true";
      state.change();
    });
  }
  let [resting, isStale] = [false, false];
  function drawRested() {
    isStale = resting;
    if (resting) return;
    resting = true;
    draw();
    setTimeout(() => {
      resting = false;
      if (isStale) state.change();
    }, REST_MS);
  }
  return { draw: drawRested };
}
