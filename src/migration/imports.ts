// Migrates the old actors that this user imports, by themselves or with a token or a scene.
import { onHook } from "../platform/hooks";
import { modelOf } from "../platform/model";
import { FORMAT, type Data } from "../platform/system";
import { ActorModel } from "../models/actor";
import { ownActors } from "./actors";
import { flagIcons } from "./icons";

const formatOf = (actor: Actor): number => modelOf(actor, ActorModel)?.format ?? FORMAT;

async function migrate(actors: Actor[], userId: string): Promise<void> {
  const old = actors.filter((actor) => !actor.pack && formatOf(actor) < FORMAT);
  if (userId !== game.user.id || !old.length) return;
  await flagIcons(old.filter((actor) => formatOf(actor) === 1));
  const { giveSight } = await import("./sight");
  await giveSight(old.filter(({ isToken }) => !isToken)).catch(console.warn);
}

/** Import Data replaces a document's contents in an update that is not recursive, whose keys v13 may prefix. */
const replaces = (key: string, changes: object, options: Data): boolean =>
  key in changes || options.recursive === false;

export function migrateImports(): void {
  onHook("createActor", (actor: Actor, _options: object, userId: string) => migrate([actor], userId));
  onHook("createToken", (token: TokenDocument, _options: object, userId: string) =>
    migrate(ownActors([token]), userId),
  );
  onHook("createScene", (scene: Scene, _options: object, userId: string) =>
    migrate(ownActors(scene.tokens), userId),
  );
  onHook(
    "updateActor",
    (actor: Actor, changes: object, options: Data, userId: string) =>
      replaces("effects", changes, options) && migrate([actor], userId),
  );
  onHook(
    "updateScene",
    (scene: Scene, changes: object, options: Data, userId: string) =>
      replaces("tokens", changes, options) && migrate(ownActors(scene.tokens), userId),
  );
}
