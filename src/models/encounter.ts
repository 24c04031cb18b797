// Puts the two sides of a fight on a scene and in the combat tracker.
import { meanYards } from "../rules/forecast/distance";
import { sum } from "../rules/numbers";
import type { Square } from "../rules/squares";
import { create, createIn, flagPath, update, updateIn } from "../platform/documents";
import { floorFor } from "../platform/levels";
import { levelOf, displace } from "../platform/map";
import { importOnce, isCopyOf, isMarked, marked, PLACED, removeOrphans } from "../platform/library";
import { oneAtATime } from "../platform/queue";
import { canvasLoaded, viewedScene } from "../platform/scene";
import type { Data } from "../platform/system";
import { notify, refuse, t } from "../platform/text";
import { isAsPlaced } from "./as-placed";
import { foesIn, isAmbushKey, isBarred, keyOn, placeIn } from "./fight-key";
import { Floor, placesOf } from "./places";
import { isOurs, SIDE, sideOf } from "./sides";
import { isDown } from "./standing";

/** How many of an actor take part. It may be the world's, a token's or a compendium's. */
export interface Muster {
  actor: Actor;
  count: number;
}

/** The party, and then its foes. */
type Side = 0 | 1;

const combatOn = (scene: Scene): Combat | undefined =>
  game.combats.find((combat) => combat.active && (combat.scene ?? scene) === scene);

export const combatantFor = (token: TokenDocument): Combatant | undefined =>
  token.parent ? combatOn(token.parent)?.combatants.find(({ tokenId }) => tokenId === token.id) : undefined;

const dispositionOf = (side: Side) => CONST.TOKEN_DISPOSITIONS[side ? "HOSTILE" : "FRIENDLY"];

const isOn = (side: Side, token: TokenDocument): boolean =>
  sideOf(token.actor, token) === (side ? SIDE.foes : SIDE.party);

/** The tokens that can stand for an actor, those in the tracker first. The other side's copies and the fallen cannot. */
function tokensFor(scene: Scene, side: Side, { id }: Actor): TokenDocument[] {
  // Copies of a player's actor are always ours, so only their disposition tells for whom they were placed.
  const fits = (token: TokenDocument): boolean =>
    token.disposition === dispositionOf(side) || !isOn(side ? 0 : 1, token);
  const stands = (token: TokenDocument): boolean =>
    token.actorLink || (fits(token) && (!isDown(token.actor) || (!side && !!combatantFor(token))));
  return scene.tokens
    .filter((token) => token.actorId === id && stands(token))
    .sort((a, b) => Number(!!combatantFor(b)) - Number(!!combatantFor(a)));
}

/** How far from the party, in squares, foes appear who have no place of their own. */
const APART = 3;

/** The squares that a side's new tokens gather at, in turn, and how far they keep from them. */
function spotsFor(floor: Floor, side: Side, fellow?: TokenDocument, at?: string): [Square[], gap: number] {
  const places = placesOf(floor.scene);
  const [place, first] = [places[at ?? ""], Object.values(places)[0]];
  if (side && place?.foes?.length) return [place.foes, 0];
  if (fellow) return [[floor.squareOf(fellow)], 0];
  const start = place?.party ?? first?.party;
  if (!start) return [[[(floor.columns * (side + 1)) / 3, floor.rows / 2]], 0];
  if (!side) return [[start], 0];
  if (first?.foes?.length && Object.keys(places).length === 1) return [first.foes, 0];
  const hero = floor.scene.tokens.find((token) => token.actorLink && isOurs(token.actor));
  return [[place?.party ?? (hero ? floor.squareOf(hero) : start)], APART];
}

interface Placing {
  /** Tokens that are not to be taken. */
  claimed?: readonly TokenDocument[];
  /** One of the scene's places. */
  at?: string;
  /** More data for new tokens. */
  more?: Data;
}

/** Makes new tokens on the free squares nearest to their spots. */
async function addTokens(
  scene: Scene,
  side: Side,
  actors: Actor[],
  fellow: TokenDocument | undefined,
  { at, more }: Placing,
): Promise<TokenDocument[]> {
  const level = floorFor(scene, fellow);
  const floor = new Floor(scene, level.level);
  const [spots, gap] = spotsFor(floor, side, fellow, at);
  const tokens = actors.map(async (actor, index) => {
    const position = floor.take(spots[index] ?? spots.at(-1) ?? [0, 0], actor.prototypeToken, gap);
    // A second linked token would share the first one's wounds.
    const isFirst =
      actors.indexOf(actor) === index && !tokensFor(scene, side, actor).some((one) => one.actorLink);
    const token = await actor.getTokenDocument({
      ...position,
      ...level,
      actorLink: actor.prototypeToken.actorLink && isFirst,
      disposition: dispositionOf(side),
      ...marked(PLACED),
      ...more,
    });
    return token.toObject();
  });
  return tokens.length ? createIn(scene, "Token", await Promise.all(tokens)) : [];
}

