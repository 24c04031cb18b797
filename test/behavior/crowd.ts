import type { Table } from "../driver/table.ts";

declare const game: any, driver: any;

/** Places unlinked copies of an actor, which only the GM owns, all on the square of its own token. */
export const placeCrowd = (table: Table, name: string, size: number, changes: object = {}) =>
  table.asGM(
    async ({ name, size, changes }) => {
      const [scene, original] = [game.scenes.active, driver.find(name)];
      const { x, y } = scene.tokens.find(({ actorId }) => actorId === original.id);
      const base = await original.clone({ name: "Extra" }, { save: true });
      const ownership = Object.fromEntries(game.users.filter(({ isGM }) => !isGM).map(({ id }) => [id, 0]));
      await base.update({ ownership, ...changes });
      const token = await base.getTokenDocument({ x, y, name: "Extra", actorLink: false }, { parent: scene });
      await scene.createEmbeddedDocuments(
        "Token",
        Array.from({ length: size }, () => token.toObject()),
      );
    },
    { name, size, changes },
  );

/** Attacks the whole crowd with an actor's first weapon, and returns the id of the card. */
export const attackCrowd = (table: Table, name: string): Promise<string> =>
  table.asGM(async (name) => {
    const weapon = driver.find(name).items.find(({ type }) => /weapon/i.test(type));
    const targets = game.scenes.active.tokens.filter(({ actorLink }) => !actorLink);
    return (await game.system.api.attack(weapon, { targets })).id;
  }, name);

/** How many requests the writes since this length of the log took. */
export const requestsSince = (table: Table, length: number) =>
  new Set(
    table
      .log()
      .slice(length)
      .map(({ request }) => request),
  ).size;
