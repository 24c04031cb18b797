// Takes what it can from the lines that a block's reader left over: named things, coin and abilities.
import { averageOf, dice, maximumOf, minimumOf } from "../rules/dice";
import { MAX_CLAUSE } from "../rules/text/clauses";
import { looseKey } from "../rules/text/clean";
import type { Notice } from "../rules/text/notice";
import { startsSentence } from "../rules/text/prose";
import { readCounted, readDefense, statesRule } from "../rules/text/special";
import { copyOf } from "../platform/drafts";
import type { Source } from "../platform/library";
import type { GameId } from "../platform/system";
import { joined, moneyText, t, typeLabel } from "../platform/text";
import { conditionName } from "../models/condition-text";
import { gameById } from "../models/games";
import type { ItemModel } from "../models/item";
import { kindOptions } from "../models/kinds";
import type { Catalog } from "../creation/catalog";
import { MAX_SHOWN, titledList, type List } from "../ui/list";
import { RowGuesses, type Corrections } from "./corrections";
import { ownFields } from "./item";
import { thingsNamed } from "./named-things";
import { defenseIn, noteOption, regenerationIn, reminderOf, type Made } from "./pasted-abilities";
import { storedFields } from "./stored";

/** What a game supplies. */
export interface NotesContext {
  gameId: GameId;
  catalog: Catalog;
  corrections: Corrections;
  /** The subtypes that a block may name. Where two have one name, the first is the guess. */
  types: string[];
  /** The names of its coin. */
  coin: RegExp;
  saves?: readonly string[];
  /** Takes one weapon or armor into the block, to be made as any other is. False for any other item. */
  adopt(model: ItemModel): boolean;
}

export interface FromNotes {
  /** What is left, and the reader's warnings without those that are no longer true. */
  notes: string[];
  warnings: Notice[];
  money?: number;
  items(): Source[];
  lists: List[];
}

const HEADINGS = Object.entries({
  spell: "spells?(?: known)?|known spells|powers?",
  special:
    "special(?: (?:abilit(?:y|ies)|attacks?|defen[sc]es?|rules?))?|abilit(?:y|ies)|traits?|defen[sc]es",
  gear: "gear|equipment|items?|inventory|possessions|loot|treasure|coins?|money|ammo|ammunition|weapons?|armou?r|implants?|benefits?|skills?",
}).map(([topic, words]) => [topic, new RegExp(`^(?:${words})(?: ?: ?|$)`, "i")] as const);

const TYPES_UNDER: Partial<Record<string, string[]>> = { spell: ["spell", "power"], special: ["ability"] };
const FILLER =
  /^(?:(?:and|with|wears|wearing|carries|carrying|wields|wielding|knows|casts|has|an?) |(?:pouch|purse|bag|quiver) of (?=\d))+/i;
const NOTHING = /^(none|nil|no|n\/a|-+|see (below|text))\.?$/i;
/** The most weapons or suits of armor that one count makes. */
const MOST_COPIES = 9;

/** What a few words were found to be. Nothing is stored until it is called, and it says whether they were used. */
type Find = () => boolean;

class NotesReader {
  money?: number;
  readonly made: Made[] = [];
  readonly #kinds: Map<string, string>;
  readonly #once = new Set<ItemModel>();

