// Copying a passage with its citation, or the brief with its pin cites. A passage can be saved from here too.

import { selectedPassage } from "./selection.js";

const bar = document.querySelector("#citing");
const button = bar.querySelector("[data-copy]");
const save = bar.querySelector("[data-save]"); // a read-only member has none
const actions = bar.querySelectorAll("[data-copy], [data-save]");
const SETTLE_MILLISECONDS = 200;

let offered = null;
let latest = 0; // answers can arrive out of order
let timer;

async function offer(passage, url = bar.dataset.url) {
  const request = ++latest;
  const response = await fetch(`${url}?${new URLSearchParams(passage ?? {})}`).catch(() => null);
  const citation = response?.ok && !response.redirected ? await response.json() : null;
  if (request !== latest) return;
  offered = citation;
  const failure = response?.status < 500 ? "This page is out of date. Reload it." : "The site did not answer. Check your connection and try again.";
  bar.querySelector("[data-citation]").textContent = citation?.citation ?? failure;
  const warning = citation?.warning ?? ""; // the caution starts with it
  bar.querySelector("[data-warning]").textContent = warning;
  bar.querySelector("[data-caution]").textContent = citation?.caution?.slice(warning.length).trim() ?? "";
  button.textContent = passage ? "Copy with citation" : "Copy";
  button.disabled = !citation;
  if (save) {
    save.hidden = !(passage && citation?.quotation);
    save.disabled = false;
    save.onclick = () => htmx.ajax("GET", save.dataset.url, { source: save, target: "#matter-dialog", values: passage });
  }
  bar.hidden = false;
}

function dismiss() {
  latest++;
  bar.hidden = true;
}

// navigator.clipboard exists only over HTTPS, and a firm may run the site without it.
function copy() {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", offered.text);
    event.clipboardData.setData("text/html", offered.html);
    event.preventDefault();
    button.textContent = "Copied";
  };
  document.addEventListener("copy", fill);
  document.execCommand("copy");
  document.removeEventListener("copy", fill);
}

document.addEventListener("selectionchange", () => {
  clearTimeout(timer);
  timer = setTimeout(() => {
    const passage = selectedPassage();
    if (passage && !document.querySelector(".case.correcting")) {
      for (const each of actions) each.disabled = true; // or the last passage would be taken for this one
      offer(passage);
    } else if (!bar.contains(document.activeElement)) {
      dismiss();
    }
  }, SETTLE_MILLISECONDS);
});

for (const each of actions) each.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the selection

document.addEventListener("click", async ({ target }) => {
  if (target.closest("[data-copy]")) copy();
  else if (target.closest("[data-dismiss]")) dismiss();
  else if (target.closest("[data-copy-citation]")) {
    clearTimeout(timer);
    await offer(null, target.closest("[data-copy-citation]").dataset.url);
    button.focus();
    if (offered) copy();
  }
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
