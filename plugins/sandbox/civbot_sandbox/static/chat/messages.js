// The messages of the open channel.

import { startReply } from "./composer.js";
import { drawRow } from "./components.js";
import { avatar, byId, fill, h, icon, language, link, reconcile, t, tool } from "./dom.js";
import { commandMention, emoji, inline, markdown } from "./markdown.js";
import { attempt, channel, go, showEarlier } from "./session.js";

const GROUP_SECONDS = 420;

export function drawMessages(screen, previous) {
  const { name, parent } = channel(screen.channel);
  reconcile(byId("beginning"), [[screen.more, name]], () =>
    screen.more
      ? h("button.button", { onclick: showEarlier }, t("earlier"))
      : h(
          "div",
          {},
          icon(parent ? "thread" : "hash"),
          h("h2", {}, parent ? name : t("welcome", { name })),
          !parent && h("p", {}, t("welcomeHint")),
        ),
  );
  // What a mention shows can change while its message does not.
  const names = [screen.members, screen.channels].map((all) => all.map((each) => each.name));
  const items = screen.messages.map((message, i) => ({
    ...message,
    continues: continues(message, screen.messages[i - 1]),
    names: JSON.stringify(message).match(/<[@#]/) && names,
    command: message.invoked && commandMention(message.invoked.command).textContent,
  }));
  reconcile(byId("messages"), items, drawMessage);
  const last = screen.messages.at(-1);
  const mine = last?.private || [last?.author.id, last?.invoked?.author.id].includes(screen.me);
  const fresh = !previous?.messages.some((message) => message.id === last?.id);
  // The scroller runs bottom to top, so 0 is the newest message.
  if (screen.channel !== previous?.channel || (mine && fresh)) byId("scroller").scrollTop = 0;
}

function continues(message, before) {
  if (!before || message.reply || message.invoked || message.private || before.private) return false;
  return before.author.id === message.author.id && message.time - before.time < GROUP_SECONDS;
}

function drawMessage(message) {
  const { author, id } = message;
  const kinds = ["private", "pingsMe", "continues"].filter((kind) => message[kind]);
  const remove = () => attempt("delete", { message: id });
  return h(
    "article.message",
    { class: kinds.join(" "), "data-message": id, "aria-label": author.name },
    drawOrigin(message),
    !message.continues && [avatar(author), drawHeader(message)],
    h(
      "div.body",
      {},
      message.loading && h("p.thinking", {}, t("thinking", { name: author.name })),
      message.content && h("div.text", {}, markdown(message.content)),
      message.files.filter((file) => !isEmbedded(file, message)).map(drawFile),
      message.embeds.map(drawEmbed),
      message.rows.map((row) => drawRow(row, message)),
      message.reactions.length && h("div.row", {}, message.reactions.map(drawReaction)),
      message.thread && drawThread(message.thread),
      message.private &&
        h(
          "p.only-you",
          {},
          icon("eye"),
          `${t("onlyYou")} · `,
          h("button", { onclick: remove }, t("dismiss")),
        ),
    ),
    !message.private &&
      h(
        "div.tools",
        {},
        tool("reply", t("reply"), () => startReply(message)),
        message.deletable && tool("bin", t("deleteMessage"), remove),
      ),
  );
}

function drawOrigin({ reply, invoked }) {
  if (reply) {
    const name = h("strong", {}, reply.author.name);
    return h("div.origin", {}, avatar(reply.author), name, h("span", {}, inline(reply.text)));
  }
  if (!invoked) return null;
  const used = t("used", { name: invoked.author.name });
  return h("div.origin", {}, avatar(invoked.author), used, commandMention(invoked.command));
}

function drawHeader({ author, time, edited }) {
  const date = new Date(time * 1000);
  const today = date.toDateString() === new Date().toDateString();
  const style = { timeStyle: "short", dateStyle: today ? undefined : "medium" };
  return h(
    "header",
    {},
    h("strong", { class: author.admin && "admin" }, author.name),
    author.bot && h("span.badge.app", {}, t("app")),
    h("time", { datetime: date.toISOString() }, date.toLocaleString(language, style)),
    edited && h("small", {}, t("edited")),
  );
}

const drawReaction = (reaction) => h("span.reaction", {}, emoji(reaction), " 1");

function drawThread({ id, name }) {
  const attributes = { "aria-label": t("openThread", { name }), onclick: () => go({ channel: id }) };
  return h("button.card.thread", attributes, icon("thread"), h("strong", {}, name), "›");
}

const isEmbedded = (file, { embeds }) =>
  embeds.some((embed) => [embed.image?.url, embed.thumbnail?.url].includes(file.url));

function drawFile({ url, filename, size, content_type: type }) {
  if (type?.startsWith("image/")) return link(url, h("img.picture", { src: url, alt: filename }));
  const [unit, amount] = size < 2 ** 20 ? ["kilobyte", size / 1024] : ["megabyte", size / 2 ** 20];
  const weight = amount.toLocaleString(language, { style: "unit", unit, maximumFractionDigits: 1 });
  const name = h("a", { href: url, download: filename }, filename);
  return h("div.card", {}, icon("file"), h("div", {}, name, h("small", {}, weight)));
}

function drawEmbed(embed) {
  const { author, title, description, fields, image, thumbnail, footer, timestamp } = embed;
  const when = timestamp && new Date(timestamp).toLocaleString(language);
  const element = h("div.embed");
  if (embed.color) element.style.borderColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return fill(
    element,
    h(
      "div.embed-body",
      {},
      author && h("strong", {}, link(author.url, author.name)),
      title && h("h3", {}, link(embed.url, inline(title))),
      description && h("div.text", {}, markdown(description)),
      fields?.length && h("div.fields", {}, fields.map(drawField)),
      image && h("img.picture", { src: image.url, alt: "" }),
      (footer || when) && h("small", {}, [footer?.text, when].filter(Boolean).join(" • ")),
    ),
    thumbnail && h("img.thumbnail", { src: thumbnail.url, alt: "" }),
  );
}

function drawField(field) {
  const name = h("strong", {}, inline(field.name));
  return h("div", { class: field.inline && "inline" }, name, h("div.text", {}, markdown(field.value)));
}
