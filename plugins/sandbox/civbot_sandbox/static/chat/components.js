// Buttons and menus under a message.

import { showMenu, showModal } from "./dialogs.js";
import { h, icon, link, t } from "./dom.js";
import { emoji } from "./markdown.js";
import { act, screen } from "./session.js";

const BUTTON = 2;
const STYLES = [null, "primary", "secondary", "success", "danger", "secondary"];
const MENU_HOLDS = { 5: ["users"], 6: ["roles"], 7: ["users", "roles"], 8: ["channels"] };

export function drawRow(row, message) {
  const draw = (part) => (part.type === BUTTON ? drawButton : drawMenu)(part, message);
  return h("div.row", {}, row.map(draw));
}

/** The people, roles or channels of the server, as a menu's options. */
export function entities(kinds, channelTypes) {
  const fits = (channel) => !channelTypes?.length || channelTypes.includes(channel.type);
  const all = { users: screen.members, roles: screen.roles, channels: screen.channels.filter(fits) };
  return kinds
    .flatMap((kind) => all[kind])
    .map((each) => ({ label: each.name, value: each.id, avatar: each.avatar }));
}

function drawButton(button, message) {
  const picture = emoji(button.emoji);
  if (button.label) picture?.setAttribute("aria-hidden", "true");
  if (button.url && !button.disabled) {
    const anchor = link(button.url, picture, button.label, icon("out"));
    anchor.className = "button";
    return anchor;
  }
  const onclick = () => use(element, "press", { message: message.id, id: button.custom_id });
  const attributes = { class: STYLES[button.style], disabled: button.disabled, onclick };
  const element = h("button.button", attributes, picture, button.label);
  return element;
}

function drawMenu(menu, message) {
  const name = menu.placeholder || t("choose");
  const options = () =>
    menu.type in MENU_HOLDS
      ? entities(MENU_HOLDS[menu.type], menu.channel_types).map((option) => ({
          ...option,
          default: menu.defaults.includes(option.value),
        }))
      : menu.options;
  const picked = options().filter((option) => option.default);
  const send = (values) => use(element, "choose", { message: message.id, id: menu.custom_id, values });
  const onclick = () => showMenu(element, { ...menu, name, options: options() }, send);
  const element = h(
    "button.menu",
    { "aria-label": name, "aria-haspopup": "listbox", disabled: menu.disabled, onclick },
    h(
      "span",
      {},
      picked.length ? picked.map((each) => h("span.chip", {}, emoji(each.emoji), each.label)) : name,
    ),
    icon("down"),
  );
  return element;
}

async function use(control, verb, data) {
  const body = control.closest(".body");
  body.querySelector(".failure")?.remove();
  control.setAttribute("aria-busy", "true");
  const { error, detail, modal } = await act(verb, data);
  control.removeAttribute("aria-busy");
  if (error) body.append(h("p.failure", { role: "alert", title: detail }, t("failed")));
  if (modal) showModal(modal);
}
