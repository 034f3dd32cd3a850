// What the reader has selected of the opinion, as paragraphs and code points.

function offsetIn(text, node, offset) {
  const before = new Range();
  before.selectNodeContents(text);
  const place = before.comparePoint(node, offset);
  if (place < 0) return 0;
  if (place === 0) before.setEnd(node, offset);
  return [...before.toString()].length;
}

export function selectedPassage() {
  const selection = getSelection();
  if (selection.isCollapsed) return null;
  const range = selection.getRangeAt(0);
  const stretches = [...document.querySelectorAll(".opinion .text")]
    .filter((text) => range.intersectsNode(text))
    .map((text) => ({
      paragraph: Number(text.closest(".block").id.slice(1)),
      start: offsetIn(text, range.startContainer, range.startOffset),
      end: offsetIn(text, range.endContainer, range.endOffset),
    }))
    .filter(({ start, end }) => start < end); // a triple click reaches into the next paragraph
  if (!stretches.length) return null;
  const [first, last] = [stretches[0], stretches.at(-1)];
  return { paragraph: first.paragraph, start: first.start, end_paragraph: last.paragraph, end: last.end };
}
