// Replaces the parts of jsdom that took the most time. This reaches into jsdom's private modules, so check it when
// jsdom gets a new major version.
import { createRequire } from "node:module";
import { compile } from "css-select";

const require = createRequire(import.meta.url);
require("jsdom");
const internal = (path: string) => require(`jsdom/lib/jsdom/living/${path}.js`);
const { domSymbolTree: tree } = internal("helpers/internal-constants");
const { isDisabled } = internal("helpers/form-controls");
const NodeList = internal("generated/NodeList");
const implementation = (name: string) => internal(`nodes/${name}-impl`).implementation.prototype;

const isTag = (node: any) => node.nodeType === 1;

function attribute(element: any, name: string) {
  for (const one of element._attributeList) if (one._localName === name) return one._value;
}

const adapter: any = {
  isTag,
  getName: (element: any) => element._localName,
  getAttributeValue: attribute,
  hasAttrib: (element: any, name: string) => attribute(element, name) !== undefined,
  getParent: (node: any) => tree.parent(node),
  getChildren: (node: any) => tree.childrenToArray(node),
  getSiblings: (node: any) => (tree.parent(node) ? tree.childrenToArray(tree.parent(node)) : [node]),
  getText: (node: any) => node.textContent,
};

/** The node that the running query was made on. */
const current = { root: null };
const isFocused = (element: any) => element === element._ownerDocument._lastFocusedElement;
const isControl = ({ _localName }: any) => /^(button|input|select|textarea|fieldset)$/.test(_localName);

/** The pseudo-classes that depend on more than attributes, which is all that css-select knows. */
const STATES = {
  scope: (element: any) => element === current.root,
  empty: (element: any) => !tree.hasChildren(element),
  disabled: (element: any) => isControl(element) && isDisabled(element),
  enabled: (element: any) => isControl(element) && !isDisabled(element),
  "focus-visible": (element: any) => isFocused(element) && /^(input|textarea)$/.test(element._localName),
  focus: isFocused,
};
const STATE = new RegExp(`:(${Object.keys(STATES).join("|")})(?![\\w-])`, "g");
/** Any other is left to jsdom's own engine. */
const UNKNOWN = /:(?!dom-|not\(|is\(|where\(|(first|last|nth)-child)/;

const pseudos = Object.fromEntries(Object.entries(STATES).map(([name, test]) => [`dom-${name}`, test]));
const matchers = new Map<string, ((element: any) => boolean) | null>();

function matcherOf(selector: string) {
  if (!matchers.has(selector)) {
    const css = selector.replace(STATE, ":dom-$1");
    const options = { adapter, pseudos, cacheResults: false, relativeSelector: false };
    matchers.set(selector, UNKNOWN.test(css) ? null : compile(css, options));
  }
  return matchers.get(selector);
}

function descendants(root: any, matches: (element: any) => boolean, limit = Infinity, found: any[] = []) {
  for (let node = tree.firstChild(root); node && found.length < limit; node = tree.nextSibling(node)) {
    if (!isTag(node)) continue;
    if (matches(node)) found.push(node);
    descendants(node, matches, limit, found);
  }
  return found;
}

function replaceQuery(prototype: any, name: string, query: (node: any, matches: any) => unknown) {
  const original = prototype[name];
  prototype[name] = function (selector: string) {
    const matches = matcherOf(selector);
    if (!matches) return original.call(this, selector);
    current.root = this;
    return query(this, matches);
  };
}

// jsdom compiles each selector again for each document, and builds a live collection for each query.
for (const prototype of ["Element", "Document", "DocumentFragment"].map(implementation)) {
  replaceQuery(prototype, "querySelector", (root, matches) => descendants(root, matches, 1)[0] ?? null);
  replaceQuery(prototype, "querySelectorAll", (root, matches) =>
    NodeList.createImpl(root._globalObject, [], { nodes: descendants(root, matches) }),
  );
}
replaceQuery(implementation("Element"), "matches", (element, matches) => matches(element));
replaceQuery(implementation("Element"), "closest", (element, matches) => {
  for (let node = element; node && isTag(node); node = tree.parent(node)) if (matches(node)) return node;
  return null;
});

// jsdom walks up the tree twice for each change, and gives every ancestor a new cache.
const { invalidateStyleCache } = internal("helpers/style-rules");
function outdate(changed: any) {
  for (let node = changed; node; node = tree.parent(node)) {
    node._version++;
    for (const key in node._memoizedQueries) delete node._memoizedQueries[key];
  }
}
implementation("Node")._modified = function () {
  outdate(this);
  this._childrenList?._update();
  this._childNodesList?._update();
  invalidateStyleCache(this);
};

// jsdom walks the subtree three times to adopt it.
const adoptNode = implementation("Document")._adoptNode;
implementation("Document")._adoptNode = function (root: any) {
  const isPlain = (node: any) => !node._shadowRoot && !node._adoptingSteps && node._ceState !== "custom";
  const nodes = root._ownerDocument === this ? [] : tree.treeToArray(root);
  if (!nodes.every(isPlain)) return adoptNode.call(this, root);
  tree.parent(root)?._remove(root);
  for (const node of nodes) node._ownerDocument = this;
};

// jsdom builds every element's `style` at once, though few are ever read.
for (const prototype of ["HTMLElement", "SVGElement"].map(implementation)) {
  const buildStyle = prototype._initElementCSSInlineStyle;
  prototype._initElementCSSInlineStyle = () => {};
  Object.defineProperty(prototype, "_style", {
    get() {
      if (!this._builtStyle) buildStyle.call(this);
      return this._builtStyle;
    },
    set(style) {
      this._builtStyle = style;
    },
  });
}