  constructor(readonly context: NotesContext) {
    const { gameId, saves = [] } = context;
    const { conditions } = gameById(gameId);
    const names = [
      ...conditions.map(({ id }) => [id, conditionName(id)] as const),
      ...saves.map((save) => [save, save] as const),
      ...Object.entries(kindOptions(gameId)),
    ];
    this.#kinds = new Map([
      ["fear", "afraid"],
      ...names.flatMap(([key, name]) => [key, name].map((one) => [looseKey(one), key] as const)),
    ]);
  }

  /** Known by its text, so that a choice stays with its row when another row comes or goes. */
  #guesses(text: string): RowGuesses {
    const key = `note-${[...text.slice(0, 60)].map((one) => one.codePointAt(0)?.toString(36)).join("")}`;
    const twins = this.made.filter(({ row }) => row.key.startsWith(key)).length;
    return new RowGuesses(`${key}-${twins}`, this.context.corrections);
  }

  #add(made: Made): boolean {
    this.made.push(made);
    return !!made.item;
  }

  #coin(text: string): Find | undefined {
    const { gameId, coin } = this.context;
    const { name = "", amount = 0 } = readCounted(text) ?? {};
    if (!coin.test(name) || Number(amount) > 1e9) return undefined;
    return () => {
      const guesses = this.#guesses(text);
      const amounts =
        typeof amount === "number"
          ? [amount]
          : [averageOf, minimumOf, maximumOf].map((of) => Math.max(0, Math.floor(of(dice(amount)))));
      const [usual = 0] = amounts;
      const label = t("Content.Notes.amountOf", { name: text });
      const sum = amounts.length > 1 ? guesses.pickNumber("amount", label, usual, amounts) : usual;
      this.money = (this.money ?? 0) + sum;
      this.made.push({ row: guesses.row(moneyText(gameId, sum)) });
      return true;
    };
  }

  #thing(text: string, topic = ""): Find | undefined {
    const { gameId, catalog, types, adopt } = this.context;
    const all = thingsNamed(
      text,
      catalog,
      (model) => model.game === gameId && types.includes(model.parent.type),
    )
      .filter(({ model, count = 1 }) => count <= MOST_COPIES || /gear/i.test(model.parent.type))
      .sort((a, b) => types.indexOf(a.model.parent.type) - types.indexOf(b.model.parent.type));
    const fitting = all.filter(({ model }) => TYPES_UNDER[topic]?.includes(model.parent.type));
    const found = fitting.length ? fitting : all;
    const exact = found.filter(({ isExact }) => isExact);
    // A weapon's skill has its name.
    const isSure = exact.filter(({ model }, at) => !at || String(model.parent.type) !== "skill").length === 1;
    const guess = exact[0] ?? found[0];
    if (!guess) return undefined;
    return () => {
      const guesses = this.#guesses(text);
      const typeOf = ({ parent }: ItemModel) => typeLabel({ documentName: "Item", type: parent.type });
      const options = found.map(({ model }, at) => ({
        value: String(at),
        label: joined(model.parent.name, typeOf(model)),
      }));
      const label = t("Content.Notes.meaningOf", { name: text });
      const choice = isSure
        ? guess
        : found[Number(guesses.pick("item", label, `${found.indexOf(guess)}`, [...options, noteOption()]))];
      if (!choice) return this.#add({ row: guesses.row(text) });
      const { model, count } = choice;
      // A sample is copied whole. With its numbers in the block, it would be taken for the book's thing of that name.
      const copies = model.sample ? 0 : Math.min(count ?? 1, MOST_COPIES);
      if (Array.from({ length: copies }, () => adopt(model)).includes(true)) {
        if (!isSure) this.made.push({ row: guesses.row(text) });
        return true;
      }
      const quantity = "quantity" in model ? (count ?? Number(model.quantity)) : undefined;
      if (quantity === undefined && this.#once.has(model)) return true;
      this.#once.add(model);
      const detail = joined(typeOf(model), quantity !== undefined && `×${quantity}`, model.summary);
      const given = count === undefined ? {} : { quantity: count };
      const { name, type } = model.parent;
      const stored = storedFields(["copied", ownFields(model.parent)], ["given", given]);
      return this.#add({
        row: { ...guesses.row(name, detail), type, stored },
        item: () => copyOf(model.parent, given),
      });
    };
  }

  #ability(text: string): Find | undefined {
    // Made again once it is taken, as its key counts the rows that were taken before it.
    const make = () => {
      const guesses = this.#guesses(text);
      return defenseIn(text, this.#kinds, guesses) ?? regenerationIn(text, guesses);
    };
    const made = make();
    return made && (() => this.#add(make() ?? made));
  }

  /** One thing, or several with "and" or "with" between them: all of them or none. */
  #find(words: string, topic?: string): Find | undefined {
    const one = (part: string) => {
      const text = part.replace(FILLER, "");
      return this.#ability(text) ?? this.#coin(text) ?? this.#thing(part, topic) ?? this.#thing(text, topic);
    };
    const text = words.replace(/\.$/, "");
    const whole = one(text);
    if (whole) return whole;
    const finds = text.split(/ (?:and|with|&|\+) /i).map(one);
    return finds.every((find) => !!find) ? () => finds.map((find) => find()).every(Boolean) : undefined;
  }

  /** Takes what it knows from a list, and gives the rest. From a sentence it takes all or nothing. */
  take(text: string, topic?: string): string {
    const parts = text.split(/(?<=[,;.]) (?![^(]*\))/);
    const bare = (from: number, to: number) => parts.slice(from, to).join(" ").replace(/[,;]$/, "");
    const pieces: { text: string; find?: Find }[] = [];
    for (let from = 0, to = 1; from < parts.length; from = to++) {
      // A defense has commas of its own.
      if (readDefense(bare(from, to)))
        for (let end = to + 1; end <= parts.length; end++)
          if (this.#ability(bare(from, end).replace(/\.$/, ""))) to = end;
      pieces.push({ text: parts.slice(from, to).join(" "), find: this.#find(bare(from, to), topic) });
    }
    let isProse = false;
    const left = pieces.filter(({ text, find }, at) => {
      const isQualified = /^(but|except|unless|when|while|if|until|only)\b/i.test(pieces[at + 1]?.text ?? "");
      const stays = isProse || isQualified || !find?.();
      // What follows "Enemies:" or "They carry off" is not theirs.
      if (!find) isProse ||= text.includes(":") || startsSentence(text) || /^(when|while|if)\b/i.test(text);
      if (text.endsWith(".")) isProse = false;
      return stays;
    });
    if (left.length === pieces.length) return text;
    return left
      .map((piece) => piece.text)
      .join(" ")
      .replace(/[,;]$/, "");
  }

  remind(text: string): boolean {
    return this.#add(reminderOf(text, this.#guesses(text)));
  }
}

interface Line {
  /** The notes that it was, which are several where a sentence wraps. */
  texts: string[];
  notice?: Notice;
}

function linesOf(notes: string[], warnings: Notice[]): Line[] {
  const notices = new Map<unknown, Notice[]>(warnings.map(({ data }) => [data?.text, []]));
  for (const notice of warnings.toReversed()) notices.get(notice.data?.text)?.push(notice);
  const lines: Line[] = [];
  for (const text of notes) {
    const [notice, last] = [notices.get(text)?.pop(), lines.at(-1)];
    const before = last?.texts.at(-1) ?? "";
    const isNext = notice?.line === (last?.notice?.line ?? NaN) + (last?.texts.length ?? 0);
    const wraps = isNext && /^\p{Ll}/u.test(text) && /^(\S+ ){5}.*[^.!?]$/.test(before);
    if (wraps) last?.texts.push(text);
    else lines.push({ texts: [text], notice });
  }
  return lines;
}

export function readNotes(notes: string[], warnings: Notice[], context: NotesContext): FromNotes {
  const reader = new NotesReader(context);
  const left: string[] = [];
  const changed = new Map<unknown, string>();
  // A heading by itself holds for the lines right under it.
  let above: { topic: string; line: number } | undefined;
  for (const { texts, notice } of linesOf(notes, warnings)) {
    const text = texts.join(" ");
    const [own, form] = HEADINGS.find(([, form]) => form.test(text)) ?? [];
    const body = form ? text.replace(form, "") : text;
    const line = notice?.line ?? NaN;
    const topic = own ?? (above?.line === line - 1 ? above.topic : undefined);
    above = topic && (!body || !own) ? { topic, line: line + texts.length - 1 } : undefined;
    const fits = text.length <= 2 * MAX_CLAUSE && reader.made.length < MAX_SHOWN;
    let rest = fits && body ? reader.take(body, topic) : body;
    const isSpecial = topic
      ? topic === "special" && !NOTHING.test(rest)
      : statesRule(rest) && !/^(notes?|description) ?:/i.test(rest);
    if (fits && rest && isSpecial && notice?.key === "notUnderstood" && reader.remind(rest)) rest = "";
    if (rest === body && body) left.push(...texts);
    else {
      const note = rest && text.slice(0, text.length - body.length) + rest;
      if (note) left.push(note);
      texts.forEach((one, at) => changed.set(one, at ? "" : note));
    }
  }
  const rows = reader.made.map(({ row }) => row);
  return {
    notes: left,
    warnings: warnings.flatMap((notice) => {
      const text = changed.get(notice.data?.text);
      return text === undefined ? notice : text ? { ...notice, data: { ...notice.data, text } } : [];
    }),
    money: reader.money,
    items: () => reader.made.flatMap(({ item }) => item?.() ?? []),
    lists: titledList(t("Content.Notes.title"), rows),
  };
}
