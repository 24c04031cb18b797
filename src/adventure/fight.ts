// The link that starts a fight or lays an ambush, such as [[/fight 2d4 Ash Wolf hidden]].
import { isRolled, printAmount, type Amount } from "../rules/amounts";
import { SIDE_LIMIT } from "../rules/forecast/battle";
import { readFight, type FightReading } from "../rules/links";
import { cleanText, looseKey, nameKey } from "../rules/text/clean";
import { flagOf } from "../platform/documents";
import { packDocuments } from "../platform/drafts";
import { isCopyOf } from "../platform/library";
import { modelOf } from "../platform/model";
import { showScene } from "../platform/scene";
import type { GameId } from "../platform/system";
import { openSidebar } from "../platform/sidebar";
import { untilChanged } from "../platform/remember";
import { refuse, t } from "../platform/text";
import { ActorModel } from "../models/actor";
import { whileClaimed } from "../models/claim";
import {
  combatantFor,
  copiesAmong,
  fallenIn,
  layAmbush,
  previewFight,
  setUpFight,
  type Muster,
} from "../models/encounter";
import { ambushOf, fightKey, foesIn, placeOrigin } from "../models/fight-key";
import { currentGame } from "../models/games";
import { livingActors } from "../models/party";
import { isAdventureScene } from "../models/places";
import { isOurs } from "../models/sides";
import { isDown } from "../models/standing";
import type { Fit } from "../forecast/entry";
import type { Link } from "../ui/actions/links";
import { playedId } from "./in-play";
import { isInChat, originAt, plainHtml, tellGm } from "./note";
import { digest } from "./once";
import { gmLink, readAmount, rollAmount, unknownName } from "./reading";
import { sceneFor, sceneNamed } from "./scenes";

const exactKey = untilChanged((name: string) => nameKey(cleanText(name)));
const pluralKey = untilChanged((name: string) => looseKey(cleanText(name)));

interface Foe {
  actor: Actor;
  amount: Amount;
}

const isOf = (id: GameId, actor: Actor): boolean => modelOf(actor, ActorModel)?.game === id;

/** The copy of an adventure's foe that was set up with a scene, as a world can hold two versions of both. */
function copyFor(scene: Scene, written: Actor): Actor {
  const copies = game.actors.filter((actor) => isCopyOf(written, actor) && !isOurs(actor));
  return copies.find(({ id }) => (id === playedId(written)) === !!flagOf(scene, "places")) ?? written;
}

/**
 * The world's actor of this name, or else one of our compendiums'. That still finds a copy that was renamed. On an
 * adventure's scene its own foes come first, since the fight is sized for them. One of ours, such as a pet, comes last.
 */
async function actorNamed(
  id: GameId,
  name: string,
  scene: Scene | null,
  key = nameKey,
): Promise<Actor | undefined> {
  const keyOf = (text: string): string => (key === nameKey ? exactKey : pluralKey)(text);
  const fits = (actor: Actor): boolean =>
    [actor.name, actor.prototypeToken.name].some((own) => keyOf(own) === keyOf(name)) && isOf(id, actor);
  const packed = async (pack: string) => (await packDocuments<Actor>(pack)).find(fits);
  const own = game.actors.find((actor) => fits(actor) && !isOurs(actor));
  const isAdventures = !!scene && isAdventureScene(scene);
  if (own && !isAdventures) return own;
  const written = await packed("adventure-actors");
  return (
    (written && isAdventures ? copyFor(scene, written) : written) ??
    own ??
    (await packed(`${id}-actors`)) ??
    (await packed(`${id}-foes`)) ??
    game.actors.find(fits) ??
    // Only when nobody has that very name may it be a plural.
    (key === nameKey && !name.includes("(") ? actorNamed(id, name, scene, looseKey) : undefined)
  );
}

async function actorNames(id: GameId): Promise<string[]> {
  const packs = ["adventure-actors", `${id}-actors`, `${id}-foes`].map((pack) => packDocuments<Actor>(pack));
  const actors = [...game.actors, ...(await Promise.all(packs)).flat()];
  return actors.filter((actor) => isOf(id, actor)).map(({ name }) => name);
}

/** Dice are rolled once for a fight: after that, its tokens say how many there are. */
const muster = ({ actor, amount }: Foe, placed: TokenDocument[]): Foe & Muster => ({
  actor,
  amount,
  count: (isRolled(amount) && copiesAmong(placed, actor).length) || rollAmount(amount, actor.name),
});

/** A paragraph with a link to the same fight. In a note, that finds the same tokens. */
function offer(
  { foes, at, scene: name, ambush }: FightReading,
  scene: Scene,
  chance: string | undefined,
  label: string,
): string {
  const list = foes.map(({ name, count }) => `${count} ${name}`).join(", ");
  const options = [
    ambush && "reveal",
    chance && `chance=${chance}`,
    at && `at=${at}`,
    `scene=${name || scene.id}`,
  ];
  const link = `[[/fight ${list} ${options.filter(Boolean).join(" ")}]]`;
  return `<p>${foundry.utils.escapeHTML(link)}{${t(label)}}</p>`;
}

/** Tells the GM who lies in wait, with the link that springs the ambush. */
function offerReveal(tokens: TokenDocument[], reading: FightReading, scene: Scene, origin: string): unknown {
  const waiting = t("Encounter.waiting", {
    scene: scene.name,
    names: tokens.map(({ name }) => name).join(", "),
  });
  const reveal = offer(reading, scene, reading.chance, "Encounter.reveal");
  return tellGm(t("Encounter.ambush"), `<p>${plainHtml(waiting)}</p>${reveal}`, origin);
}

