// Correcting a case: its bar, its dialog, and the words to be recoloured.

import { reportFailure } from "./clicks.js";
import { notePlace, refresh } from "./refresh.js";
import { selectedPassage } from "./selection.js";

const page = document.querySelector(".case");
const opinion = page.querySelector(".opinion");
const bar = page.querySelector("#correction-bar");
const news = page.querySelector("#correction-news");
const dialog = page.querySelector("#correction-dialog");
const recolour = page.querySelector("#recolour");

function setCorrecting(isOn) {
  const returnToPlace = notePlace();
  bar.hidden = !isOn;
  page.classList.toggle("correcting", isOn);
  page.querySelector("#correct").ariaPressed = isOn;
  returnToPlace();
}

if ("opensAtOnce" in bar.dataset) setCorrecting(true);

page.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-correcting]")) return;
  setCorrecting(bar.hidden);
  (bar.hidden ? page.querySelector("#correct") : news).focus({ preventScroll: true });
});

// The words to be recoloured: those last selected, or else the mention that the reader has stepped to.

let place = null;

function placeOf(mention) {
  const before = new Range();
  before.setStart(mention.closest(".text"), 0);
  before.setEndBefore(mention);
  const start = [...before.toString()].length;
  return { paragraph: mention.closest(".block").id.slice(1), start, end: start + [...mention.textContent].length };
}

function offer(newPlace, words) {
  place = newPlace;
  recolour.hidden = !place;
  recolour.querySelector("bdi").textContent = words;
}

function offerCurrent() {
  const mention = opinion.querySelector(".current");
  offer(mention && placeOf(mention), mention?.textContent);
}

const ask = (values) => htmx.ajax("GET", recolour.dataset.url, { source: recolour, values });

document.addEventListener("case:stepped", offerCurrent);

document.addEventListener("selectionchange", () => {
  const { paragraph, start, end, end_paragraph } = selectedPassage() ?? {};
  if (end && paragraph === end_paragraph) offer({ paragraph, start, end }, getSelection().toString().trim());
  // On a phone, touching the button lets go of the selection; so only a touch on the text withdraws it.
  else if (opinion.contains(getSelection().anchorNode)) offerCurrent();
});

recolour.addEventListener("click", () => ask(place));

opinion.addEventListener("click", ({ target }) => {
  const mention = target.closest("[data-entity]");
  if (mention && !bar.hidden && getSelection().isCollapsed) ask(placeOf(mention));
});

// The dialog, and what follows a change

let lastPressed = null;

page.addEventListener("htmx:beforeRequest", ({ target }) => {
  if (target.matches("button[id]") && !dialog.contains(target)) lastPressed = target.id;
});

// Not at the swap: until htmx has taken up the form, Enter would reload the page and save nothing.
dialog.addEventListener("htmx:afterSettle", () => {
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  const first = (selector) => dialog.querySelector(selector);
  (first("[autofocus]") ?? first("[aria-invalid]") ?? first("input:not([type=hidden]), button")).focus();
});

// Enter in a tick box presses the form's first button, which there is the first party.
dialog.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.name === "everywhere") event.preventDefault();
});

dialog.addEventListener("change", ({ target }) => {
  if (target.name !== "outcome") return;
  const winners = JSON.parse(dialog.querySelector("#winner-on-review").textContent);
  target.form.elements.winner.value = winners[target.value] ?? "";
});

// A new party's kind is guessed anew as its name is typed. A kind that the user has chosen stays chosen.
const TYPING_PAUSE_MILLISECONDS = 250;
let pause;

async function showGuessedKind({ name, kind }) {
  const typed = name.value;
  const response = await fetch(`${kind.form.getAttribute("hx-post").split("?")[0]}?${new URLSearchParams({ name: typed })}`);
  const guess = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("[name=kind] option");
  if (guess && name.value === typed) kind.options[0].text = guess.text;
}

dialog.addEventListener("input", ({ target: { name, form } }) => {
  const { kind } = form.elements;
  if (name !== "name" || !kind) return;
  kind.options[0].text = "Guess from the name"; // until the answer comes, or if none does
  clearTimeout(pause);
  pause = setTimeout(() => showGuessedKind(form.elements).catch(() => {}), TYPING_PAUSE_MILLISECONDS);
});

// Catching up may reload the page, so it waits for the dialog to close.
let isBehind = false;

async function catchUp() {
  isBehind = false;
  page.ariaBusy = true;
  await refresh().catch(() => reportFailure("This page could not be brought up to date. Reload it to see the case as it now is."));
  page.ariaBusy = null;
  offerCurrent();
  const pressed = document.getElementById(lastPressed);
  (pressed?.offsetParent ? pressed : news).focus({ preventScroll: true });
}

document.addEventListener("corrections:behind", () => (isBehind = true));
dialog.addEventListener("close", () => isBehind && catchUp());

document.addEventListener("corrections:saved", () => {
  dialog.close();
  getSelection().removeAllRanges();
  setCorrecting(true);
  catchUp();
});
