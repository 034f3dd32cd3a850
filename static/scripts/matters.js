// The dialog that saves to a matter, and the saved passages of an opinion.

import { wordsBetween } from "./words.js";

const dialog = document.querySelector("#matter-dialog");

// Not at the swap: until htmx has taken up the form, Enter would reload the page and save nothing.
dialog.addEventListener("htmx:afterSettle", () => {
  if (!dialog.open) dialog.showModal();
  const fields = [...dialog.querySelectorAll("input, textarea")].filter((field) => field.offsetParent);
  (dialog.querySelector("[aria-invalid]") ?? fields[0] ?? dialog.querySelector("select, button")).focus();
});

// A highlight is painted over all else, so it must go round the parties' colours.
function* outsideMentions(words) {
  const nodes = document.createNodeIterator(words.commonAncestorContainer, NodeFilter.SHOW_TEXT);
  for (let node; (node = nodes.nextNode()); ) {
    if (!words.intersectsNode(node) || !node.parentElement.closest(".text") || node.parentElement.closest("mark")) continue;
    const piece = new Range();
    piece.setStart(node, node === words.startContainer ? words.startOffset : 0);
    piece.setEnd(node, node === words.endContainer ? words.endOffset : node.length);
    yield piece;
  }
}

// A correction redraws the text, and with it the nodes that the marks are in.
function markSavedWords() {
  const ranges = [...document.querySelectorAll(".opinion .saved")].map(({ dataset }) =>
    wordsBetween(`#p${dataset.paragraph}`, dataset.start, `#p${dataset.endParagraph}`, dataset.end),
  );
  CSS.highlights?.set("saved", new Highlight(...ranges.flatMap((words) => [...outsideMentions(words)])));
}

markSavedWords();
document.addEventListener("case:corrected", markSavedWords);
