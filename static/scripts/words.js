// The stretch of the opinion that a link points to, by its paragraph, data-start and data-end.

function pointAt(text, codePoints) {
  let remaining = [...text.textContent].slice(0, codePoints).join("").length; // in UTF-16 units
  const walker = document.createTreeWalker(text, NodeFilter.SHOW_TEXT);
  while (walker.nextNode() && remaining > walker.currentNode.length) remaining -= walker.currentNode.length;
  return [walker.currentNode, remaining];
}

export function wordsOf(link) {
  const text = document.querySelector(`${link.hash} .text`);
  const words = new Range();
  words.setStart(...pointAt(text, Number(link.dataset.start)));
  words.setEnd(...pointAt(text, Number(link.dataset.end)));
  return words;
}
