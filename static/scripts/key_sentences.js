// Marks the key sentences in the margin. Their panel may arrive after the page does.

import { notePlace } from "./refresh.js";
import { wordsOf } from "./words.js";

const SWITCHED_OFF = "key-marks-off";
const opinion = document.querySelector(".opinion");

function markFor(entry) {
  const link = entry.querySelector("a");
  const block = document.querySelector(link.hash);
  const { top, height } = wordsOf(link).getBoundingClientRect();
  const mark = document.createElement("span");
  mark.className = `key-mark ${entry.className}`;
  mark.dataset.rank = entry.querySelector(".rank").textContent;
  mark.title = `Key sentence ${mark.dataset.rank}. ${entry.querySelector("strong").textContent}.`;
  mark.style.insetBlockStart = `${top - block.getBoundingClientRect().top}px`;
  mark.style.blockSize = `${height}px`;
  block.append(mark);
}

function drawMarks() {
  for (const mark of opinion.querySelectorAll(".key-mark")) mark.remove();
  const toggle = document.querySelector("[data-key-marks]");
  if (!toggle) return;
  toggle.checked = !localStorage.getItem(SWITCHED_OFF);
  if (toggle.checked) document.querySelectorAll(".key li").forEach(markFor);
}

new ResizeObserver(drawMarks).observe(opinion); // also when it is first laid out
document.fonts.ready.then(drawMarks);
document.addEventListener("htmx:afterSettle", drawMarks);
document.addEventListener("case:corrected", drawMarks);
document.addEventListener("htmx:beforeSwap", ({ target }) => {
  if (target.id === "digest") queueMicrotask(notePlace()); // which runs just after the swap
});

document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-key-marks]")) return;
  if (target.checked) localStorage.removeItem(SWITCHED_OFF);
  else localStorage.setItem(SWITCHED_OFF, "yes");
  drawMarks();
});

document.addEventListener("click", ({ target }) => {
  if (target.matches(".leaning [data-paragraph]")) location.hash = `p${target.dataset.paragraph}`;
});
