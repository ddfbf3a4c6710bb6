import { openCommand } from "./commands.js";
import { drawComposer } from "./composer.js";
import { byId } from "./dom.js";
import { refreshTimes } from "./markdown.js";
import { drawMessages } from "./messages.js";
import { connect, onScreen } from "./session.js";
import { drawChannels, drawMembers } from "./sidebars.js";

for (const draw of [drawChannels, drawMembers, drawMessages, drawComposer]) onScreen(draw);

document.addEventListener("click", ({ target }) => {
  const { command, drawer } = target.closest("[data-command], [data-drawer]")?.dataset ?? {};
  if (command) openCommand(command);
  if (drawer) document.body.dataset.open = drawer;
});
byId("shade").onclick = () => delete document.body.dataset.open;

setInterval(refreshTimes, 5000);
connect();