/** The world's actor that tokens of this one are made from. A copy that became a pet is no pattern for foes. */
async function baseOf(actor: Actor, side: Side): Promise<Actor | null> {
  if (!actor.pack) return actor.token?.baseActor ?? actor;
  return importOnce(actor, (copy) => !side || !(copy.hasPlayerOwner || isOurs(copy)));
}

/** Returns a side's tokens: those that the scene has, and new ones for the rest. */
export async function placeSide(
  scene: Scene,
  side: Side,
  musters: readonly Muster[],
  placing: Placing = {},
): Promise<TokenDocument[]> {
  const { claimed = [] } = placing;
  await canvasLoaded();
  await removeOrphans(scene);
  const named = musters.flatMap(({ actor: { token } }) => (token?.parent === scene ? token : []));
  const present = named.filter((token) => !claimed.includes(token));
  const missing: Actor[] = [];
  for (const { actor, count } of musters) {
    const base = await baseOf(actor, side);
    if (!base) continue;
    if (side && !actor.token && isDown(base)) {
      refuse("Encounter.down", { name: base.name });
      continue;
    }
    const wanted = count - Number(!!actor.token && present.includes(actor.token));
    const found = tokensFor(scene, side, base)
      .filter((token) => ![...claimed, ...present].includes(token))
      .slice(0, wanted);
    present.push(...found);
    missing.push(...Array.from({ length: wanted - found.length }, () => base));
  }
  const turned = present.filter((token) => !isOurs(token.actor) && !isOn(side, token));
  await updateIn(
    scene,
    "Token",
    turned.map(({ id }) => ({ _id: id, disposition: dispositionOf(side) })),
  );
  return [...present, ...(await addTokens(scene, side, missing, present[0], placing))];
}

/**
 * Takes copies beyond the wanted number out of a fight that has not begun. It deletes only those that it placed, and
 * that the GM has not changed since.
 */
async function dismiss(surplus: TokenDocument[], combat: Combat): Promise<void> {
  const removed = combat.started
    ? []
    : surplus.filter((token) => isMarked(token, PLACED) && isAsPlaced(token));
  const left = surplus.filter((token) => !removed.includes(token));
  if (!combat.started) await Promise.all(surplus.map(async (token) => combatantFor(token)?.delete()));
  await Promise.all(removed.map((token) => token.delete()));
  if (left.length) notify("info", t("Encounter.surplus", { names: left.map(({ name }) => name).join(", ") }));
}

/** A place's fight replaces one that never began. That one's foes stay on the map, unless they came to this place. */
async function dropEarlierFight(combat: Combat, fighters: TokenDocument[], at: string): Promise<void> {
  const others = combat.combatants.contents.flatMap(({ token }) =>
    token && !fighters.includes(token) ? token : [],
  );
  const elsewhere = others.filter((token) => (placeIn(keyOn(token)) ?? at) !== at);
  await Promise.all(elsewhere.map(async (token) => combatantFor(token)?.delete()));
  await dismiss(
    others.filter((token) => placeIn(keyOn(token)) === at),
    combat,
  );
}

function barredFrom(scene: Scene, key: string): TokenDocument[] {
  const isWaiting = !combatOn(scene)?.started;
  return scene.tokens.filter((token) => isBarred(token, key, isWaiting && !!combatantFor(token)));
}

/** One of those who is down, if any is. */
export const fallenIn = (scene: Scene, key: string): TokenDocument | undefined =>
  foesIn(scene, key).find((token) => isDown(token.actor));

/** Marks tokens as the foes of a fight, and hides or shows them if it is an ambush or has a place. */
async function enlist(scene: Scene, foes: TokenDocument[], key: string, hidden = false): Promise<void> {
  const setsHidden = isAmbushKey(key) || !!placeIn(key);
  const changed = foes.filter(
    (token) => key && (keyOn(token) !== key || (setsHidden && token.hidden !== hidden)),
  );
  await updateIn(
    scene,
    "Token",
    changed.map(({ id }) => ({ _id: id, [flagPath("fight")]: key, ...(setsHidden && { hidden }) })),
  );
  for (const combatant of setsHidden ? foes.flatMap((token) => combatantFor(token) ?? []) : [])
    if (combatant.hidden !== hidden) await update(combatant, { hidden });
}

type Sides = readonly [party: readonly Muster[], foes: readonly Muster[]];