/** Tells the GM how a fight was fitted, with the link that plays it as written. */
function tellFit(
  { counts, yards, others, ...chances }: Fit,
  foes: (Foe & Muster)[],
  reading: FightReading,
  scene: Scene,
  origin: string,
): unknown {
  const changes = foes.flatMap(({ actor: { name }, count: written }, index) => {
    const count = counts[index] ?? written;
    return count === written ? [] : t("Encounter.Fit.change", { name, count, written });
  });
  const text = [
    t(`Encounter.Fit.${changes.length ? "changed" : "kept"}`, { ...chances, changes: changes.join(", ") }),
    yards && t("Encounter.Fit.apart", { yards }),
    others.length && t("Encounter.Fit.others", { names: others.map(({ name }) => name).join(", ") }),
  ]
    .filter(Boolean)
    .join(" ");
  // A link with dice counts the tokens that it has placed, and so would change nothing.
  const mayUndo = foes.some(({ count, amount }, index) => count !== counts[index] && !isRolled(amount));
  const undo = mayUndo ? offer(reading, scene, undefined, "Encounter.Fit.undo") : "";
  return tellGm(t("Encounter.Fit.title"), `<p>${plainHtml(text)}</p>${undo}`, origin);
}

async function start(foes: Foe[], reading: FightReading, place: string): Promise<unknown> {
  const scene = sceneFor(reading);
  if (!scene) return null;
  const friend = foes.find(({ actor }) => isOurs(actor));
  if (friend) return refuse("Encounter.ours", { name: friend.actor.name });
  return (
    (await whileClaimed(scene, () => startOn(scene, foes, reading, place))) || refuse("Encounter.starting")
  );
}

function originOf(scene: Scene, { at, ambush }: FightReading, list: string, place: string): string {
  if (at) return placeOrigin(at);
  if (ambush) return ambush === "hidden" ? `link:${digest(place)}:` : ambushOf(scene, list);
  return isInChat(place) ? "" : `room:${digest(place)}:`;
}

async function startOn(scene: Scene, foes: Foe[], reading: FightReading, place: string): Promise<unknown> {
  const list = reading.foes.map(({ name, count }) => `${count} ${nameKey(name)}`).join();
  const origin = originAt(place) || originOf(scene, reading, list, place);
  const key = fightKey(list, origin, !!reading.ambush);
  const fallen = fallenIn(scene, key);
  if (fallen) return refuse("Encounter.fought", { name: fallen.name });
  const placed = foesIn(scene, key);
  if (reading.ambush === "hidden" && placed.length && placed.every(({ hidden }) => !hidden))
    return refuse("Encounter.sprung");
  const written = foes.map((foe) => muster(foe, placed));
  // Those of a place who fell before its fight began are not replaced. Fitting leaves one of each of the others.
  const felled = reading.at
    ? foesIn(scene, placeOrigin(reading.at)).filter(({ actor }) => isDown(actor))
    : [];
  const standing = (counts: number[] = []): Muster[] =>
    written.map(({ actor, count }, index) => {
      const gone = copiesAmong(felled, actor).length;
      return { actor, count: Math.max(Number(count > gone), (counts[index] ?? count) - gone) };
    });
  if (standing().every(({ count }) => !count))
    return refuse("Encounter.fought", { name: felled[0]?.name ?? "" });
  if (reading.ambush === "hidden") {
    const tokens = await layAmbush(standing(), scene, key);
    return tokens.length && offerReveal(tokens, reading, scene, origin);
  }
  const party = livingActors();
  // A fight is fitted once. While it is in the tracker, its tokens say how many there are.
  const [goal, listed] = [Math.min(0.99, Number(reading.chance) / 100), placed.filter(combatantFor)];
  const preview = goal && !listed.length ? previewFight(party, written, scene, key) : null;
  const forecast = preview && (await currentGame()?.loadForecast());
  const fit = preview && (await forecast?.fit({ party, foes: written, goal, scene, ...preview }));
  const musters =
    goal && listed.length
      ? written.map(({ actor }) => ({ actor, count: copiesAmong(listed, actor).length }))
      : standing(fit?.counts);
  const combat = await setUpFight([party.map((actor) => ({ actor, count: 1 })), musters], scene, key);
  if (!combat) return null;
  if (reading.scene) await showScene(scene);
  if (fit) await tellFit(fit, written, reading, scene, origin);
  return openSidebar("combat");
}

export async function fight(text: string, { id }: { id: GameId }): Promise<Link> {
  const reading = readFight(text);
  if (!reading.foes.length) return { problem: t("Link.needsFoe") };
  const { chance = "100" } = reading;
  if (!/^([1-9]\d?|100)$/.test(chance)) return { problem: t("Link.chance", { word: chance }) };
  const foes: Foe[] = [];
  const names: string[] = [];
  for (const { name, count } of reading.foes) {
    const amount = readAmount(count, { min: 1, max: SIDE_LIMIT });
    if ("problem" in amount) {
      const limit = t("Link.foeCount", { name, limit: SIDE_LIMIT });
      return { problem: /d/i.test(count) ? `${limit} ${amount.problem}` : limit };
    }
    // A player's client is not told which foes there are.
    const actor = game.user.isGM ? await actorNamed(id, name, sceneNamed(reading.scene)) : null;
    if (actor === undefined) return unknownName("noActor", name, await actorNames(id));
    if (actor) foes.push({ actor, amount });
    names.push(t("Link.foes", { name, count: printAmount(amount) }));
  }
  const kind = reading.ambush ?? "fight";
  const icon = { fight: "hand-fist", hidden: "eye-slash", reveal: "eye" }[kind];
  const label = t(`Link.${kind}`, { foes: names.join(", ") });
  return gmLink(icon, label, kind, (place) => start(foes, reading, place));
}
