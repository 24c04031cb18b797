import { CONFIG } from "../state.js";

class RollTerm {
  constructor({ options = {}, evaluated = false } = {}) {
    this.options = options;
    this._evaluated = evaluated;
  }

  get flavor() {
    return this.options.flavor ?? "";
  }

  get formula() {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get dice() {
    return [];
  }

  _evaluate() {
    this._evaluated = true;
  }

  toJSON() {
    const { _evaluated: evaluated, ...data } = this;
    return { class: this.constructor.name, ...data, evaluated };
  }
}

export class NumericTerm extends RollTerm {
  constructor(data) {
    super(data);
    this.number = data.number;
  }

  get expression() {
    return String(this.number);
  }

  get total() {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  constructor(data) {
    super(data);
    this.operator = data.operator;
  }

  get expression() {
    return ` ${this.operator} `;
  }

  get total() {
    return this.operator;
  }
}

export class DiceTerm extends RollTerm {
  constructor({ number = 1, faces = 6, modifiers = [], results = [], ...data } = {}) {
    super(data);
    Object.assign(this, { number, faces, modifiers, results });
  }

  get expression() {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get dice() {
    return [this];
  }

  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total() {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  mapRandomFace(uniform) {
    return Math.ceil((1 - uniform) * this.faces);
  }

  randomFace() {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }

  _evaluate({ minimize, maximize }) {
    if (this.number > 999)
      throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    while (this.results.length < this.number) {
      this.results.push({ result: minimize ? 1 : maximize ? this.faces : this.randomFace(), active: true });
    }
    for (const modifier of this.modifiers) {
      const [, low, count] = modifier.match(/k(?:h|(l))?(\d*)/);
      const ranked = this.results.toSorted((a, b) => (low ? a.result - b.result : b.result - a.result));
      for (const result of ranked.slice(Number(count || 1)))
        Object.assign(result, { active: false, discarded: true });
    }
    super._evaluate();
  }
}

export class Die extends DiceTerm {}

export class ParentheticalTerm extends RollTerm {
  constructor(data) {
    super(data);
    this.terms = data.terms.map(termFromData);
  }

  get expression() {
    return `(${formulaOf(this.terms)})`;
  }

  get dice() {
    return this.terms.flatMap((term) => term.dice);
  }

  get total() {
    return totalOf(this.terms);
  }

  _evaluate(options) {
    for (const term of this.terms) term._evaluate(options);
    super._evaluate();
  }
}

const CLASSES = { NumericTerm, OperatorTerm, Die, ParentheticalTerm };

export const termFromData = (data) => (data instanceof RollTerm ? data : new CLASSES[data.class](data));

export const formulaOf = (terms) =>
  terms
    .map((term) => term.formula)
    .join("")
    .trim()
    .replace(/^- /, "-");

export function totalOf(terms) {
  const products = [];
  let [sign, pending] = [1, null];
  for (const { operator, total } of terms) {
    if (operator === "-") sign = -sign;
    else if (operator === "*" || operator === "/") pending = operator;
    else if (!operator) {
      const value = sign * total;
      products.push(pending === "*" ? products.pop() * value : pending ? products.pop() / value : value);
      [sign, pending] = [1, null];
    }
  }
  return products.reduce((sum, product) => sum + product, 0);
}

const TOKEN = /\s*(?:(\d*)d(\d+)((?:k[hl]?\d*)*)|(\d+(?:\.\d+)?)|([-+*/()])|\[([^\]]*)\])\s*/iy;

export function parse(formula) {
  const fail = () => {
    throw new Error(`Cannot parse the formula "${formula}"`);
  };
  const stack = [[]];
  for (let at = 0; at < formula.length; at = TOKEN.lastIndex) {
    TOKEN.lastIndex = at;
    const [, count, faces, keep, number, symbol, flavor] = TOKEN.exec(formula) ?? fail();
    const terms = stack.at(-1);
    const afterValue = terms.length > 0 && !terms.at(-1).operator;
    const needsValue = flavor !== undefined || "*/)".includes(symbol);
    if (!"+-".includes(symbol) && needsValue !== afterValue) fail();
    if (flavor !== undefined) terms.at(-1).options.flavor = flavor;
    else if (faces)
      terms.push(
        new Die({ number: Number(count || 1), faces: Number(faces), modifiers: keep ? [keep] : [] }),
      );
    else if (number) terms.push(new NumericTerm({ number: Number(number) }));
    else if (symbol === "(") stack.push([]);
    else if (symbol === ")") (stack.at(-2) ?? fail()).push(new ParentheticalTerm({ terms: stack.pop() }));
    else terms.push(new OperatorTerm({ operator: symbol }));
  }
  if (stack.length > 1 || stack[0].at(-1)?.operator) fail();
  return stack[0];
}
