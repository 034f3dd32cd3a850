// Steps through the hits of the search that led to this opinion.

const finder = document.querySelector(".finder");
const results = finder.querySelector("[data-results]");
// Looked up each time, because a correction replaces the paragraphs that it changes.
const pieces = (selector = "[data-hit]") => [...document.querySelectorAll(`.opinion ${selector}`)];
const count = new Set(pieces().map((piece) => piece.dataset.hit)).size;
let position = -1;

function goTo(number) {
  for (const piece of pieces(".reached")) piece.classList.remove("reached");
  position = (number + count) % count;
  const reached = pieces(`[data-hit="${position}"]`);
  for (const piece of reached) piece.classList.add("reached");
  finder.querySelector("[data-reached]").textContent = `${position + 1} of ${count}`;
  const { top, bottom } = reached[0].getBoundingClientRect();
  if (top < innerHeight * 0.15 || bottom > innerHeight * 0.8) reached[0].scrollIntoView({ block: "center" });
}

finder.addEventListener("click", (event) => {
  const { by, clear } = event.target.dataset;
  if (by) goTo(position < 0 ? Math.min(Number(by), 0) : position + Number(by));
  if (clear === undefined) return;
  event.preventDefault(); // following the link would lose the reader's place
  for (const piece of pieces()) piece.replaceWith(...piece.childNodes);
  history.replaceState(null, "", event.target.href + location.hash);
  finder.remove();
});

// The search had other filters than its words, and a page.
if (document.referrer.startsWith(`${location.origin}${results.pathname}?`)) results.href = document.referrer;

// A snippet leads to its own paragraph. A title leads to the top, where the parties are.
addEventListener("load", () => {
  const first = document.querySelector(".block:target [data-hit]");
  if (first) goTo(Number(first.dataset.hit));
});
