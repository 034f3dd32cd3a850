// Menus, dialogs and printing. The listeners are on the document, so they also serve what htmx swaps in.

import "./clicks.js";

const openMenus = () => document.querySelectorAll("details.menu[open]");

document.addEventListener("click", ({ target }) => {
  for (const menu of openMenus()) {
    if (!menu.contains(target) || target.closest(".menu-items :is(a, button)")) close(menu);
  }
  const opener = target.closest("[data-opens]");
  if (opener) document.getElementById(opener.dataset.opens).showModal();
  target.closest("[data-closes]")?.closest("dialog").close();
  if (target.closest("[data-print]")) print();
});

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.matches("dialog[data-opens-when-filled]")) target.showModal();
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") openMenus().forEach(close);
});

document.addEventListener("focusin", ({ target }) => {
  for (const menu of openMenus()) {
    if (!menu.contains(target) && !target.contains(menu)) close(menu);
  }
});

function close(menu) {
  const hadFocus = menu.contains(document.activeElement);
  menu.open = false;
  if (hadFocus) menu.querySelector("summary").focus();
}
