import { ArrayField, SetField } from "../data/containers.js";
import { DataField, NumberField, ObjectField, SanitizedField } from "../data/fields.js";
import { TypeDataModel } from "../data/model.js";
import { Hooks } from "../hooks.js";
import { CONFIG, game, isV14 } from "../state.js";
import { deepClone, getProperty, setProperty } from "../utils.js";
import { Document } from "./document.js";
import { common, flag, group, image, name, number, optionalText, text, typed } from "./schema.js";

/** v14's change types, at the index of v13's mode. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const OPERATIONS = {
  add: (value, delta) => (typeof value === "boolean" ? value || delta : value + delta),
  subtract: (value, delta) => value - delta,
  multiply: (value, delta) => (typeof value === "boolean" ? value && delta : value * delta),
  downgrade: (value, delta) => (delta < value ? delta : value),
  upgrade: (value, delta) => (delta > value ? delta : value),
  override: (_value, delta) => delta,
};

const typeOf = (change) => (isV14() ? change.type : CHANGE_TYPES[change.mode]);

function parsed(value) {
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

function fieldAt(model, key) {
  const field = key.startsWith("system.")
    ? model.system.schema?.getField(key.slice(7))
    : model.schema.getField(key);
  return field instanceof ObjectField ? undefined : field;
}

function applyToField(model, change, field = fieldAt(model, change.key)) {
  const current = getProperty(model, change.key);
  const delta = field instanceof NumberField ? Number(change.value) : field._cast(change.value);
  let value = OPERATIONS[typeOf(change)]?.(current, delta) ?? current;
  if (isV14()) {
    value = field.clean(value);
    if (field.validate(value)) value = current;
  }
  setProperty(model, change.key, value);
  return value;
}

/** With no field to guide it, a change is cast to the type of the value that is there. */
function applyUnguided(model, change, changes) {
  const current = getProperty(model, change.key) ?? null;
  const casts = { number: (raw) => Number(raw) || 0, boolean: (raw) => Boolean(parsed(raw)), string: String };
  const delta = (casts[typeof current] ?? parsed)(change.value);
  const type = typeOf(change);
  if (!OPERATIONS[type]) return Hooks.call("applyActiveEffect", model, change, current, delta, changes);
  if (current === null && !["add", "override"].includes(type)) return;
  if (Array.isArray(current) && type === "add") changes[change.key] = current.concat(delta);
  else changes[change.key] = current === null ? delta : OPERATIONS[type](current, delta);
  setProperty(model, change.key, changes[change.key]);
}

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static defineSchema() {
    const value = new DataField({ required: true, nullable: true, initial: "" });
    const change = {
      key: text(),
      type: text({ initial: "add" }),
      value,
      phase: text({ initial: "initial" }),
      priority: number(),
    };
    return { changes: new ArrayField(group(change)) };
  }
}

function generationFields() {
  if (isV14()) {
    const duration = group({
      value: number(),
      units: text({ initial: "seconds" }),
      expiry: optionalText(),
      expired: flag(),
    });
    return { duration, start: new ObjectField({ nullable: true, initial: null }), showIcon: number(1) };
  }
  const times = Object.fromEntries(
    ["startTime", "seconds", "rounds", "turns", "startRound", "startTurn"].map((key) => [key, number()]),
  );
  return {
    changes: new ArrayField(
      group({ key: text(), value: text(), mode: number(2, { integer: true }), priority: number() }),
    ),
    duration: group({ ...times, combat: optionalText() }),
  };
}

export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";

  static defineSchema() {
    return {
      ...common(),
      ...typed("ActiveEffect", "base"),
      ...generationFields(),
      name: name(),
      img: image(),
      description: new SanitizedField(),
      disabled: flag(),
      transfer: flag(true),
      origin: optionalText(),
      tint: text({ initial: "#ffffff" }),
      statuses: new SetField(text({ blank: false })),
      sort: number(0),
    };
  }

  static migrateData(data) {
    if (!isV14()) return data;
    if (data.changes) {
      const changes = Object.values(data.changes).map(({ mode = 2, ...change }) => ({
        type: CHANGE_TYPES[mode],
        ...change,
      }));
      data.system = { ...data.system, changes };
      delete data.changes;
    }
    const old = ["seconds", "rounds", "turns"].filter((units) => data.duration && units in data.duration);
    const units = old.find((key) => data.duration[key]);
    if (old.length) data.duration = units ? { value: data.duration[units], units } : {};
    return data;
  }

  static async fromStatusEffect(statusId, context) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}"`);
    const { id, hud: _hud, order: _order, statuses = [], ...data } = deepClone(status);
    return new this.implementation(
      { ...data, name: game.i18n.localize(data.name), statuses: [id, ...statuses] },
      context,
    );
  }

  prepareBaseData() {
    for (const change of isV14() ? this.system.changes : this.changes) {
      change.priority ??= 10 * CHANGE_TYPES.indexOf(typeOf(change).replace("subtract", "add"));
    }
  }

  get isSuppressed() {
    return Boolean(this.system.isSuppressed ?? this.duration.expired);
  }

  get active() {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary() {
    const { value, seconds, rounds, turns } = this.duration;
    return Boolean(value || seconds || rounds || turns) || (!isV14() && this.statuses.size > 0);
  }

  get target() {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  get modifiesActor() {
    return this.active && this.target?.documentName === "Actor";
  }

  apply(model, change) {
    const changes = {};
    const field = fieldAt(model, change.key);
    if (field) changes[change.key] = this.constructor.applyField(model, change, field);
    else this._applyLegacy(model, change, changes);
    return changes;
  }

  _applyLegacy(model, change, changes) {
    applyUnguided(model, change, changes);
  }

  static applyField(model, change, field) {
    return applyToField(model, change, field);
  }

  static applyChange(model, change, options) {
    const changes = {};
    const field = fieldAt(model, change.key);
    if (field) changes[change.key] = this.applyChangeField(model, change, { field });
    else this._applyChangeUnguided(model, change, changes, options);
    return changes;
  }

  static applyChangeField(model, change, { field } = {}) {
    return applyToField(model, change, field);
  }

  static _applyChangeUnguided(model, change, changes) {
    applyUnguided(model, change, changes);
  }
}

/** v14 marks or deletes an effect whose time is up (API, `CONFIG.ActiveEffect`). The host does so for seconds only. */
export function expireEffects(time) {
  const { expiryAction } = CONFIG.ActiveEffect;
  if (!expiryAction || !game.user.isActiveGM) return;
  for (const effect of game.actors.contents.flatMap((actor) => actor.effects.contents)) {
    const { start, duration } = effect;
    if (!start || !duration.value || duration.units !== "seconds" || duration.expired) continue;
    if (time < start.time + duration.value) continue;
    if (expiryAction === "delete") effect.delete();
    else effect.update({ "duration.expired": true });
  }
}
