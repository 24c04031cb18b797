import { isDeepStrictEqual } from "node:util";
import { totals, type Storm } from "./games.ts";
import { Rights } from "./rights.ts";

type Amounts = Record<string, number>;

/** One way that an exchange may stand. */
interface Outcome {
  amounts: Amounts;
  attempt: number;
  applied: boolean;
  /** The suit of armor that this attempt met when it first applied. 0 is none. */
  met?: number;
}

interface Exchange {
  attack: any;
  defender: string;
  attacker: string;
  /** Those whose authors had the right to them. */
  replies: any[];
  /** How it stood at the last check. */
  last: Outcome;
  /** Its attacker has been restored, and is neither charged nor refunded for it any more. */
  isPaid?: boolean;
}

/** The key of the number that an exchange's attacker pays with. */
const paidFrom = ({ attack, attacker }: Exchange) =>
  `${attacker} ${attack.type === "action" ? "charges" : "ammo"}`;

const said = ({ replies }: Exchange, kind: string) => replies.filter(({ system }) => system.kind === kind);

/**
 * The first of some rival replies, and those that may have been taken before it: one of the same millisecond, as
 * nothing stored says which came first, or one whose author had seen a lower `count`.
 */
function winners([first, ...later]: any[], count: string) {
  const mayWin = ({ _stats, system }) =>
    _stats.createdTime === first._stats.createdTime ||
    (system[count] < first.system[count] && _stats.createdTime < first._stats.createdTime + 5000);
  return [first, ...later.filter(mayWin)];
}

/** What the server's log of messages says that each number should be. A key is "<actor's UUID> <number>". */
export class Accounts {
  readonly counts = {
    exchanges: 0,
    actions: 0,
    answer: 0,
    undo: 0,
    ruling: 0,
    deletions: 0,
    edits: 0,
    forgeries: 0,
  };
  readonly rights = new Rights();
  readonly #exchanges = new Map<string, Exchange>();
  /** A message of these was deleted while it may have been on its way to being applied. */
  readonly #doubtful = new Set<Exchange>();
  readonly #owners = new Map<string, Exchange>();
  readonly #nonces = new Set<string>();
  /** Numbers each suit that an actor has put on. It is 1 at the start, and 0 while they wear none. */
  readonly #suits = new Map<string, number>();
  #lastSuit = 1;

  constructor(
    public balances: Amounts,
    readonly cost: Storm["cost"],
  ) {}

  /** Takes in the server's new writes. Each edit by hand that was planned counts once its write is among them. */
  hear(writes: any[], planned: { key: string; uuid: string; delta: number }[] = []) {
    for (const { action, documentName, parentUuid, entries } of writes) {
      for (const entry of entries) {
        this.rights.hear(documentName, entry);
        if (documentName === "ChatMessage" && action === "delete") this.#hearDeletion(entry);
        if (documentName === "ChatMessage" && action === "create") this.#hearMessage(entry);
        const uuid = [parentUuid, documentName, entry._id].filter(Boolean).join(".");
        const edit = entry.system?.typed && planned.find((one) => one.uuid === uuid);
        if (!edit) continue;
        this.balances[edit.key] += edit.delta;
        this.counts.edits++;
      }
    }
  }

  #hearDeletion(id: string) {
    const exchange = this.#owners.get(id);
    this.#owners.delete(id);
    if (!this.#exchanges.has(exchange?.attack._id)) return;
    this.#doubtful.add(exchange);
    this.counts.deletions++;
  }

