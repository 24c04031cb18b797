import { create, openSheet } from "../platform/documents";
import {
  copyOf,
  createScene,
  folderNamed,
  isMarked,
  marked,
  openAtLeft,
  packDocuments,
  placeTokens,
} from "../platform/library";
import { type GameId, SYSTEM_ID } from "../platform/system";
import { notify, t } from "../platform/text";
import { postReport } from "../ui/report-card";

export interface GameSample {
  id: GameId;
  /** The sample fight: two actors of the game's pack, and the squares between them. */
  sample: { names: [string, string]; apart: number };
}

/** Whispers the welcome card to the GMs. Its buttons are added on each draw, since Foundry may strip stored ones. */
export async function postWelcome({ id, sample }: GameSample): Promise<unknown> {
  const [first, second] = sample.names;
  const title = t("Content.Welcome.title", { game: t(`Game.${id}`) });
  const lines = [t("Content.Welcome.sample", { first, second }), t("Content.Welcome.own")];
  const whisper = game.users.filter(({ isGM }) => isGM).map((user) => user.id);
  return postReport(
    { game: id, title, lines },
    { whisper, blind: false, flags: { [SYSTEM_ID]: { welcome: id } } },
  );
}

async function sampleActor(id: string, name: string): Promise<Actor | null> {
  const imported = game.actors.find((actor) => isMarked(actor, name));
  if (imported) return imported;
  const original = (await packDocuments<Actor>(`${id}-actors`)).find((actor) => actor.name === name);
  const folder = await folderNamed("Actor", t("Content.Welcome.scene"));
  return original ? create("Actor", { ...copyOf(original), folder, ...marked(name) }) : null;
}

async function setUp({ id, sample }: GameSample): Promise<void> {
  const first = await sampleActor(id, sample.names[0]);
  const second = await sampleActor(id, sample.names[1]);
  const name = t("Content.Welcome.scene");
  const scene = game.scenes.find((each) => isMarked(each, id)) ?? (await createScene(name, marked(id)));
  if (!first || !second || !scene) return notify("error", t("Content.notSaved"));
  // The second stands to the right, where the first one's sheet does not hide it.
  await placeTokens(scene, [
    [first, 12 - sample.apart, 4],
    [second, 12, 4],
  ]);
  // Activates the scene only if none is in play, because activating moves every player to it.
  if (!game.scenes.active?.tokens.size) await scene.activate();
  openAtLeft(first);
  const key = scene.active ? "Content.Welcome.ready" : "Content.Welcome.readyElsewhere";
  notify("info", t(key, { first: first.name, second: second.name, scene: scene.name }));
}

let settingUp: Promise<void> | undefined;

/** Sets up the sample fight. A second call creates only what is missing. */
export const importSample = (tools: GameSample): Promise<void> =>
  (settingUp ??= setUp(tools).finally(() => (settingUp = undefined)));

export async function openRules({ id }: GameSample): Promise<void> {
  openSheet((await packDocuments<JournalEntry>("reference")).find((journal) => isMarked(journal, id)));
}
