// Brings the case page up to date in place, so that the reader keeps their place.

const PARTS = [".reading-bar", ".record", ".panel", "#digest", "#citator", ".colophon"];
const textsOf = (page) => [...page.querySelectorAll(".opinion .text")];
const hasStrip = (page) => page.querySelector(".reading-bar") !== null;

// For a reader who is in the opinion when what lies above it changes height.
export function notePlace() {
  const texts = textsOf(document);
  const landmark = texts.find((text) => text.getBoundingClientRect().bottom > innerHeight / 3);
  if (!landmark || texts[0].getBoundingClientRect().top > innerHeight / 2) return () => {};
  const { top } = landmark.getBoundingClientRect();
  return () => scrollBy(0, landmark.getBoundingClientRect().top - top);
}

export async function refresh() {
  const response = await fetch(location.href);
  if (response.status >= 500) throw new Error(response.statusText);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  const [texts, freshTexts] = [textsOf(document), textsOf(fresh)];
  const isSameText = texts.length === freshTexts.length && texts.every((text, i) => text.textContent === freshTexts[i].textContent);
  if (!isSameText || hasStrip(fresh) !== hasStrip(document)) return location.reload();

  const returnToPlace = notePlace();
  for (const part of PARTS) replace(document.querySelector(part), fresh.querySelector(part));
  texts.forEach((text, i) => text.innerHTML === freshTexts[i].innerHTML || text.replaceChildren(...freshTexts[i].childNodes));
  document.querySelector("#revision").value = fresh.querySelector("#revision").value;
  document.title = fresh.title;
  document.dispatchEvent(new Event("case:corrected"));
  returnToPlace();
}

function replace(old, fresh) {
  if (!old) return;
  const { scrollTop } = old;
  const kindOf = (details) => details.className || details.parentElement.className;
  const open = [...old.querySelectorAll("details[open]")].map(kindOf);
  for (const details of fresh.querySelectorAll("details")) details.open = open.includes(kindOf(details));
  old.replaceWith(fresh);
  fresh.scrollTop = scrollTop;
  htmx.process(fresh);
}
