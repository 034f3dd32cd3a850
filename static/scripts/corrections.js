// Correcting a case: its bar, its dialog, and the words to be recoloured.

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
  else dialog.querySelector("input:not([type=hidden]), button").focus();
});

dialog.addEventListener("change", ({ target }) => {
  if (target.name !== "outcome") return;
  const winners = JSON.parse(dialog.querySelector("#winner-on-review").textContent);
  target.form.elements.winner.value = winners[target.value] ?? "";
});

document.addEventListener("corrections:saved", async () => {
  dialog.close();
  getSelection().removeAllRanges();
  page.ariaBusy = true;
  await refresh().finally(() => (page.ariaBusy = null));
  setCorrecting(true);
  offerCurrent();
  const pressed = document.getElementById(lastPressed);
  (pressed?.offsetParent ? pressed : news).focus({ preventScroll: true });
});

for (const failure of ["htmx:sendError", "htmx:responseError"]) {
  page.addEventListener(failure, ({ target, detail }) => {
    if (target.matches("#key-sentences")) return;
    const text = detail.xhr.status === 404 ? "This case is no longer in the library." : "The site did not answer. Try again.";
    if (!dialog.open) setCorrecting(true);
    dialog.querySelector(".failure")?.remove();
    const notice = Object.assign(document.createElement("span"), { className: "errorlist failure", role: "alert", textContent: text });
    if (dialog.open) dialog.append(notice);
    else news.replaceChildren(notice);
  });
}
