// Open menus and modals. They live outside their message, which may be redrawn under them.

import { avatar, h, t, tool } from "./dom.js";
import { emoji } from "./markdown.js";
import { act } from "./session.js";

const GAP = 8;

function open(kind, name, ...children) {
  const dialog = h(`dialog.${kind}`, { "aria-label": name }, children);
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function showMenu(anchor, menu, send) {
  const { name, min_values: least, max_values: most } = menu;
  const several = most > 1;
  const picked = new Set(menu.options.filter((each) => each.default).map((each) => each.value));
  const finish = () => {
    dialog.close();
    send([...picked]);
  };
  const toggle = (value) => {
    const was = picked.has(value);
    if (!several) picked.clear();
    if (was && (several || least === 0)) picked.delete(value);
    else picked.add(value);
    if (several) refresh();
    else finish();
  };
  const rows = menu.options.map((option) =>
    h(
      "button",
      { role: "option", "aria-label": option.label, onclick: () => toggle(option.value) },
      option.avatar ? avatar(option) : emoji(option.emoji),
      h("span", {}, option.label, option.description && h("small", {}, option.description)),
    ),
  );
  const confirm = h("button.button.primary", { onclick: finish }, t("confirm"));
  const refresh = () => {
    menu.options.forEach(({ value }, i) => {
      rows[i].setAttribute("aria-selected", picked.has(value));
      rows[i].disabled = several && picked.size >= most && !picked.has(value);
    });
    confirm.disabled = picked.size < least;
  };
  refresh();
  const list = { role: "listbox", "aria-label": name, "aria-multiselectable": several };
  const dialog = open(
    "dropdown",
    name,
    h("div", { ...list, onkeydown: (event) => moveFocus(event, rows) }, rows),
    several && h("footer", {}, h("small", {}, t("chooseRange", { least, most })), confirm),
  );
  dialog.onclick = (event) => event.target === dialog && dialog.close();
  place(dialog, anchor.getBoundingClientRect());
}

function moveFocus(event, rows) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const usable = rows.filter((row) => !row.disabled);
  usable.at((usable.indexOf(document.activeElement) + step) % usable.length).focus();
}

/** Under the menu if there is room, else over it. */
function place(dialog, box) {
  Object.assign(dialog.style, { left: `${box.left}px`, width: `${box.width}px` });
  const fits = box.bottom + dialog.offsetHeight + 2 * GAP <= innerHeight;
  const top = fits ? box.bottom + GAP : box.top - dialog.offsetHeight - GAP;
  dialog.style.top = `${Math.max(top, GAP)}px`;
}

export function showModal({ title, fields, token }) {
  const inputs = fields.map((field) => {
    const { required, placeholder, min_length: minlength, max_length: maxlength } = field;
    const attributes = { required, placeholder, minlength, maxlength, "aria-label": field.label };
    return Object.assign(h(field.multiline ? "textarea" : "input", attributes), {
      value: field.value,
    });
  });
  const problem = h("p.failure", { role: "alert" });
  const submit = h("button.button.primary", {}, t("submit"));
  const close = () => dialog.close();
  const onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    const values = fields.map((field, i) => [field.custom_id, inputs[i].value]);
    const { error } = await act("submit", { token, fields: Object.fromEntries(values) });
    submit.disabled = false;
    // It stays open after a failure, so that what was typed is not lost.
    if (error) problem.textContent = t("failed");
    else close();
  };
  const dialog = open(
    "modal",
    title,
    h(
      "form",
      { onsubmit },
      h("header", {}, h("h2", {}, title), tool("close", t("cancel"), close)),
      fields.map((field, i) => h("label.field", {}, h("span", {}, field.label), inputs[i])),
      problem,
      h("footer", {}, submit),
    ),
  );
  inputs[0]?.focus();
}
