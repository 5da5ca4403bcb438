// Describes elements with `h`, and changes the page to match with `patch`.
//
// Elements that stay keep their focus, their scrolling and what was typed. Strings only ever become text
// nodes, so no name can act as markup.

/**
 * @typedef {Record<string, any>} Props attributes, `on…` handlers, `key`, and `style` with custom properties
 * @typedef {{tag: string, props: Props, children: (VNode | string)[]}} VNode
 * @typedef {VNode | string | number | false | null | undefined | Children} Child
 * @typedef {Child[]} Children
 */

const SVG_TAGS = new Set(["svg", "use", "path"]);

/** @type {WeakMap<Node, {key: string, props: Props}>} */
const drawn = new WeakMap();

/**
 * @param {string} selector a tag with any classes: `button.primary`
 * @param {Props} props `class` maps further classes to whether they apply
 * @param {Children} children
 * @returns {VNode}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const key = props.key ?? selector;
  classes.push(...Object.keys(props.class ?? {}).filter((name) => props.class[name]));
  return { tag, props: { ...props, key, class: classes.join(" ") || null }, children: flatten(children) };
}

/** @param {Children} children @returns {(VNode | string)[]} */
function flatten(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flatten(child);
    if (typeof child === "number") return [String(child)];
    return child ? [child] : [];
  });
}

/** @param {Element} parent @param {Children} children */
export function patch(parent, children) {
  const spare = [...parent.childNodes];
  const nodes = flatten(children).map((vnode) => {
    const key = typeof vnode === "string" ? "#text" : `${vnode.tag} ${vnode.props.key}`;
    const at = spare.findIndex((node) => drawn.get(node)?.key === key);
    return update(at < 0 ? create(vnode) : spare.splice(at, 1)[0], key, vnode);
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/** @param {VNode | string} vnode */
function create(vnode) {
  if (typeof vnode === "string") return document.createTextNode("");
  if (SVG_TAGS.has(vnode.tag)) return document.createElementNS("http://www.w3.org/2000/svg", vnode.tag);
  return document.createElement(vnode.tag);
}

/** @param {Node} node @param {string} key @param {VNode | string} vnode */
function update(node, key, vnode) {
  const before = drawn.get(node)?.props ?? {};
  drawn.set(node, { key, props: typeof vnode === "string" ? {} : vnode.props });
  if (typeof vnode === "string") {
    if (node.nodeValue !== vnode) node.nodeValue = vnode;
    return node;
  }
  const element = /** @type {HTMLElement} */ (node);
  for (const name of Object.keys({ ...before, ...vnode.props })) {
    if (name !== "key" && before[name] !== vnode.props[name]) set(element, name, vnode.props[name]);
  }
  patch(element, vnode.children);
  return node;
}

/** @param {HTMLElement} element @param {string} name @param {any} value */
function set(element, name, value) {
  if (name.startsWith("on")) Object.assign(element, { [name]: value ?? null });
  else if (name === "style") for (const each in value) element.style.setProperty(each, value[each]);
  else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/** @param {string} id of an element in index.html */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
