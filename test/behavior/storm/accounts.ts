import { totals, type Storm } from "./games.ts";

type Amounts = Record<string, number>;

interface Exchange {
  attack: any;
  replies: any[];
  /** What it had cost at the last check. */
  charged: Amounts;
}

const ammoKey = ({ system }) => `${system.attacker.uuid} ammo`;

/** What the server's log of messages says that each number should be. A key is "<actor's UUID> <number>". */
export class Accounts {
  readonly counts = { exchanges: 0, answers: 0, undos: 0, deletions: 0, edits: 0 };
  readonly #exchanges = new Map<string, Exchange>();
  /** A message of these was deleted while it may have been on its way to being applied. */
  readonly #doubtful = new Set<Exchange>();
  readonly #owners = new Map<string, Exchange>();

  constructor(
    public balances: Amounts,
    readonly cost: Storm["cost"],
    /** How much of the server's log has been taken in. */
    private heard: number,
  ) {}

  /** Takes in the log's new writes. Each edit by hand that was planned counts once its write is among them. */
  hear(log: any[], planned: { key: string; uuid: string; delta: number }[]) {
    const writes = log.slice(this.heard);
    this.heard = log.length;
    for (const { action, documentName, parentUuid, entries } of writes) {
      for (const entry of entries) {
        if (documentName === "ChatMessage") this.#hearMessage(action, entry);
        const uuid = [parentUuid, documentName, entry._id].filter(Boolean).join(".");
        const edit = entry.system?.edits && planned.find((one) => one.uuid === uuid);
        if (!edit) continue;
        this.balances[edit.key] += edit.delta;
        this.counts.edits++;
      }
    }
  }

  #hearMessage(action: string, message: any) {
    if (action === "delete") {
      const exchange = this.#owners.get(message);
      if (!this.#exchanges.has(exchange?.attack._id)) return;
      this.#doubtful.add(exchange);
      this.counts.deletions++;
    } else if (message.type === "reply") {
      const exchange = this.#exchanges.get(message.system.exchange);
      exchange?.replies.push(message);
      if (exchange) this.#owners.set(message._id, exchange);
      this.counts[message.system.kind === "undo" ? "undos" : "answers"]++;
    } else {
      const exchange = { attack: message, replies: [], charged: {} };
      this.#exchanges.set(message._id, exchange);
      this.#owners.set(message._id, exchange);
      this.counts.exchanges++;
    }
  }

  #amounts({ attack }: Exchange, answer: any, attempt: number): Amounts {
    const { rows, title } = attack.system;
    const taken = Object.entries(this.cost(attack, answer, attempt));
    return {
      ...Object.fromEntries(taken.map(([number, amount]) => [`${rows[0].uuid} ${number}`, amount])),
      [ammoKey(attack)]: Number(title === "Weapon" && (!attempt || !!answer)),
    };
  }

  /** The first answer since the last undo stands. Where a message was deleted, any one answer may, or none. */
  #outcomes(exchange: Exchange): Amounts[] {
    const said = (kind: string) => exchange.replies.filter(({ system }) => system.kind === kind);
    if (this.#doubtful.has(exchange)) {
      // The attacker and the defender may each have heard of the deletion at another point.
      return [undefined, ...said("answer")]
        .flatMap((answer) => [0, 1].map((attempt) => this.#amounts(exchange, answer, attempt)))
        .flatMap((amounts) => [0, 1].map((ammo) => ({ ...amounts, [ammoKey(exchange.attack)]: ammo })));
    }
    const attempt = Math.max(0, ...said("undo").map(({ system }) => system.attempt + 1));
    const [first, ...later] = said("answer").filter(({ system }) => system.attempt === attempt);
    // Nothing that is stored says which of two messages of one millisecond came first.
    const tied = later.filter(({ _stats }) => _stats.createdTime === first._stats.createdTime);
    return [first, ...tied].map((answer) => this.#amounts(exchange, answer, attempt));
  }

  /** Closes the books if some outcome of each exchange adds up to `seen`. Otherwise returns what was expected. */
  settle(seen: Amounts): Amounts | null {
    let worlds = [{ balances: this.balances, charged: new Map<Exchange, Amounts>() }];
    for (const exchange of this.#exchanges.values()) {
      worlds = worlds.flatMap(({ balances, charged }) =>
        this.#outcomes(exchange).map((amounts) => {
          const next = { ...balances };
          for (const key in next) next[key] -= (amounts[key] ?? 0) - (exchange.charged[key] ?? 0);
          return { balances: next, charged: new Map(charged).set(exchange, amounts) };
        }),
      );
    }
    const real = worlds.find(({ balances }) => Object.keys(seen).every((key) => balances[key] === seen[key]));
    if (!real) return worlds[0].balances;
    this.balances = real.balances;
    for (const [exchange, amounts] of real.charged) exchange.charged = amounts;
    return null;
  }

  /** The exchanges that are followed, to explain a failure. */
  toString(): string {
    const line = ({ _id, _stats, system, rolls }) =>
      [_id, _stats.createdTime, system.kind, system.attempt, system.choice, ...totals({ rolls })].join(" ");
    return [...this.#exchanges.values()]
      .flatMap((exchange) => [
        `${line(exchange.attack)} at ${exchange.attack.system.rows[0].uuid}`,
        ...exchange.replies.map((reply) => `  ${line(reply)}`),
        ...(this.#doubtful.has(exchange) ? ["  one of these was deleted"] : []),
      ])
      .join("\n");
  }

  /** Stops following the doubtful exchanges and all but the newest, and returns the ids of those that it still follows. */
  retire(keep: number): string[] {
    const retired = new Set([...this.#doubtful, ...[...this.#exchanges.values()].slice(0, -keep)]);
    this.#doubtful.clear();
    for (const { attack } of retired) this.#exchanges.delete(attack._id);
    return [...this.#exchanges.keys()];
  }
}
