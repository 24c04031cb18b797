import { pause } from "./queue";
import { isData, valueAt } from "./schema";
import { refuse } from "./text";

/** Whom a roll is aimed at. There is no token when the actor was picked from a list. */
export interface Target {
  actor: Actor;
  token: TokenDocument | null;
  name: string;
}

export const viewedScene = (): Scene | null => (canvas.ready ? canvas.scene : game.scenes.active) ?? null;

const [LOOK_MS, MOST_LOOKS] = [50, 600];

/** Waits while a scene loads, when Foundry may miss a new token and shows no other scene. It gives up on one that hangs. */
export async function canvasLoaded(): Promise<void> {
  for (let looks = 0; canvas.loading && looks < MOST_LOOKS; looks++) await pause(LOOK_MS);
}

/** Takes everyone to a scene, or only this user if it is active already. Place its tokens first. */
export async function showScene(scene: Scene): Promise<void> {
  await canvasLoaded();
  if (!scene.active) await scene.activate();
  else if (viewedScene() !== scene) await scene.view();
}

export const selectedTokens = (): TokenDocument[] =>
  (canvas.ready ? canvas.tokens?.controlled.map((token) => token.document) : null) ?? [];

/** An actor's token in the viewed scene: a selected one if there is one. */
export function tokenOf(actor: Actor): TokenDocument | null {
  if (actor.token) return actor.token;
  return (
    [...selectedTokens(), ...(viewedScene()?.tokens ?? [])].find((token) => token.actor === actor) ?? null
  );
}

/** Whether an actor is no player's, and has no token in view that the GM shows. */
export const isOutOfSight = (actor: Actor): boolean =>
  !actor.hasPlayerOwner && tokenOf(actor)?.hidden !== false;

/**
 * Who acts when an actor is used. A base actor hands over to its selected token, or to its only one in the viewed
 * scene, as whatever it spent itself would come off every unlinked copy. Null, with a notice, if several could be meant.
 */
export function actingActor(actor: Actor, { quiet = false } = {}): Actor | null {
  if (actor.token) return actor;
  const actorsOf = (tokens: TokenDocument[]): Actor[] => [
    ...new Set(tokens.flatMap((token) => (token.actorId === actor.id && token.actor) || [])),
  ];
  const selected = actorsOf(selectedTokens());
  const meant = selected.length ? selected : actorsOf(viewedScene()?.tokens.contents ?? []);
  if (!selected.length && meant.includes(actor)) return actor;
  if (meant.length > 1) return quiet ? null : refuse("Notice.whichToken", { name: actor.name });
  return meant[0] ?? actor;
}

export const sceneOf = (actor: Actor): Scene | null => tokenOf(actor)?.parent ?? viewedScene();

export function targetOf(subject: Actor | TokenDocument): Target | null {
  const [actor, token] = subject instanceof Actor ? [subject, tokenOf(subject)] : [subject.actor, subject];
  if (!actor) return refuse("Notice.tokenWithoutActor", { name: subject.name });
  return { actor, token, name: (token ?? actor).name };
}

/** A token without an actor is left out, with a notice unless `quiet`. */
export const userTargets = ({ quiet = false } = {}): Target[] =>
  [...game.user.targets].flatMap(({ document }) =>
    quiet && !document.actor ? [] : (targetOf(document) ?? []),
  );

// @ts-expect-error The published types lack this method, which public modules call on both generations.
const setTargets = (ids: (string | null)[]): unknown => canvas.tokens?.setTargets(ids);

/** Makes these tokens the user's only targets. */
export const aimAt = (tokens: TokenDocument[]): unknown => setTargets(tokens.map(({ id }) => id));

/** Stops targeting those who were in a fight that has ended, or the next link or potion would be for them. */
export function releaseTargetsIn({ combatants }: Combat): void {
  const ids = [...game.user.targets].map(({ id }) => id);
  const kept = ids.filter((id) => !combatants.some(({ tokenId }) => tokenId === id));
  if (kept.length < ids.length) setTargets(kept);
}

/** Whom this user could aim at: the tokens that they can see, and actors that have none. */
export function candidates(): Target[] {
  const isSeen = ({ hidden, object }: TokenDocument): boolean => !hidden && (object?.isVisible ?? true);
  const tokens =
    viewedScene()?.tokens.filter((token) => !!token.actor && (game.user.isGM || isSeen(token))) ?? [];
  const absent = game.actors.filter(
    (actor) => actor.visible && !tokens.some(({ actorId }) => actorId === actor.id),
  );
  return [
    ...tokens.flatMap((token) => targetOf(token) ?? []),
    // Not through `targetOf`, which would find a token that is out of sight.
    ...absent.map((actor) => ({ actor, token: null, name: actor.name })),
  ];
}

