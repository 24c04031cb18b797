import { CATALOG } from "../shared/catalog.js";
import { isV14, violation } from "./state.js";
import { getProperty, mergeObject } from "./utils.js";

const LABELS = { ActiveEffect: "Active Effect", ChatMessage: "Chat Message", JournalEntry: "Journal Entry" };

/** The few core strings that public systems use. */
const CORE = {
  DOCUMENT: Object.fromEntries(Object.keys(CATALOG).map((kind) => [kind, LABELS[kind] ?? kind])),
  SHEETS: { FormNavLabel: "Form tabs" },
  CHAT: {
    RollPublic: "Public Roll",
    RollPrivate: "Private GM Roll",
    RollBlind: "Blind GM Roll",
    RollSelf: "Self Roll",
  },
};

// Foundry returns an unknown key as it is, and so passes ready-made text through. Only what looks like a key can be missing.
const looksLikeKey = (text) => /^[A-Z][A-Z0-9_-]+[A-Za-z]*(\.[\w-]*)+$/.test(text) && !/^[^.]*\.$/.test(text);

export class Localization {
  lang = "en";
  translations = {};
  #loaded = false;
  #found = new Map();

  load(files) {
    this.translations = files.reduce((all, file) => mergeObject(all, file), CORE);
    this.#loaded = true;
    this.#found.clear();
  }

  has(key) {
    return typeof getProperty(this.translations, key) === "string";
  }

  #lookUp(key) {
    if (typeof key !== "string") throw violation(`cannot localize ${key}`);
    const known = this.#found.get(key);
    if (known) return known;
    const text = getProperty(this.translations, key);
    if (typeof text === "string") return this.#found.set(key, text).get(key);
    if (looksLikeKey(key) || key in this.translations) {
      throw violation(
        this.#loaded ? `missing translation "${key}"` : `"${key}" was localized before i18nInit`,
      );
    }
    return key;
  }

  localize(key, data) {
    if (data && typeof data === "object") {
      if (!isV14()) throw violation("localize(key, data) belongs to v14");
      return this.format(key, data);
    }
    return this.#lookUp(key);
  }

  format(key, data = {}) {
    return this.#lookUp(key).replace(/{([^}]+)}/g, (_, name) => {
      if (data[name] === undefined) throw violation(`"${key}" needs a value for {${name}}`);
      return data[name];
    });
  }

  getListFormatter({ style = "long", type = "conjunction" } = {}) {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  get pluralRules() {
    return new Intl.PluralRules(this.lang);
  }
}
