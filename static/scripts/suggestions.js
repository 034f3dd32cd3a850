// The combobox of parties/box.html. The listeners are on the document, so they also serve what htmx swaps in.

const PAUSE_MS = 120;
const SHORTEST = 2;
let timer, request;

function partsOf(target) {
  const box = target.closest?.(".suggesting");
  const [input, list, status] = ["input", "[role=listbox]", "[role=status]"].map((part) => box?.querySelector(part));
  return box && { url: box.dataset.suggestions, input, list, status };
}

const optionsOf = ({ list }) => [...list.querySelectorAll("[role=option]")];
const activeOf = ({ list }) => (list.hidden ? null : list.querySelector("[aria-selected=true]"));

function activate(box, option) {
  for (const other of optionsOf(box)) other.ariaSelected = other === option;
  if (option) box.input.setAttribute("aria-activedescendant", option.id);
  else box.input.removeAttribute("aria-activedescendant");
  option?.scrollIntoView({ block: "nearest" });
}

function show(box, isOpen) {
  box.list.hidden = !isOpen;
  box.input.ariaExpanded = isOpen;
  activate(box, null);
}

function cancel() {
  clearTimeout(timer);
  request?.abort();
}

function close(box) {
  cancel();
  show(box, false);
}

async function load(box) {
  const name = box.input.value.trim();
  if (name.length < SHORTEST) return close(box);
  request = new AbortController();
  try {
    const response = await fetch(`${box.url}?${new URLSearchParams({ name })}`, { signal: request.signal, redirect: "manual" });
    box.list.innerHTML = response.ok ? await response.text() : "";
  } catch (error) {
    // Without suggestions the field still searches.
    if (error.name !== "AbortError") close(box);
    return;
  }
  const count = optionsOf(box).length;
  box.status.textContent = `${count || "No"} suggestion${count === 1 ? "" : "s"}`;
  show(box, count > 0);
}

function choose(box, option) {
  close(box);
  const { form } = box.input;
  form.querySelector("input[name=party_id]")?.remove();
  const chosen = Object.assign(document.createElement("input"), { type: "hidden", name: "party_id", value: option.dataset.party });
  form.append(chosen);
  box.input.value = "";
  form.requestSubmit();
  chosen.remove(); // or it would still be there after Back
}

document.addEventListener("input", ({ target }) => {
  const box = partsOf(target);
  if (!box) return;
  cancel();
  activate(box, null);
  timer = setTimeout(load, PAUSE_MS, box);
});

document.addEventListener("keydown", (event) => {
  const box = partsOf(event.target);
  if (!box || event.isComposing) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step && box.list.hidden) {
    cancel();
    load(box);
  } else if (step) {
    const stops = [null, ...optionsOf(box)];
    activate(box, stops.at((stops.indexOf(activeOf(box)) + step) % stops.length));
  } else if (event.key === "Enter" && activeOf(box)) choose(box, activeOf(box));
  else if (event.key === "Escape" && !box.list.hidden) close(box);
  else return event.key === "Enter" && close(box);
  event.preventDefault();
});

// The focus stays in the field while the list is clicked or scrolled.
document.addEventListener("mousedown", (event) => event.target.closest(".suggestions") && event.preventDefault());

document.addEventListener("click", ({ target }) => {
  const option = target.closest(".suggestions [role=option]");
  if (option) choose(partsOf(option), option);
});

document.addEventListener("focusout", ({ target }) => partsOf(target) && close(partsOf(target)));