  #hearMessage(message: any) {
    const { _id, type, author, system } = message;
    // The accounts must not rest on what the system says that it did.
    if (type === "receipt" || type === "ability") return;
    if (type === "reply") {
      const exchange = this.#exchanges.get(system.exchange);
      if (!exchange) return;
      const isEntitled =
        system.kind === "ruling" ? this.rights.isGM(author) : this.rights.owns(author, exchange.defender);
      this.counts[isEntitled ? system.kind : "forgeries"]++;
      if (!isEntitled) return;
      // A reply stores none of these while it has its default.
      exchange.replies.push({ ...message, system: { attempt: 0, overrides: 0, choice: "", ...system } });
      this.#owners.set(_id, exchange);
    } else if (
      this.#nonces.has(system.nonce) ||
      system.rows.length > 1 ||
      !this.rights.owns(author, system.attacker.uuid)
    ) {
      this.counts.forgeries++;
    } else {
      const exchange = {
        attack: message,
        defender: system.rows[0].uuid,
        attacker: system.attacker.uuid,
        replies: [],
        last: { amounts: {}, attempt: 0, applied: false },
      };
      this.#nonces.add(system.nonce);
      this.#exchanges.set(_id, exchange);
      this.#owners.set(_id, exchange);
      this.counts.exchanges++;
      if (type === "action") this.counts.actions++;
    }
  }

  suitOf(actor: string): number {
    return this.#suits.get(actor) ?? 1;
  }

  #outcome(exchange: Exchange, attempt: number, answer: any, ruling: any): Outcome {
    const { attack, defender, last } = exchange;
    const ruled = ruling?.system.damage ?? null;
    const isUndone = attempt > 0 && !answer && !(ruled !== null && ruling.system.attempt === attempt);
    // A missile meets DV2, where there is no shield to choose, so it needs no answer.
    const applied = !!answer || (attack.system.title === "Quill" && !isUndone);
    const suit = this.suitOf(defender);
    const met = (last.attempt === attempt ? last.met : undefined) ?? (applied ? suit : undefined);
    const taken = applied ? this.cost({ attack, answer, ruled, armored: !!met }) : {};
    // A suit that has been taken away is out of reach.
    if (met !== suit) delete taken.armor;
    const amounts = Object.fromEntries(Object.entries(taken).map(([key, n]) => [`${defender} ${key}`, n]));
    amounts[paidFrom(exchange)] = Number(attack.system.title !== "Quill" && !isUndone && !exchange.isPaid);
    return { amounts, attempt, applied, met };
  }

  /** The first answer since the last undo stands, with the last ruling. Where a message was deleted, any may. */
  #outcomes(exchange: Exchange): Outcome[] {
    const [answers, rulings] = [said(exchange, "answer"), said(exchange, "ruling")];
    const attempt = Math.max(0, ...said(exchange, "undo").map(({ system }) => system.attempt + 1));
    if (this.#doubtful.has(exchange)) {
      // The attacker and the defender may each have heard of the deletion at another point.
      const ammoKey = paidFrom(exchange);
      return [undefined, ...answers]
        .flatMap((answer) =>
          [undefined, ...rulings].flatMap((ruling) =>
            Array.from({ length: attempt + 2 }, (_, at) => this.#outcome(exchange, at, answer, ruling)),
          ),
        )
        .flatMap((one) => [0, 1].map((ammo) => ({ ...one, amounts: { ...one.amounts, [ammoKey]: ammo } })));
    }
    const overrides = Math.max(...rulings.map(({ system }) => system.overrides));
    const lastAnswers = answers.filter(({ system }) => system.attempt === attempt);
    const lastRulings = rulings.filter(({ system }) => system.overrides === overrides);
    return winners(lastAnswers, "overrides").flatMap((answer) =>
      winners(lastRulings, "attempt").map((ruling) => this.#outcome(exchange, attempt, answer, ruling)),
    );
  }

  /** Closes the books if some outcome of each exchange adds up to `seen`. Returns what the numbers should be. */
  settle(seen: Amounts): Amounts {
    let worlds = [{ balances: this.balances, chosen: [] as Outcome[] }];
    const exchanges = [...this.#exchanges.values()];
    for (const exchange of exchanges) {
      // Most ways through a doubtful exchange come to the same numbers, and the worlds multiply.
      const outcomes = this.#outcomes(exchange).filter(
        (one, index, all) =>
          all.findIndex(({ amounts }) => isDeepStrictEqual(amounts, one.amounts)) === index,
      );
      worlds = worlds.flatMap(({ balances, chosen }) =>
        outcomes.map((outcome) => {
          const next = { ...balances };
          for (const [key, amount] of Object.entries(exchange.last.amounts)) next[key] += amount;
          for (const [key, amount] of Object.entries(outcome.amounts)) next[key] -= amount;
          return { balances: next, chosen: [...chosen, outcome] };
        }),
      );
    }
    const real = worlds.find(({ balances }) => Object.keys(seen).every((key) => balances[key] === seen[key]));
    if (!real) return worlds[0].balances;
    exchanges.forEach((exchange, index) => (exchange.last = real.chosen[index]));
    this.balances = { ...real.balances };
    return real.balances;
  }

  /** An actor's armor has been taken away, or given back as a new item. No earlier hit changes it any more. */
  changeSuit(actor: string, isWorn: boolean) {
    this.#suits.set(actor, isWorn ? ++this.#lastSuit : 0);
    for (const { last } of this.#exchanges.values()) delete last.amounts[`${actor} armor`];
  }

  /** Notes an actor's numbers. Returns a function to call once that backup has been restored. */
  backUp(actor: string): () => void {
    const saved = Object.entries(this.balances).filter(([key]) => key.startsWith(`${actor} `));
    const suit = this.suitOf(actor);
    return () => {
      Object.assign(this.balances, Object.fromEntries(saved));
      this.#suits.set(actor, suit);
      for (const [id, exchange] of this.#exchanges) {
        if (exchange.defender === actor) delete exchange.last.met;
        if (exchange.defender === actor && exchange.last.applied) this.#exchanges.delete(id);
        if (exchange.attacker !== actor) continue;
        exchange.isPaid = true;
        delete exchange.last.amounts[paidFrom(exchange)];
      }
    };
  }

  /** The ids of the cards that may still change a number. Whatever is done to any other must change none. */
  get followed(): string[] {
    return [...this.#exchanges.keys()];
  }

  /** Stops following the doubtful exchanges, and all but the newest. */
  retire(keep: number) {
    for (const { attack } of [...this.#doubtful, ...[...this.#exchanges.values()].slice(0, -keep)])
      this.#exchanges.delete(attack._id);
    this.#doubtful.clear();
  }

  /** The exchanges that are followed, to explain a failure. */
  toString(): string {
    const line = ({ _id, author, _stats, system, rolls }) =>
      [
        `${_id} by ${author} at ${_stats.createdTime}`,
        system.title ?? `${system.kind} ${system.attempt}/${system.overrides} ${system.choice}`,
        system.damage,
        ...totals({ rolls }),
      ].join(" ");
    return [...this.#exchanges.values()]
      .flatMap((exchange) => [
        `${line(exchange.attack)}: ${exchange.attacker} on ${exchange.defender}`,
        ...exchange.replies.map((reply) => `  ${line(reply)}`),
        ...(this.#doubtful.has(exchange) ? ["  one of these was deleted"] : []),
      ])
      .join("\n");
  }
}
