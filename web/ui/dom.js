// Building elements. Strings only ever become text nodes, so no name can turn into markup.

/**
 * @typedef {Node | string | number | false | null | undefined} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | EventListener>} Props
 *   Attributes, `onclick`-style listeners, and `--custom` CSS properties.
 */

/** @param {Child[]} children */
function nodes(children) {
  return children
    .filter((child) => child !== false && child !== null && child !== undefined)
    .map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props} props
 * @param {Child[]} children
 */
function fill(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (value === false || value === null || value === undefined) continue;
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} props
 * @param {Child[]} children
 */
export function html(tag, props = {}, ...children) {
  return fill(document.createElement(tag), props, children);
}

/** @param {keyof SVGElementTagNameMap} tag @param {Props} props @param {Child[]} children */
export function svg(tag, props, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/** @param {string} className @param {Child[]} children */
export function div(className, ...children) {
  return html("div", { class: className }, ...children);
}

/** @param {string} className @param {Child[]} children */
export function span(className, ...children) {
  return html("span", { class: className }, ...children);
}

/** @param {string} label @param {() => unknown} onclick @param {Props} props */
export function button(label, onclick, props = {}) {
  const defaults = { type: "button", class: "button", "data-key": label };
  return html("button", { ...defaults, onclick, ...props }, label);
}

/** @param {string} label @param {string} href @param {Props} props */
export function link(label, href, props = {}) {
  return html("a", { class: "button", "data-key": href, href, ...props }, label);
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return html("label", { class: "field" }, span("caption", label), control);
}

/** A named part of a screen; nothing if it is empty.
 * @param {string} className @param {string} label @param {Node[]} children */
export function area(className, label, children) {
  const props = { class: className, "aria-label": label };
  return children.length > 0 && html("section", props, ...children);
}

/** @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/** Has the browser download it. @param {Blob} file @param {string} name */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** An element of index.html. @param {string} id */
export function elementById(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Replaces the content of `parent`. Focus passes to the element with the same `data-key`, or else
 * to the one marked `data-home`, so that a keyboard user is never thrown back to the top.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function redraw(parent, ...children) {
  const focused = parent.querySelector(":focus");
  parent.replaceChildren(...nodes(children));
  if (focused) focusOn(parent, focused.getAttribute("data-key") ?? "");
}

/** @param {HTMLElement} parent @param {string} key */
export function focusOn(parent, key) {
  const nextFocus =
    parent.querySelector(`[data-key="${CSS.escape(key)}"]`) ?? parent.querySelector("[data-home]");
  (nextFocus instanceof HTMLElement ? nextFocus : elementById("screen")).focus({
    preventScroll: true,
  });
}
