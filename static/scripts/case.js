// The case page: stepping through mentions, the strip, the outline, and showing a fact's source.

import { wordsOf } from "./words.js";

const page = document.querySelector(".case");
const opinion = page.querySelector(".opinion");
const blocks = [...opinion.querySelectorAll(".block")];
const outline = [...page.querySelectorAll(".outline a")];
const isRightToLeft = page.dir === "rtl";
let strip = page.querySelector(".strip");
let stepper = page.querySelector(".stepper");
const STRIP_WIDTH = strip?.viewBox.baseVal.width;

// Choosing a party

let chosen = null;
let mentions = [];
let position = -1;

const announce = () => document.dispatchEvent(new Event("case:stepped"));

function choose(entity) {
  chosen = entity;
  position = -1;
  page.classList.toggle("choosing", entity !== null);
  for (const element of page.querySelectorAll(".chosen")) element.classList.remove("chosen", "current");
  for (const button of page.querySelectorAll("[data-choose]")) {
    button.setAttribute("aria-pressed", button.dataset.choose === entity);
  }
  if (stepper.contains(document.activeElement) && entity === null) stepper.opener.focus({ preventScroll: true });
  stepper.hidden = entity === null;
  mentions = [...opinion.querySelectorAll(`[data-entity~="${entity}"]`)];
  announce();
  if (entity === null) return;
  for (const element of [...mentions, strip.querySelector(`[data-ticks="${entity}"]`)]) element.classList.add("chosen");
  stepper.opener = page.querySelector(`[data-choose="${entity}"]`);
  stepper.querySelector("[data-name]").textContent = stepper.opener.textContent;
  stepper.querySelector("[data-position]").textContent = `${mentions.length || "no"} mentions`;
}

function mark(index) {
  mentions[position]?.classList.remove("current");
  position = (index + mentions.length) % mentions.length;
  mentions[position].classList.add("current");
  stepper.querySelector("[data-position]").textContent = `${position + 1} of ${mentions.length}`;
  announce();
}

function goTo(index) {
  if (!mentions.length) return;
  mark(index);
  const mention = mentions[position];
  const { top, bottom } = mention.getBoundingClientRect();
  if (top < topOfView() || bottom > innerHeight * 0.9) mention.scrollIntoView({ block: "center" });
}

const topOfView = () => strip?.closest(".reading-bar").getBoundingClientRect().bottom ?? 0;

page.addEventListener("click", (event) => {
  const target = event.target.closest("[data-choose], [data-step], [data-close], .opinion mark, .chosen[data-entity]");
  if (!target) return;
  const { choose: entity, step, entity: mentioned } = target.dataset;
  if (step) {
    goTo(position + Number(step));
  } else if (mentioned) {
    if (!getSelection().isCollapsed) return; // the reader is selecting text to copy
    if (page.classList.contains("correcting")) return; // the click recolours it
    const members = mentioned.split(" ");
    choose(members.includes(chosen) ? chosen : members[0]);
    goTo(mentions.indexOf(target));
  } else if (entity && entity !== chosen) {
    choose(entity);
    // Start from where the reader is, not from the top.
    goTo(Math.max(0, mentions.findIndex((mention) => mention.getBoundingClientRect().top >= topOfView())));
  } else {
    choose(null);
  }
});

document.addEventListener("keydown", (event) => {
  if (chosen === null || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (event.target.closest("dialog, input, select, textarea")) return;
  const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
  if (step) goTo(position + (isRightToLeft ? -step : step));
  else if (event.key === "Escape") choose(null);
  else return;
  event.preventDefault();
});

document.addEventListener("case:corrected", () => {
  [strip, stepper] = [page.querySelector(".strip"), page.querySelector(".stepper")];
  const [entity, index, before] = [chosen, position, mentions.length];
  if (entity !== null) choose(page.querySelector(`[data-choose="${entity}"]`) ? entity : null);
  // If the mention has just been given to another party, the next step is to the one that followed it.
  if (mentions.length < before) position = Math.max(index, 0) - 1;
  else if (mentions.length && index >= 0) mark(index);
  follow();
});

// While correcting, a click in a citation recolours the name under it.
opinion.addEventListener("click", (event) => {
  if (page.classList.contains("correcting") && event.target.closest(".cited")) event.preventDefault();
});

// Following the reader

const placeOf = (index) => Number(blocks[index]?.dataset.place ?? STRIP_WIDTH);

function firstBlockWhere(isPast) {
  let [low, high] = [0, blocks.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isPast(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

function placeAtHeight(y) {
  const index = firstBlockWhere((i) => blocks[i].getBoundingClientRect().bottom > y);
  const { top, height } = blocks[index].getBoundingClientRect();
  const fraction = Math.min(1, Math.max(0, (y - top) / (height || 1)));
  return placeOf(index) + fraction * (placeOf(index + 1) - placeOf(index));
}

function follow() {
  if (strip) {
    const view = strip.querySelector(".window");
    const start = placeAtHeight(topOfView());
    view.setAttribute("x", start);
    view.setAttribute("width", Math.max(3, placeAtHeight(innerHeight) - start));
  }
  const isPassed = (link) => document.querySelector(link.hash).getBoundingClientRect().top < innerHeight / 4;
  const current = outline.findLast(isPassed);
  for (const link of outline) link.ariaCurrent = link === current ? "location" : null;
}

addEventListener("scroll", follow, { passive: true });
addEventListener("resize", follow);
follow();

page.addEventListener("click", (event) => {
  if (!event.target.closest(".strip")) return;
  const { left, right, width } = strip.getBoundingClientRect();
  const place = ((isRightToLeft ? right - event.clientX : event.clientX - left) / width) * STRIP_WIDTH;
  blocks[firstBlockWhere((i) => placeOf(i + 1) > place)].scrollIntoView({ block: "center" });
});

// A fact's source. The link alone leads to the paragraph; this marks the very words.

page.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#"]');
  if (!link || !CSS.highlights) return;
  CSS.highlights.delete("source");
  if (!link.dataset.end) return;
  const words = wordsOf(link);
  CSS.highlights.set("source", new Highlight(words));
  // In a paragraph taller than the window, its top may be far from the words.
  setTimeout(() => {
    const { top, bottom } = words.getBoundingClientRect();
    if (bottom > innerHeight) scrollBy(0, top - innerHeight / 2);
  });
});

// A closed <details> would leave parties, counsel, the brief and key sentences off the printed page.
addEventListener("beforeprint", () => {
  for (const details of page.querySelectorAll(".side details, .record details, .digest details")) details.open = true;
});
