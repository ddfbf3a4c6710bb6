// The channel list on the left and the member list on the right.

import { avatar, byId, config, fill, h, icon, reconcile, t } from "./dom.js";
import { commandLabel } from "./markdown.js";
import { attempt, channel, go, member } from "./session.js";

/** For each channel, its last message when it was last open. */
const seen = new Map();
let archiveOpen = false;

export function drawChannels(screen, previous) {
  const open = channel(screen.channel);
  for (const each of screen.guild === previous?.guild ? [open] : screen.channels) {
    seen.set(each.id, each.last);
  }
  const entries = screen.channels.map(({ last, ...each }) => ({
    ...each,
    current: each.id === open.id,
    unread: Boolean(last) && seen.get(each.id) !== last,
  }));
  const threadsOf = ({ id }) => entries.filter((each) => each.parent === id).reverse();
  const shelved = (each) => each.archived && !each.current;
  const listed = entries
    .filter((each) => !each.parent)
    .flatMap((each) => [each, ...threadsOf(each).filter((thread) => !shelved(thread))]);
  const archive = entries.filter(shelved).reverse();
  reconcile(byId("channels"), archive.length ? [...listed, archive] : listed, (item) =>
    Array.isArray(item) ? drawArchive(item) : drawChannel(item),
  );
  fill(byId("channel-name"), icon(open.parent ? "thread" : "hash"), h("span", {}, open.name));
  for (const step of byId("guide").querySelectorAll("[data-command]")) {
    step.textContent = commandLabel(step.dataset.command);
  }
  drawGuilds(screen);
}

function drawChannel({ id, name, parent, current, unread }) {
  const kinds = [parent && "nested", unread && "unread"].filter(Boolean).join(" ");
  const attributes = { class: kinds, "aria-current": current, onclick: () => go({ channel: id }) };
  return h("button.channel", attributes, icon(parent ? "thread" : "hash"), h("span", {}, name));
}

function drawArchive(threads) {
  const attributes = { open: archiveOpen, ontoggle: ({ target }) => (archiveOpen = target.open) };
  return h("details", attributes, h("summary", {}, t("archivedThreads")), threads.map(drawChannel));
}

function drawGuilds({ guilds, guild }) {
  const [select, name] = [byId("guilds"), byId("guild-name")];
  reconcile(select, guilds, (each) => h("option", { value: each.id }, each.name));
  select.value = guild;
  select.onchange = () => go({ guild: select.value });
  name.textContent = select.selectedOptions[0].textContent;
  select.hidden = guilds.length < 2;
  name.hidden = !select.hidden;
}

export function drawMembers(screen) {
  const list = byId("members");
  reconcile(list, screen.members.filter((person) => !person.bot), drawMember);
  for (const button of list.querySelectorAll("[data-member]")) {
    button.setAttribute("aria-pressed", button.dataset.member === screen.me);
  }
  const me = member(screen.me);
  reconcile(byId("me"), [me], () => h("span", {}, avatar(me), me.name));
}

function drawMember(person) {
  const { id, name, admin, roles, locale } = person;
  const badges = [
    admin && h("span.badge.gold", {}, t("admin")),
    roles.map((role) => h("span.badge", {}, role)),
  ];
  const onclick = () => go({ member: id });
  const button = h(
    "button",
    { "data-member": id, "aria-label": t("actAs", { name }), onclick },
    avatar(person),
    h("span", {}, h("strong", {}, name), h("span.badges", {}, badges)),
  );
  const languages = Object.keys(config.languages).map((code) => {
    const value = code === "en" ? "en-US" : code;
    return h("option", { value, selected: locale.split("-")[0] === code }, code.toUpperCase());
  });
  const label = t("clientLanguage", { name });
  const onchange = ({ target }) => attempt("language", { member: id, locale: target.value });
  return h("li", {}, button, h("select", { "aria-label": label, title: label, onchange }, languages));
}
