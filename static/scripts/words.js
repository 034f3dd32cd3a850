// A stretch of the opinion, by its paragraphs and offsets. A link gives those as its target, data-start and data-end.

function pointAt(text, codePoints) {
  let remaining = [...text.textContent].slice(0, codePoints).join("").length; // in UTF-16 units
  const walker = document.createTreeWalker(text, NodeFilter.SHOW_TEXT);
  while (walker.nextNode() && remaining > walker.currentNode.length) remaining -= walker.currentNode.length;
  return [walker.currentNode, remaining];
}

export function wordsBetween(firstBlock, start, lastBlock, end) {
  const words = new Range();
  words.setStart(...pointAt(document.querySelector(`${firstBlock} .text`), Number(start)));
  words.setEnd(...pointAt(document.querySelector(`${lastBlock} .text`), Number(end)));
  return words;
}

export const wordsOf = ({ hash, dataset }) => wordsBetween(hash, dataset.start, hash, dataset.end);
