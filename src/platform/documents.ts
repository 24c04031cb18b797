// The published types allow only the subtypes, flags and paths that are declared to them, and checking those is
// very slow. Every write passes through this file, so the casts that lift the limit stand here.
import { isData, valueAt } from "./schema";
import { SYSTEM_ID, type Data } from "./system";

interface Writable {
  update(changes: Data, options?: Data): Promise<unknown>;
  updateSource(changes: Data): unknown;
  createEmbeddedDocuments(name: string, data: object[], options?: Data): Promise<unknown[]>;
  updateEmbeddedDocuments(name: string, data: Data[], options?: Data): Promise<unknown[]>;
}

export interface Documents {
  Actor: Actor;
  Item: Item;
  ActiveEffect: ActiveEffect;
  ChatMessage: ChatMessage;
  Combatant: Combatant;
  JournalEntry: JournalEntry;
  Macro: Macro;
  RollTable: RollTable;
  Scene: Scene;
  Combat: Combat;
  Folder: Folder;
  Token: TokenDocument;
}

export interface AnyDocument {
  documentName: string;
  uuid: string;
}

const writable = (document: AnyDocument): Writable => document as unknown as Writable;

/** Runs a write. One to a combat or a combatant is dropped if that is deleted first, as a round's work outlasts its click. */
export async function whileInPlay(document: AnyDocument, write: () => Promise<unknown>): Promise<unknown> {
  const isOver = (): boolean => document.documentName.startsWith("Combat") && !documentAt(document.uuid);
  try {
    return isOver() ? undefined : await write();
  } catch (error) {
    if (isOver()) return undefined;
    throw error;
  }
}

/** Resolves to whether anything was written. */
export const update = async (document: AnyDocument, changes: Data, options?: Data): Promise<boolean> =>
  !!(await whileInPlay(document, () => writable(document).update(changes, options)));

export function updateSource(document: AnyDocument, changes: Data): void {
  writable(document).updateSource(changes);
}

export async function create<N extends keyof Documents>(
  name: N,
  data: object,
  options?: Data,
): Promise<Documents[N] | null> {
  const Class = CONFIG[name].documentClass as unknown as {
    create(data: object, options?: Data): Promise<Documents[N] | undefined>;
  };
  return (await Class.create(data, options)) ?? null;
}

export async function createAll<N extends keyof Documents>(name: N, data: object[]): Promise<Documents[N][]> {
  const Class = CONFIG[name].documentClass as unknown as {
    createDocuments(data: object[]): Promise<Documents[N][]>;
  };
  return data.length ? Class.createDocuments(data) : [];
}

/** Updates several of the world's documents in one request, and resolves to those that were written. */
export async function updateAll(name: keyof Documents, changes: Data[], options?: Data): Promise<unknown[]> {
  const Class = CONFIG[name].documentClass as unknown as {
    updateDocuments(changes: Data[], options?: Data): Promise<unknown[]>;
  };
  return changes.length ? Class.updateDocuments(changes, options) : [];
}

export const createIn = <N extends keyof Documents>(
  parent: AnyDocument,
  name: N,
  data: object[],
  options?: Data,
): Promise<Documents[N][]> =>
  writable(parent).createEmbeddedDocuments(name, data, options) as Promise<Documents[N][]>;

export async function updateIn(parent: AnyDocument, name: keyof Documents, changes: Data[]): Promise<void> {
  if (changes.length)
    await whileInPlay(parent, () => writable(parent).updateEmbeddedDocuments(name, changes));
}

/** The document with this UUID, or null. Compendium entries give null too, as nothing is played on them. */
export function documentAt(uuid: string): unknown {
  if (!uuid || uuid.startsWith("Compendium.")) return null;
  try {
    return (fromUuidSync as (uuid: string, options: Data) => unknown)(uuid, { strict: false });
  } catch {
    // Foundry throws on the actor of a token that has been linked since.
    return null;
  }
}

export function actorAt(uuid: string): Actor | null {
  // Every reading of a card asks for its actors, and most are the world's own.
  const found = (uuid.startsWith("Actor.") && game.actors?.get(uuid.slice(6))) || documentAt(uuid);
  return found instanceof Actor ? found : null;
}

export function itemAt(uuid: string): Item | null {
  const found = documentAt(uuid);
  return found instanceof Item ? found : null;
}

export const owns = (user: User | null, actor: Actor | null): boolean =>
  !!user && (user.isGM || !!actor?.testUserPermission(user, "OWNER"));

export function flagOf(document: AnyDocument, key: string): unknown {
  const ours: unknown = Reflect.get(document, "flags")?.[SYSTEM_ID];
  return isData(ours) ? valueAt(ours, key) : undefined;
}

export const flagPath = (key: string): string => `flags.${SYSTEM_ID}.${key}`;

/** The changes that delete the key at a dotted path. */
export function deletion(path: string): Data {
  if (game.release.generation < 14) return { [path.replace(/[^.]+$/, "-=$&")]: null };
  return { [path]: Reflect.get(globalThis, "_del") };
}

export function openSheet(document: { sheet?: unknown } | null | undefined): void {
  const { sheet } = document ?? {};
  if (sheet instanceof foundry.applications.api.ApplicationV2) void sheet.render({ force: true });
}

export function closeSheet({ sheet }: { sheet?: unknown }): void {
  if (sheet instanceof foundry.applications.api.ApplicationV2 && sheet.rendered) void sheet.close();
}

/** Opens a new document's sheet with its name selected, so that typing replaces it. */
export async function openSheetAtName(document: { sheet?: unknown } | null | undefined): Promise<void> {
  const { sheet } = document ?? {};
  if (!(sheet instanceof foundry.applications.api.ApplicationV2)) return;
  await sheet.render({ force: true });
  const name = sheet.rendered ? sheet.element.querySelector<HTMLInputElement>("input[name=name]") : null;
  name?.focus();
  name?.select();
}
