import { foundryBackend } from "../foundry/backend.ts";
import { currentRun } from "../foundry/server.ts";
import { hostBackend } from "./host-backend.ts";
import { Seat } from "./seat.ts";
import type { Backend, Faults, TableOptions, UserName } from "./types.ts";

export { shutDown } from "./host-backend.ts";

declare const game: any, driver: any, Actor: any, CONST: any;

type Level = "NONE" | "LIMITED" | "OBSERVER" | "OWNER";
type Owners = UserName | UserName[];

/** One world, and the users at it. */
export class Table {
  readonly problems: string[] = [];
  readonly seats: Seat[] = [];
  readonly gm = this.addSeat("gm");
  readonly player1 = this.addSeat("player1");
  readonly player2 = this.addSeat("player2");
  readonly player3 = this.addSeat("player3");

  constructor(
    readonly backend: Backend,
    readonly options: TableOptions,
  ) {}

  addSeat(name: UserName) {
    const seat = new Seat(this, name, `${name}-${this.seats.length}`);
    this.seats.push(seat);
    return seat;
  }

  /** Only in a world that is opened with `world: { users: FULL_TABLE }`, so it joins `seats` when it is first asked for. */
  get player4() {
    return this.seats.find(({ name }) => name === "player4") ?? this.addSeat("player4");
  }

  get connected() {
    return this.seats.filter((seat) => seat.connected);
  }

  settle() {
    return this.backend.settle(this.connected);
  }

  /** Whether the clients run in a real browser, with layout. */
  get inBrowser() {
    return !this.backend.clock;
  }

  /** Lets time pass on every client and the server, with the timers that fall due. Does not settle. */
  advanceClock(milliseconds: number) {
    if (!this.backend.clock) throw new Error('Only a table with `backend: "node"` has a virtual clock');
    return this.backend.clock.advance(milliseconds);
  }

  async asGM<Result, Argument>(fn: (argument: Argument) => Promise<Result>, argument: Argument) {
    const result = await this.gm.evaluate(fn, argument);
    await this.settle();
    return result;
  }

  #ownership(owner: Owners = []) {
    return Object.fromEntries([owner].flat().map((name) => [this.backend.userId(name), 3]));
  }

  importActor(
    pack: string,
    name: string,
    { owner, data = {} }: { owner?: Owners; data?: object } = {},
  ): Promise<string> {
    return this.asGM(
      async ({ pack, name, changes }) => {
        const { id } = await driver.fromPack(pack, name);
        return (await game.actors.importFromCompendium(game.packs.get(pack), id, changes)).uuid;
      },
      { pack, name, changes: { ownership: this.#ownership(owner), ...data } },
    );
  }

  createActor(data: object, { owner }: { owner?: Owners } = {}): Promise<string> {
    const ownership = { default: 0, ...this.#ownership(owner) };
    return this.asGM(async (data) => (await Actor.implementation.create(data)).uuid, { ownership, ...data });
  }

  giveItem(ref: string, from: string | object, name?: string): Promise<string> {
    return this.asGM(
      async ({ ref, from, name }) => {
        const data =
          typeof from === "string"
            ? game.items.fromCompendium(await driver.fromPack(from, name), { clearFolder: true })
            : from;
        return (await driver.find(ref).createEmbeddedDocuments("Item", [data]))[0].uuid;
      },
      { ref, from, name },
    );
  }

  setOwnership(ref: string, levels: Partial<Record<UserName | "default", Level>>) {
    const byId = Object.entries(levels).map(([name, level]) => [
      name === "default" ? name : this.backend.userId(name as UserName),
      level,
    ]);
    return this.asGM(
      async ({ ref, byId }) => {
        const ownership = Object.fromEntries(
          byId.map(([id, level]) => [id, CONST.DOCUMENT_OWNERSHIP_LEVELS[level!]]),
        );
        await driver.find(ref).update({ ownership });
      },
      { ref, byId },
    );
  }

  placeToken(
    ref: string,
    placement: { x?: number; y?: number; linked?: boolean; [key: string]: unknown } = {},
  ) {
    return this.asGM(
      async ({
        ref,
        placement: { x = 0, y = 0, linked, ...data },
      }): Promise<{ uuid: string; actorUuid: string }> => {
        const scene = game.scenes.active;
        const link = linked === undefined ? {} : { actorLink: linked };
        const place = { x: x * scene.grid.size, y: y * scene.grid.size };
        const draft = await driver
          .find(ref)
          .getTokenDocument({ ...place, ...link, ...data }, { parent: scene });
        const [token] = await scene.createEmbeddedDocuments("Token", [draft.toObject()]);
        return { uuid: token.uuid, actorUuid: token.actor.uuid };
      },
      { ref, placement },
    );
  }

  setSetting(id: string, value: unknown) {
    const [namespace, ...key] = id.split(".");
    return this.asGM(
      async (args) => void (await game.settings.set(...args)),
      [namespace, key.join("."), value],
    );
  }

  /** No test provokes the report of an unlisted API, so that one stays. */
  takeProblems() {
    const all = this.problems.splice(0);
    this.problems.push(...all.filter((problem) => problem.includes("foundry-api.md does not list")));
    return all.filter((problem) => !this.problems.includes(problem));
  }

  dump(): Record<string, any[]> {
    return structuredClone(this.backend.world.store.dump());
  }

  log(): {
    action: string;
    documentName: string;
    parentUuid: string | null;
    entries: any[];
    userId: string;
    /** The same for the writes of one batch. */
    request: number;
  }[] {
    return [...this.backend.world.log];
  }

  setFaults(faults: Faults) {
    this.backend.world.faults = faults;
  }

  failNext({
    user,
    ...plan
  }: { documentName?: string; user?: UserName; how?: "reject" | "drop"; count?: number } = {}) {
    this.backend.world.failNext({ ...plan, userId: user && this.backend.userId(user) });
  }

  /** Throws if anything went wrong at this table. */
  async close() {
    for (const seat of this.connected) {
      const unused = await seat.unusedRolls().catch(() => []);
      if (unused.length)
        this.problems.push(`${seat.name}: scripted dice were never rolled: ${unused.join(", ")}`);
    }
    const problems = [...new Set(this.problems)];
    await Promise.all(this.seats.map((seat) => seat.leave()));
    await this.backend.close();
    if (problems.length) throw new Error(`The table had problems:\n${problems.join("\n")}`);
  }
}

async function openBackend(options: TableOptions): Promise<Backend> {
  const run = currentRun();
  if (run) return foundryBackend(run, options);
  if (options.backend === "node") return (await import("./node/backend.ts")).nodeBackend(options);
  return hostBackend(options);
}

export async function createTable(options: TableOptions = {}): Promise<Table> {
  const table = new Table(await openBackend(options), options);
  const { users = ["gm", "player1", "player2"] } = options;
  try {
    await Promise.all(users.map((name) => table[name].join()));
    await table.settle();
  } catch (error) {
    await table.close();
    throw error;
  }
  return table;
}
