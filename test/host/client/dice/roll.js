import { renderTemplate } from "../apps/templates.js";
import { applyMode, modeOption } from "../documents/message.js";
import { html } from "../html.js";
import { CONFIG, game, onlyOptions, violation } from "../state.js";
import { getProperty } from "../utils.js";
import { formulaOf, parse, termFromData, totalOf } from "./terms.js";

export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string");
    this.data = data;
    this.options = options;
    this.terms = parse(this.constructor.replaceFormulaData(formula, data, { missing: "0" }).trim());
    this._evaluated = false;
    this._total = undefined;
  }

  static create(formula, data, options) {
    return new CONFIG.Dice.rolls[0](formula, data, options);
  }

  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(/@([\w.-]+)/g, (match, path) =>
      String(getProperty(data, path) ?? missing ?? match),
    );
  }

  static validate(formula) {
    try {
      return Number.isFinite(new Roll(formula).evaluateSync({ maximize: true }).total);
    } catch {
      return false;
    }
  }

  static fromData(data) {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Class) throw violation(`cannot rebuild a ${data.class}: it is not in CONFIG.Dice.rolls`);
    if (Class !== this) return Class.fromData(data);
    const roll = new this(data.formula, {}, data.options);
    return Object.assign(roll, {
      terms: data.terms.map(termFromData),
      _total: data.total,
      _evaluated: data.evaluated,
    });
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  static fromTerms(terms, options) {
    const roll = Object.assign(new this(formulaOf(terms), {}, options), { terms });
    const evaluated = terms.every((term) => term._evaluated || term.operator);
    return evaluated ? Object.assign(roll, { _evaluated: true, _total: totalOf(terms) }) : roll;
  }

  get formula() {
    return formulaOf(this.terms);
  }

  get dice() {
    return this.terms.flatMap((term) => term.dice);
  }

  get result() {
    return this.terms.map((term) => term.total).join(" ");
  }

  get total() {
    return this._total;
  }

  get isDeterministic() {
    return this.dice.length === 0;
  }

  #run(options) {
    onlyOptions("Roll#evaluate", options, [
      "minimize",
      "maximize",
      "allowInteractive",
      "allowStrings",
      "strict",
    ]);
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    for (const term of this.terms) term._evaluate(options);
    this._total = totalOf(this.terms);
    return this;
  }

  async evaluate(options = {}) {
    await Promise.resolve();
    return this.#run(options);
  }

  evaluateSync(options = {}) {
    if (!this.isDeterministic && !options.minimize && !options.maximize)
      throw new Error("This Roll cannot be evaluated synchronously");
    return this.#run(options);
  }

  roll(options) {
    return this.evaluate(options);
  }

  clone() {
    return new this.constructor(this.formula, this.data, this.options);
  }

  toJSON() {
    const { options, formula, terms, _total: total, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula,
      terms: terms.map((term) => term.toJSON()),
      total,
      evaluated,
    };
  }

  async getTooltip() {
    const face = (die, { result, discarded }) =>
      html`<li class="roll die d${die.faces} ${discarded && "discarded"}">${result}</li>`;
    const part = (die) =>
      html`<section class="tooltip-part">
        <div class="dice">
          <header class="part-header flexrow">
            <span class="part-formula">${die.expression}</span><span class="part-total">${die.total}</span>
          </header>
          <ol class="dice-rolls">
            ${die.results.map((result) => face(die, result))}
          </ol>
        </div>
      </section>`;
    return String(html`<div class="dice-tooltip"><div class="wrapper">${this.dice.map(part)}</div></div>`);
  }

  async _prepareChatRenderContext({ flavor, isPrivate = false } = {}) {
    if (isPrivate) return { formula: "???", flavor: null, user: game.user.id, tooltip: "", total: "?" };
    const total = Math.round(this.total * 100) / 100;
    return {
      formula: this.formula,
      flavor: flavor ?? this.options.flavor,
      user: game.user.id,
      tooltip: await this.getTooltip(),
      total,
    };
  }

  async render({ template = this.constructor.CHAT_TEMPLATE, isPrivate = false, ...options } = {}) {
    if (!this._evaluated) await this.evaluate();
    return renderTemplate(template, await this._prepareChatRenderContext({ isPrivate, ...options }));
  }

  async toMessage(data = {}, { create = true, ...options } = {}) {
    if (!this._evaluated) await this.evaluate();
    const defaults = { author: game.user.id, content: String(this.total), sound: CONFIG.sounds.dice };
    const message = applyMode({ ...defaults, ...data, rolls: [this] }, modeOption(options));
    const { documentClass: ChatMessage } = CONFIG.ChatMessage;
    return create ? ChatMessage.create(message) : new ChatMessage(message).toObject();
  }
}
