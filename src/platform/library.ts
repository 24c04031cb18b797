// Compendiums and the world's directories. As in documents.ts, the casts lift the published types' limit on subtypes.
import { evaluate } from "./chat";
import { create, createIn, flagOf, type AnyDocument } from "./documents";
import { floorFor, groundData } from "./levels";
import type { AnyRoll } from "./roll";
import { canvasLoaded } from "./scene";
import { documentsIn } from "./remember";
import { SYSTEM_ID, type Data } from "./system";

/** An actor or item as plain data, ready to be created. */
export interface Source {
  name: string;
  type: string;
  img?: string;
  system: Data;
}

type Kind = "Actor" | "Item";

export type Importable = Actor | JournalEntry | RollTable;

/** The items in the world's own compendiums and in those of its modules. */
export async function otherPacksItems(): Promise<Item[]> {
  const packs = game.packs.filter(
    ({ collection, documentName }) => documentName === "Item" && !collection.startsWith(`${SYSTEM_ID}.`),
  ) as unknown as { getDocuments(): Promise<Item[]> }[];
  return (await Promise.all(packs.map(documentsIn))).flat();
}

/** The folder that has this name or was made with it. */
export const findFolder = (type: Kind, name: string): Folder | undefined =>
  game.folders.find((folder) => folder.type === type && (folder.name === name || isMarked(folder, name)));

/** The id of that folder, which is made if need be. Only a GM may make one. */
export async function folderNamed(type: Kind, name: string): Promise<string | null> {
  const found = findFolder(type, name);
  return (
    (found ?? (game.user.isGM ? await create("Folder", { type, name, ...marked(name) }) : null))?.id ?? null
  );
}

/** Marks a document as one that we made, so that making it again finds it. */
export const marked = (key: string): Data => ({ flags: { [SYSTEM_ID]: { mark: key } } });

export const isMarked = (document: AnyDocument, key: string): boolean => flagOf(document, "mark") === key;

export const isCopyOf = (original: Importable, { _stats }: Importable): boolean =>
  _stats.compendiumSource === original.uuid;

/** The data for the world's copy of a compendium's document. */
export function importData(original: Importable): Data {
  const directories = { Actor: game.actors, JournalEntry: game.journal, RollTable: game.tables };
  const directory = directories[original.documentName] as unknown as {
    fromCompendium(document: Importable, options: Data): Data;
  };
  return directory.fromCompendium(original, { clearFolder: true });
}

/** The world's copy of a compendium's actor, which is imported if there is none. One that is not `usable` does not count. */
export async function importOnce(original: Actor, usable = (_copy: Actor) => true): Promise<Actor | null> {
  const found = game.actors.find((copy) => isCopyOf(original, copy) && usable(copy));
  return found ?? create("Actor", importData(original));
}

const SQUARE = 100;

/** Marks a token that the system placed, and so may take away again. */
export const PLACED = "placed";

/** Removes the tokens of deleted actors, if the system placed them or they have one of these names. */
export async function removeOrphans(scene: Scene, names: string[] = []): Promise<void> {
  const orphans = scene.tokens.filter(
    (token) => !token.actor && (isMarked(token, PLACED) || names.includes(token.name)),
  );
  await Promise.all(orphans.map((token) => token.delete()));
}

/** Gives a token, at a square of the grid, to each actor who has none in the scene. */
export async function placeTokens(
  scene: Scene,
  places: [actor: Actor, x: number, y: number][],
): Promise<void> {
  await canvasLoaded();
  await removeOrphans(
    scene,
    places.map(([{ name }]) => name),
  );
  const absent = places.filter(([actor]) => !scene.tokens.some(({ actorId }) => actorId === actor.id));
  const tokens = absent.map(async ([actor, x, y]) =>
    (
      await actor.getTokenDocument({ x: x * SQUARE, y: y * SQUARE, ...floorFor(scene), ...marked(PLACED) })
    ).toObject(),
  );
  if (tokens.length) await createIn(scene, "Token", await Promise.all(tokens));
}

/** Makes a scene, of 16 by 9 squares unless `more` says otherwise. `map` is the path of its picture. Foundry activates it if no other is active. */
export function createScene(name: string, more: Data, map?: string): Promise<Scene | null> {
  const size = { width: 16 * SQUARE, height: 9 * SQUARE, padding: 0 };
  const picture = map ? { background: { src: map } } : {};
  return create("Scene", { name, ...size, tokenVision: false, ...groundData(name, picture), ...more });
}

/** A die for rolls that post no message. */
export const rollDie = (faces: number): number => new foundry.dice.terms.Die({ faces }).randomFace();

/** A roll of plain dice, for a card that shows them. */
export async function rollAll(count: number, faces: number): Promise<{ roll: AnyRoll; results: number[] }> {
  const roll = await evaluate(new Roll(`${count}d${faces}`));
  return { roll, results: roll.dice.flatMap(({ results }) => results.map(({ result }) => result)) };
}

/** Opens a sheet clear of the middle of the scene. */
export function openAtLeft({ sheet }: Actor): void {
  if (sheet instanceof foundry.applications.api.ApplicationV2)
    void sheet.render({ force: true, position: { left: 100 } });
}