async function setUp(sides: Sides, scene: Scene, key: string): Promise<Combat | null> {
  const named = sides[1].flatMap(({ actor }) => actor.token ?? []);
  const at = placeIn(key);
  // The party comes first, so that a pet keeps its linked token when the foes are of its kind.
  const ours = await placeSide(scene, 0, sides[0], { claimed: named, at });
  const barred = barredFrom(scene, key).filter((token) => !named.includes(token));
  const foes = await placeSide(scene, 1, sides[1], { claimed: [...ours, ...barred], at });
  if (!foes.length) return null;
  const tokens = [...ours, ...foes];
  await enlist(scene, foes, key);
  const combat = combatOn(scene) ?? (await create("Combat", { scene: scene.id, active: true }));
  if (!combat) return refuse("Content.notSaved");
  const joining = tokens
    .filter((token) => !combatantFor(token))
    .map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden }));
  if (joining.length) await createIn(combat, "Combatant", joining);
  const copies = new Set(foes.flatMap(({ baseActor }) => (baseActor ? tokensFor(scene, 1, baseActor) : [])));
  await dismiss(
    [...copies].filter((token) => ![...tokens, ...barred].includes(token)),
    combat,
  );
  if (at && !combat.started) await dropEarlierFight(combat, tokens, at);
  return combat;
}

export const copiesAmong = (tokens: TokenDocument[], actor: Actor): TokenDocument[] =>
  tokens.filter(({ baseActor }) => baseActor && (baseActor === actor || isCopyOf(actor, baseActor)));

/** The mean distance between the sides, once those who have no token yet are placed. */
function yardsApart(
  scene: Scene,
  party: Actor[],
  present: TokenDocument[],
  count: number,
  at?: string,
): number | null {
  const heroes = party.flatMap((actor) => tokensFor(scene, 0, actor).slice(0, 1));
  const floor = new Floor(scene, floorFor(scene, heroes[0]).level);
  const ours = heroes.length
    ? heroes.map((token) => floor.squareOf(token))
    : spotsFor(floor, 0, undefined, at)[0];
  const [spots, gap] = spotsFor(floor, 1, present[0], at);
  const coming = Array.from({ length: count - present.length }, (_, index): Square => {
    const [column, row] = spots[index] ?? spots.at(-1) ?? [0, 0];
    return [column + gap, row];
  });
  const theirs = [...present.map((token) => floor.squareOf(token)), ...coming];
  return meanYards(ours, theirs, (from, to) => floor.yardsBetween(from, to));
}

/**
 * What setting a fight up would give: the yards between its sides, and the foes in the tracker that it would join.
 * Null if its own foes are fighting already, as their number can no longer be chosen.
 */
export function previewFight(
  party: Actor[],
  foes: readonly Muster[],
  scene: Scene,
  key: string,
): { yards: number | null; others: TokenDocument[] } | null {
  const [at, barred] = [placeIn(key), barredFrom(scene, key)];
  const standing = scene.tokens.filter((token) => !isDown(token.actor) && !isOn(0, token));
  const free = standing.filter((token) => !barred.includes(token));
  const copies = foes.flatMap(({ actor }) => copiesAmong(free, actor));
  if (combatOn(scene)?.started && copies.some(combatantFor)) return null;
  const present = foes.flatMap(({ actor, count }) => copiesAmong(free, actor).slice(0, count));
  const isDropped = (token: TokenDocument): boolean =>
    !!at && !combatOn(scene)?.started && !!placeIn(keyOn(token));
  return {
    yards: yardsApart(scene, party, present, sum(foes.map(({ count }) => count)), at),
    others: standing.filter(
      (token) =>
        combatantFor(token)?.isDefeated === false &&
        isOn(1, token) &&
        !copies.includes(token) &&
        !isDropped(token),
    ),
  };
}

/** Calls take turns, so that a second one finds the first one's tokens. */
const inTurn = oneAtATime();

/**
 * Makes that many of each actor stand in the scene, counting those that are there, and adds them to the tracker.
 * `key` marks the foes, and the key of an ambush reveals them.
 */
export const setUpFight = (sides: Sides, scene = viewedScene(), key = ""): Promise<Combat | null> =>
  inTurn(async () => (scene ? setUp(sides, scene, key) : refuse("Encounter.noScene")));

/** Places foes hidden. It leaves the party and the tracker alone, as players would see those change. */
export const layAmbush = (foes: readonly Muster[], scene: Scene, key: string): Promise<TokenDocument[]> =>
  inTurn(async () => {
    const placing = { claimed: barredFrom(scene, key), at: placeIn(key), more: { hidden: true } };
    const tokens = await placeSide(scene, 1, foes, placing);
    await enlist(scene, tokens, key, true);
    return tokens;
  });

/** Gives each of the party a token on a scene. Those who have one move only if one of its places is named. */
export const gather = (scene: Scene, party: Actor[], at?: string): Promise<void> =>
  inTurn(async () => {
    const near = placesOf(scene)[at ?? ""]?.party;
    const present = near ? party.flatMap((actor) => tokensFor(scene, 0, actor).slice(0, 1)) : [];
    const floor = present[0] && new Floor(scene, levelOf(present[0]), present);
    if (near && floor) await Promise.all(present.map((token) => displace(token, floor.take(near, token))));
    const musters = party.map((actor) => ({ actor, count: 1 }));
    await placeSide(scene, 0, musters, { at });
  });
