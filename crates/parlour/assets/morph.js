// Changes a page to match new HTML, leaving alone what has not changed: focus, typed text, open details.
//
// It pairs nodes by what they are for. Idiomorph pairs those without an id by their place, so a form that appears above
// another would take what was typed there.

/** Set in the browser, so never removed: `open` when the player opens details or a dialog, `tabindex` when a script moves focus. */
const BROWSER_ATTRIBUTES = ["open", "tabindex"];
/** A class at the end of an identity that only gives the element's state, and so may come and go. */
const TRAILING_STATE_CLASS = / (got|missed|mine|away|hinted|pending)$/;

/**
 * Makes `current` match `next`, taking new nodes out of `next`. An element marked data-keep is left as it is.
 * @param {Element} current
 * @param {Element} next
 */
export function morph(current, next) {
  if (current.hasAttribute("data-keep")) return;
  const valueBefore = serverValue(current);
  copyAttributes(current, next);
  morphChildren(current, next);
  // What the player typed or picked stays, unless the server has sent a different value from last time.
  // A box marked data-drafts is sent as it is typed in, so what comes back is older than what it holds.
  if (serverValue(current) !== valueBefore && !current.hasAttribute("data-drafts")) resetValue(current);
}

/**
 * The value that a field has in the server's HTML, whatever the player has done to it since.
 * @param {Element} element
 */
function serverValue(element) {
  if (element instanceof HTMLInputElement) return `${element.defaultValue} ${element.defaultChecked}`;
  if (element instanceof HTMLSelectElement) {
    const selected = [...element.options].find((option) => option.defaultSelected);
    return selected?.value;
  }
  return undefined;
}

/**
 * Puts a field back to the value that the server last sent.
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
    const shouldStay = next.hasAttribute(name) || BROWSER_ATTRIBUTES.includes(name);
    if (!shouldStay) current.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (current.getAttribute(name) !== value) current.setAttribute(name, value);
  }
}

/**
 * A key for pairing old nodes with new ones. A node is updated in place only from one with the same key.
 * @param {Node} node
 */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  // Read attributes, not properties: a field named "id" or "name" hides that property of its form.
  const id = node.getAttribute("id");
  const command = node.getAttribute("action")?.match(/command=(\w+)/)?.[1];
  const purpose = command ?? node.getAttribute("name") ?? "";
  const firstClass = node.classList[0] ?? "";
  return `${node.nodeName} ${id} ${purpose} ${firstClass}`.replace(TRAILING_STATE_CLASS, " ");
}

/**
 * Walks the old and new children together. Nodes that stay are never moved, since moving one would drop its focus.
 * @param {Element} current
 * @param {Element} next
 */
function morphChildren(current, next) {
  const newNodes = [...next.childNodes];
  const remainingKeys = newNodes.map(identity);
  let oldNode = current.firstChild;

  for (const newNode of newNodes) {
    // Drop old nodes that pair with none of the new nodes still to come.
    while (oldNode && !remainingKeys.includes(identity(oldNode))) oldNode = removeAndGetNext(oldNode);

    const key = remainingKeys.shift();
    if (oldNode && identity(oldNode) === key) {
      morphNode(oldNode, newNode);
      oldNode = oldNode.nextSibling;
    } else {
      current.insertBefore(newNode, oldNode);
    }
  }
  while (oldNode) oldNode = removeAndGetNext(oldNode);
}

/**
 * Updates an element, or the content of a text or comment node.
 * @param {Node} current
 * @param {Node} next
 */
function morphNode(current, next) {
  if (current instanceof Element && next instanceof Element) morph(current, next);
  else if (current.nodeValue !== next.nodeValue) current.nodeValue = next.nodeValue;
}

/** @param {ChildNode} node */
function removeAndGetNext(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}
