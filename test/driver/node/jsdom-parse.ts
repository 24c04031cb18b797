// Makes `innerHTML` cheaper: markup is parsed once for all clients, and its nodes are joined without the steps that
// only a live document needs. Like jsdom-speed.ts, this reaches into jsdom's private modules.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
require("jsdom");
const internal = (path: string) => require(`jsdom/lib/jsdom/living/${path}.js`);
const parse5 = createRequire(require.resolve("jsdom"))("parse5");
const { domSymbolTree: tree } = internal("helpers/internal-constants");
const { createElement } = internal("helpers/create-element");
const { ctorRegistrySymbol, implSymbol, wrapperSymbol } = internal("generated/utils");
const { appendAttribute } = internal("attributes");
const Comment = internal("generated/Comment");
const DocumentFragment = internal("generated/DocumentFragment");
const Attr = internal("attributes/Attr-impl").implementation;
const Text = internal("nodes/Text-impl").implementation;
const Element = internal("nodes/Element-impl").implementation;

// jsdom gives each node a second object for scripts to hold. No script ever asks for most attributes and texts.
for (const [name, Class] of Object.entries({ Attr, Text })) {
  Object.defineProperty(Class.prototype, wrapperSymbol, {
    get() {
      return (this._wrapper ??= Object.create(this._globalObject[ctorRegistrySymbol][name].prototype, {
        [implSymbol]: { value: this, configurable: true },
      }));
    },
    set(wrapper) {
      this._wrapper = wrapper;
    },
  });
}

/** Markup for which jsdom's own parser does more than build nodes. */
const SPECIAL = /<(template|script|noscript|style)|\sis=/i;
/** Elements that react to each child that is added. */
const WATCHFUL = new Set(["form", "select", "textarea"]);
/** Attributes that no element reacts to. */
const INERT = /^(data-|aria-|class$|role$|title$|for$|alt$|tabindex$|draggable$)/;

const MOST_REMEMBERED = 500;
const parsed = new Map<string, any[]>();

function parse(markup: string, context: any) {
  const { createElement: plain } = parse5.defaultTreeAdapter;
  const inForm = Boolean(context.closest("form"));
  const key = `${context._localName} ${context._namespaceURI} ${inForm} ${markup}`;
  let nodes = parsed.get(key);
  if (!nodes) {
    const parent = plain(context._localName, context._namespaceURI, []);
    if (inForm) parent.parentNode = plain("form", context._namespaceURI, []);
    nodes = parse5.parseFragment(parent, markup, {}).childNodes as any[];
    if (parsed.size >= MOST_REMEMBERED) parsed.delete(parsed.keys().next().value!);
    parsed.set(key, nodes);
  }
  return nodes;
}

function addAttribute(element: any, { name, value, prefix, namespace }: any) {
  const attribute = new Attr(element._globalObject, [], {
    localName: name,
    value,
    namespace: namespace ?? null,
    namespacePrefix: prefix || null,
    ownerDocument: element._ownerDocument,
  });
  if (!INERT.test(name)) return appendAttribute(element, attribute);
  attribute._element = element;
  element._attributeList.push(attribute);
  element._attributesByNameMap.set(name, [attribute]);
}

function build(node: any, ownerDocument: any) {
  const global = ownerDocument._globalObject;
  if (node.nodeName === "#text") return new Text(global, [], { data: node.value, ownerDocument });
  if (node.nodeName === "#comment") return Comment.createImpl(global, [], { data: node.data, ownerDocument });
  const element = createElement(ownerDocument, node.tagName, node.namespaceURI);
  for (const attribute of node.attrs) addAttribute(element, attribute);
  return fill(element, node.childNodes);
}

function fill(parent: any, nodes: any[]) {
  const isWatchful = WATCHFUL.has(parent._localName);
  for (const node of nodes) {
    const child = build(node, parent._ownerDocument);
    if (isWatchful) parent._append(child);
    else tree.appendChild(parent, child);
  }
  parent._version++;
  return parent;
}

const innerHTML = Object.getOwnPropertyDescriptor(Element.prototype, "innerHTML")!;

Object.defineProperty(Element.prototype, "innerHTML", {
  ...innerHTML,
  set(markup: string) {
    if (SPECIAL.test(markup)) return void innerHTML.set!.call(this, markup);
    const holder = this._templateContents ?? this;
    const fragment = DocumentFragment.createImpl(this._globalObject, [], {
      ownerDocument: holder._ownerDocument,
    });
    holder._replaceAll(fill(fragment, parse(markup, this)));
  },
});

/** jsdom's own way, which a test compares with ours. */
export const setInnerHTMLSlowly = (element: any, markup: string) =>
  innerHTML.set!.call(element[implSymbol], markup);
