// Discord's markdown, as DOM nodes.

import { h, language, link, t } from "./dom.js";
import { channel, go, member, screen } from "./session.js";

const TIME_STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };

const wrap = (tag) => (match) => h(tag, {}, inline(match[1]));
const mention = (text) => h("span.mention", {}, text);

// The first rule that matches at a position wins. A backslash hides a closing mark too.
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (match) => match[1]],
  [/```(?:[\w+-]*\n)?(.+?)\n?```\n?/sy, (match) => h("pre", {}, match[1])],
  [/``(.+?)``|`([^`]+)`/sy, (match) => h("code", {}, match[1] ?? match[2])],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, (match) => spoiler(inline(match[1]))],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrap("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrap("u")],
  [/~~((?:\\.|[^\\])+?)~~/sy, wrap("s")],
  [/\*(?=\S)((?:\\.|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/sy, wrap("em")],
  [/(?<![\p{L}\p{N}])_((?:\\.|[^\\_])+?)_(?![\p{L}\p{N}])/suy, wrap("em")],
  [/\[((?:\\.|[^\\\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (m) => link(m[2], inline(m[1]))],
  [/<(https?:\/\/[^\s>]+)>/y, (match) => link(match[1], match[1])],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, (match) => link(match[0], match[0])],
  [/<@!?(\d+)>/y, (match) => mention(`@${member(match[1])?.name ?? t("unknown")}`)],
  [/<@&(\d+)>/y, (match) => roleMention(match[1])],
  [/<#(\d+)>/y, (match) => channelMention(match[1])],
  [/<\/([^:<>]+):\d+>/y, (match) => commandMention(match[1])],
  [/@(everyone|here)/y, (match) => mention(match[0])],
  [/<a?:\w+:\d+>/y, (match) => emoji(match[0])],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, (match) => timestamp(Number(match[1]), match[2])],
];

// These count only at the start of a line.
const BLOCKS = [
  [/>>> (.*)/sy, (match) => h("blockquote", {}, markdown(match[1]))],
  [/(?:> .*(?:\n|$))+/y, (m) => h("blockquote", {}, markdown(m[0].replace(/^> /gm, "")))],
  [/(#{1,3}) (.+)\n?/y, (match) => h(`div.heading${match[1].length}`, {}, inline(match[2]))],
  [/-# (.+)\n?/y, (match) => h("div.subtext", {}, inline(match[1]))],
  [/ *[-*] (.+)\n?/y, (match) => h("div.bullet", {}, inline(match[1]))],
];

export const markdown = (text) => parse(text, BLOCKS);
export const inline = (text) => parse(text, []);

function parse(text, blocks) {
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    const rules = at === 0 || text[at - 1] === "\n" ? [...blocks, ...INLINE] : INLINE;
    let [node, length] = [text[at], 1];
    for (const [pattern, draw] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (match) {
        [node, length] = [draw(match), match[0].length];
        break;
      }
    }
    if (typeof node === "string" && typeof nodes.at(-1) === "string") nodes.push(nodes.pop() + node);
    else nodes.push(node);
    at += length;
  }
  return nodes;
}

export function emoji(text) {
  const custom = text?.match(/^<a?:(\w+):(\d+)>$/);
  if (!custom) return text && h("span.emoji", {}, text);
  return h("img.emoji", { src: `/cdn/emojis/${custom[2]}.png`, alt: `:${custom[1]}:` });
}

function spoiler(children) {
  const reveal = () => cover.replaceWith(h("span.spoiler", {}, children));
  const onkeydown = (event) => ["Enter", " "].includes(event.key) && reveal();
  const attributes = { role: "button", tabindex: 0, "aria-label": t("spoiler") };
  const cover = h(
    "span.spoiler.covered",
    { ...attributes, onclick: reveal, onkeydown },
    h("span", {}, children),
  );
  return cover;
}

function roleMention(id) {
  const name = screen.roles.find((role) => role.id === id)?.name ?? t("unknown");
  return mention(`@${name.replace(/^@/, "")}`);
}

function channelMention(id) {
  if (!channel(id)) return mention(`#${t("unknown")}`);
  return h("button.mention", { onclick: () => go({ channel: id }) }, `#${channel(id).name}`);
}

export const commandLabel = (name) =>
  `/${screen.commands.find((command) => command.name === name)?.label ?? name}`;

export const commandMention = (name) =>
  h("button.mention", { "data-command": name }, commandLabel(name));

function timestamp(seconds, style = "f") {
  const date = new Date(seconds * 1000);
  const title = date.toLocaleString(language, TIME_STYLES.F);
  const text = style === "R" ? relative(date) : date.toLocaleString(language, TIME_STYLES[style]);
  return h("time.stamp", { datetime: date.toISOString(), title, "data-style": style }, text);
}

function relative(date) {
  const seconds = (date - Date.now()) / 1000;
  const unit = Object.keys(UNITS).find((each) => Math.abs(seconds) >= UNITS[each]) ?? "second";
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / UNITS[unit]), unit);
}

export function refreshTimes() {
  for (const time of document.querySelectorAll("time[data-style=R]")) {
    time.textContent = relative(new Date(time.dateTime));
  }
}