const YARDS_PER_UNIT: [RegExp, number][] = [
  [/^(y|yds?|yards?|m|met(er|re)s?)$/, 1],
  [/^(ft|f(oo|ee)t|')$/, 1 / 3],
  [/^(in|inch(es)?|")$/, 1 / 36],
  [/^(mi|miles?)$/, 1760],
  [/^(km|kilomet(er|re)s?)$/, 1093.6133],
];

export interface Point {
  x: number;
  y: number;
  elevation: number;
}

/** A distance in a scene's units as yards, with meters counted as yards. Null when its units are unknown. */
export function inYards(scene: Scene, distance: number): number | null {
  const units = scene.grid.units.trim().toLowerCase().replace(/\.$/, "");
  const factor = YARDS_PER_UNIT.find(([names]) => names.test(units))?.[1];
  return factor ? distance * factor : null;
}

/** How many feet one of a scene's units is. Units that we do not know are taken for feet. */
export const feetPerUnit = (scene: Scene): number => inYards(scene, 3) ?? 1;

/** Null when it cannot be measured. Unknown units say so unless `quiet`, as the roll goes on without a distance. */
export function yardsBetween(
  from: TokenDocument | null,
  to: TokenDocument | null,
  { quiet = false } = {},
): number | null {
  const scene = from?.parent;
  if (!scene || !to || to.parent !== scene) return null;
  // While a token glides across the canvas, only its stored data says where it is going.
  const center = (token: TokenDocument): Point => {
    const [{ x, y }, stored] = [token.getCenterPoint(), token._source];
    return { x: x + stored.x - token.x, y: y + stored.y - token.y, elevation: stored.elevation };
  };
  const { distance } = scene.grid.measurePath([center(from), center(to)], {});
  const yards = inYards(scene, distance);
  return yards ?? (quiet ? null : refuse("Notice.unknownUnits", { units: scene.grid.units }));
}

/** The yards of open space between two tokens' edges: 0 for neighbors of any size. Null when it cannot be measured. */
function gapBetween(from: TokenDocument | null, to: TokenDocument | null): number | null {
  const scene = from?.parent;
  if (!scene || !to || to.parent !== scene) return null;
  const [a, b, { size, distance }] = [from._source, to._source, scene.grid];
  const apart = (at: "x" | "y", side: "width" | "height"): number =>
    Math.max(0, (b[at] - a[at]) / size - a[side], (a[at] - b[at]) / size - b[side]);
  // A token is taken to be as tall as it is wide.
  const above = (b.elevation - a.elevation) / distance;
  const squares = Math.hypot(
    apart("x", "width"),
    apart("y", "height"),
    Math.max(0, above - a.width, -above - b.width),
  );
  return inYards(scene, squares * distance);
}

/** Whether less than half a yard is between two tokens. What cannot be measured counts as next to each other. */
export const areNeighbors = (from: TokenDocument | null, to: TokenDocument | null): boolean =>
  !Math.round(gapBetween(from, to) ?? 0);

/** An actor's combatant in a combat that has begun: the active combat first. */
export function combatantOf(actor: Actor): Combatant | null {
  const fights = game.combats.filter((combat) => combat.started);
  fights.sort((a, b) => Number(b.active) - Number(a.active));
  const { uuid, token } = actor;
  const tokenId = token?.id;
  // Finding a combatant's actor is slow, so a token's id rules out the rest of a crowd first.
  const isActor = (one: Combatant): boolean =>
    (!token || one.tokenId === tokenId) && one.actor?.uuid === uuid;
  return fights.map((combat) => combat.combatants.find(isActor)).find(Boolean) ?? null;
}

/** Every token that shows an actor or is copied from it, in any scene. Foundry also lists previews, which are in none. */
export const tokensOf = (actor: Actor): TokenDocument[] =>
  actor.token
    ? [actor.token]
    : actor.getDependentTokens().filter((token) => token.parent?.tokens.get(token.id ?? "") === token);

/** False if a token's actor has no effect. It does not build an unlinked token's actor, which is slow. */
export function mayHaveEffects(token: TokenDocument): boolean {
  const listAt = (data: object, path: string): object[] => {
    const list = valueAt(data, path);
    return Array.isArray(list) ? list : [];
  };
  const hasAny = (data: unknown): boolean =>
    isData(data) && [data, ...listAt(data, "items")].some((holder) => listAt(holder, "effects").length);
  return hasAny(token.baseActor?._source) || hasAny(valueAt(token._source, "delta"));
}

/** Draws a token's icons, bars, light and vision again, after its prepared data changed with no update. */
export function redrawToken({ object }: TokenDocument): void {
  object?.initializeSources();
  object?.renderFlags.set({ redrawEffects: true, refresh: true });
}
