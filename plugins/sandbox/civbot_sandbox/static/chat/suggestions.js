// A list over a text box, steered from that box by the arrow keys.

import { fill, h, t } from "./dom.js";

export function suggestions(list, input) {
  let rows = [];
  let active = 0;

  function highlight(index) {
    active = (index + rows.length) % rows.length;
    rows.forEach((row, i) => row.setAttribute("aria-selected", i === active));
    rows[active]?.scrollIntoView({ block: "nearest" });
  }

  function hide() {
    list.hidden = true;
    rows = [];
  }

  /** Each item has a `label` and a `pick` function, and may have a `hint`. */
  function show(items, whenEmpty = t("noMatches")) {
    rows = items.map(({ label, hint, pick }) => {
      const onclick = () => {
        hide();
        pick();
      };
      const attributes = { role: "option", "aria-label": label, onclick };
      return h("div", attributes, h("span", {}, label), hint && h("small", {}, hint));
    });
    fill(list, rows.length ? rows : h("p", {}, whenEmpty)).hidden = false;
    highlight(0);
  }

  // Without this, a click would take the focus from the box and close the list first.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  input.addEventListener("blur", hide);
  input.addEventListener("keydown", (event) => {
    if (list.hidden) return;
    if (event.key === "Escape") hide();
    else if (!rows.length) return;
    else if (event.key === "ArrowDown") highlight(active + 1);
    else if (event.key === "ArrowUp") highlight(active - 1);
    else if (event.key === "Enter" || event.key === "Tab") rows[active].click();
    else return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
  return { show, hide };
}
