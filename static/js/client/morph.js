// Makes an element like another by changing only what differs, so that focus, typing and open
// panels are left alone. Children are paired by id, or else in order.

const KEPT = new Set(["aria-busy"]);

export function morph(current, next) {
  if (current.hasAttribute("data-keep") || current.isEqualNode(next)) return;
  morphAttributes(current, next);
  morphChildren(current, next);
}

function morphAttributes(current, next) {
  for (const name of current.getAttributeNames()) {
    if (!next.hasAttribute(name) && !KEPT.has(name)) current.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (current.getAttribute(name) !== value) current.setAttribute(name, value);
  }
}

const kind = (node) => `${node.nodeName}#${node.id ?? ""}`;

function morphChildren(parent, next) {
  const unused = [...parent.childNodes];
  const pairs = [...next.childNodes].map((wanted) => {
    // Text is always replaced: pairing it could push an element from its place.
    const index =
      wanted.nodeType === Node.ELEMENT_NODE
        ? unused.findIndex((node) => kind(node) === kind(wanted))
        : -1;
    return [index < 0 ? null : unused.splice(index, 1)[0], wanted];
  });
  for (const node of unused) node.remove();
  let cursor = parent.firstChild;
  for (const [node, wanted] of pairs) {
    if (node && node === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(node ?? document.importNode(wanted, true), cursor);
    if (node) morph(node, wanted);
  }
}
