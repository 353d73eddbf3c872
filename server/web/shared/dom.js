// Building elements. Strings only ever become text nodes, so no name or record can become markup.

const SVG = "http://www.w3.org/2000/svg";

export const byId = (id) => document.getElementById(id);

/** An HTML element. A function among the attributes is a listener, such as `click`. */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/** The same for SVG. */
export function s(tag, attributes = {}, ...children) {
  return build(document.createElementNS(SVG, tag), attributes, children);
}

/** Replace an element's children. Lists are flattened, and false, null and "" are left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** The same, but children that would not change stay, so that a press under way is not lost. */
export function refill(element, ...children) {
  const [old, fresh] = [[...element.childNodes], [...h("div", {}, children).childNodes]];
  const isSame = old.length === fresh.length && old.every((node, n) => node.isEqualNode(fresh[n]));
  return isSame ? element : fill(element, fresh);
}

/** Fill a part of the page, and hide it if that leaves it empty. */
export function present(element, ...children) {
  fill(element, children).hidden = !element.childNodes.length;
  return element;
}

/** Set an attribute, or with null remove it. Setting it again would restyle all that is inside. */
export function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

export const row = (...children) => h("div", { class: "row" }, children);
export const primary = (label, click, attributes = {}) =>
  button(label, click, { class: "primary", ...attributes });

export function button(label, click, attributes = {}) {
  return h("button", { type: "button", click, ...attributes }, label);
}

/** A list of `[value, label]` choices. */
export function select(choices, chosen, attributes = {}) {
  const options = choices.map(([value, label]) =>
    h("option", { value, selected: String(value) === String(chosen) }, label),
  );
  return h("select", attributes, options);
}

export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

export function checkbox(label, checked, attributes = {}) {
  return h(
    "label",
    { class: "check" },
    h("input", { type: "checkbox", checked, ...attributes }),
    label,
  );
}

export const range = (count, first = 0) => Array.from({ length: count }, (_, n) => first + n);

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return fill(element, children);
}
