// Sets up the game's adventure in the world: its journal, its actors, its tables and its scenes.
import { createIn, flagOf, flagPath, openSheet } from "../platform/documents";
import { floorFor } from "../platform/levels";
import { createScene, folderNamed, isCopyOf, isMarked, marked, PLACED } from "../platform/library";
import { packDocuments } from "../platform/drafts";
import { canvasLoaded, showScene } from "../platform/scene";
import { SYSTEM_ID, type Data, type GameId } from "../platform/system";
import { notify, t } from "../platform/text";
import { gather } from "../models/encounter";
import { placeOrigin } from "../models/fight-key";
import { party } from "../models/party";
import { isAdventureScene } from "../models/places";
import { ask } from "../ui/dialog";
import { castHeroes, introduce } from "./cast";
import type { Adventure, ScenePlan } from "./flag";
import { InPlay, playedId } from "./in-play";

// Only the pack writes the flag.
const adventureIn = (journal: JournalEntry): Adventure | undefined =>
  flagOf(journal, "adventure") as Adventure | undefined;

/** Makes a scene with those who stand on it. `actors` are the world's, by their originals' ids. */
async function makeScene(plan: ScenePlan, actors: Map<string, Actor>): Promise<Scene | null> {
  const { key, name, map, data, places, standing } = plan;
  const isTaken = game.scenes.some((scene) => scene.name === name);
  const more = foundry.utils.mergeObject(marked(key), { ...data, [flagPath("places")]: places });
  const scene = await createScene(isTaken ? t("Adventure.newer", { name }) : name, more, map);
  if (!scene || !standing.length) return scene;
  await canvasLoaded();
  const tokens = standing.map(async ({ actor, at: [column, row], place, hidden }) => {
    const position = { x: column * scene.grid.size, y: row * scene.grid.size, ...floorFor(scene) };
    const marks: Data = { flags: { [SYSTEM_ID]: { mark: PLACED, fight: placeOrigin(place) } } };
    return (await actors.get(actor)?.getTokenDocument({ ...position, hidden, ...marks }))?.toObject() ?? [];
  });
  await createIn(scene, "Token", (await Promise.all(tokens)).flat());
  return scene;
}

/** Makes the scenes that are missing. Resolves to the first one if it is new. */
async function makeScenes({ scenes }: Adventure, actors: Map<string, Actor>): Promise<Scene | null> {
  const made: (Scene | null)[] = [];
  for (const plan of scenes)
    made.push(game.scenes.some((scene) => isMarked(scene, plan.key)) ? null : await makeScene(plan, actors));
  return made[0] ?? null;
}

/** The journal of version 0.1 of this adventure, if the world has it. Its flag lists no tables. */
const earlierOf = (original: JournalEntry): JournalEntry | undefined =>
  game.journal.find((copy) => isCopyOf(original, copy) && !adventureIn(copy)?.tables);

/** What a GM wants whose world has that version: the new one, with new heroes or the same, or to go on with the earlier. */
type Wish = "newHeroes" | "sameHeroes" | "earlier";

async function askAboutEarlier(title: string): Promise<Wish | undefined> {
  const answer = await ask<{ wish: Wish }>({
    title,
    confirm: t("Adventure.earlier"),
    alternatives: (["sameHeroes", "newHeroes"] as const).map((wish) => ({
      label: t(`Adventure.${wish}`),
      values: { wish },
    })),
    values: { wish: "earlier" },
    groups: () => [],
    preview: () => ({ figures: [], lines: [t("Adventure.hasEarlier"), t("Adventure.whichHeroes")] }),
  });
  return answer?.wish;
}

/** The world's copy of a hero: the one that set-up makes, or else one that was imported before. */
const copyInWorld = (hero: Actor): Actor | undefined =>
  game.actors.get(playedId(hero)) ?? game.actors.find((copy) => isCopyOf(hero, copy));

/** Brings in what is missing of the actors and tables. */
async function importAll(play: InPlay, { heroes }: Adventure, title: string): Promise<Map<string, Actor>> {
  const folder = await folderNamed("Actor", title);
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const actors = new Map<string, Actor>();
  for (const original of play.originals) {
    const id = original.id ?? "";
    if (original instanceof Actor) {
      const actor = await play.copyOf(original, { folder, ...(heroes.includes(id) && { ownership }) });
      if (actor) actors.set(id, actor);
    } else if (original.documentName === "RollTable") await play.copyOf(original);
  }
  return actors;
}

async function packed<D extends Actor | RollTable>(pack: string, ids: string[]): Promise<D[]> {
  const all = ids.length ? await packDocuments<D>(pack) : [];
  return ids.flatMap((id) => all.find((one) => one.id === id) ?? []);
}

async function setUp(id: GameId): Promise<void> {
  const original = (await packDocuments<JournalEntry>("adventures")).find(
    (journal) => adventureIn(journal)?.game === id,
  );
  const adventure = original && adventureIn(original);
  if (!original || !adventure) return notify("error", t("Content.notSaved"));
  const [journal, earlier] = [game.journal.get(playedId(original)), earlierOf(original)];
  const wish = earlier && !journal ? await askAboutEarlier(original.name) : "sameHeroes";
  if (!wish) return;

  const written = await packed<Actor>("adventure-actors", adventure.heroes);
  const known = written.map(copyInWorld);
  const keptIds = written.flatMap((hero, index) => (known[index] ? [[hero.id, known[index].id]] : []));
  // Only the journal's making, below, writes the flag.
  const chosen = journal && (flagOf(journal, "heroes") as Record<string, string>);
  const kept = chosen ?? Object.fromEntries(wish === "newHeroes" ? [] : keptIds);
  const others = async () => [
    ...(await packed<Actor>("adventure-actors", adventure.others)),
    ...(await packed<RollTable>("tables", adventure.tables)),
    original,
  ];
  const isEarlier = wish === "earlier";
  const play = new InPlay([...written, ...(isEarlier ? [] : await others())], kept);
  const title = earlier && !isEarlier ? t("Adventure.newer", { name: original.name }) : original.name;
  const actors = await importAll(play, adventure, title);

  const heroes = adventure.heroes.flatMap((hero) => actors.get(hero) ?? []);
  const cast = await castHeroes(heroes, wish === "newHeroes" ? known : []);
  const opening = isEarlier ? null : await makeScenes(adventure, actors);
  if (opening)
    await gather(
      opening,
      party().map(({ parent }) => parent),
    );
  // Activating a scene moves every player to it, so a fight under way keeps its own.
  const shown = game.combat?.started ? null : opening;
  const active = shown ?? game.scenes.active;
  if (active && isAdventureScene(active))
    await gather(
      active,
      cast.map(([, hero]) => hero),
    );
  if (shown) await showScene(shown);
  if (cast.length) await introduce(id, original.name, cast);
  openSheet(isEarlier ? earlier : await play.copyOf(original, { name: title, [flagPath("heroes")]: kept }));
}

let settingUp: Promise<void> | undefined;

/** Sets the adventure up and opens its journal. A second call makes only what is missing. */
export const setUpAdventure = ({ id }: { id: GameId }): Promise<void> =>
  (settingUp ??= setUp(id).finally(() => (settingUp = undefined)));
