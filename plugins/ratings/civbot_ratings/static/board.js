// The overview has the leaderboard's first rows. All of them come once the list is scrolled or
// unfolded; with no script, or no answer, its last row leads to the leaderboard's page.
const board = document.getElementById("leaderboard");
const list = board.querySelector("ol");
let isAsked = false;

async function showAll() {
  if (isAsked) return;
  isAsked = true;
  const answer = await fetch("/leaderboard/rows", { redirect: "error" }).catch(() => null);
  const rows = answer?.ok && (await answer.text());
  if (!rows) return;
  // All rows are replaced, since a result may have moved players meanwhile.
  const focused = list.contains(document.activeElement) && document.activeElement.getAttribute("href");
  const { scrollTop } = list;
  list.innerHTML = rows;
  list.scrollTop = scrollTop;
  if (focused) (list.querySelector(`a[href="${focused}"]`) ?? list).focus({ preventScroll: true });
}

list.addEventListener("scroll", showAll, { passive: true });
board.querySelector("details").addEventListener("toggle", showAll);
