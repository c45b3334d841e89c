// Changes a page to match new HTML, leaving alone what has not changed: focus, typed text, open details.

/**
 * @param {Element} current
 * @param {Element} next
 */
export function morph(current, next) {
  if (current.hasAttribute("data-keep")) return;
  const before = serverValue(current);
  copyAttributes(current, next);
  morphChildren(current, next);
  // What the player typed or picked stays, unless the server has changed its own mind.
  if (serverValue(current) !== before) resetValue(current);
}

/** @param {Element} element */
function serverValue(element) {
  if (element instanceof HTMLInputElement) return `${element.defaultValue} ${element.defaultChecked}`;
  if (element instanceof HTMLSelectElement) return [...element.options].find((option) => option.defaultSelected)?.value;
  return undefined;
}

/**
 * Puts a field back to what the server last said.
 * @param {Element} field
 */
export function resetValue(field) {
  if (field instanceof HTMLSelectElement) field.value = serverValue(field) ?? "";
  if (field instanceof HTMLInputElement) {
    field.value = field.defaultValue;
    field.checked = field.defaultChecked;
  }
}

/**
 * @param {Element} current
 * @param {Element} next
 */
function copyAttributes(current, next) {
  for (const name of current.getAttributeNames()) {
    // Scripts own these two: the player opened the details, and a grid moved its focus.
    if (!next.hasAttribute(name) && name !== "open" && name !== "tabindex") current.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (current.getAttribute(name) !== value) current.setAttribute(name, value);
  }
}

/**
 * What makes two nodes the same thing at two times.
 * @param {Node} node
 */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  // Through attributes, because a form's fields can shadow its properties.
  const role = node.getAttribute("action")?.replace(/.*\?/, "") ?? node.getAttribute("name") ?? "";
  return `${node.nodeName} ${node.getAttribute("id")} ${role} ${node.classList[0] ?? ""}`.replace(
    / (got|missed|mine|away|hinted|pending)$/,
    " ",
  );
}

/**
 * Nodes that stay are never moved, since moving one would drop its focus.
 * @param {Element} current
 * @param {Element} next
 */
function morphChildren(current, next) {
  let cursor = current.firstChild;
  const wanted = [...next.childNodes];
  const stillWanted = wanted.map(identity);
  for (const node of wanted) {
    while (cursor && !stillWanted.includes(identity(cursor))) cursor = remove(cursor);
    const key = stillWanted.shift();
    if (!cursor || identity(cursor) !== key) {
      current.insertBefore(node, cursor);
      continue;
    }
    if (cursor instanceof Element && node instanceof Element) morph(cursor, node);
    else if (cursor.nodeValue !== node.nodeValue) cursor.nodeValue = node.nodeValue;
    cursor = cursor.nextSibling;
  }
  while (cursor) cursor = remove(cursor);
}

/** @param {ChildNode} node */
function remove(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}
