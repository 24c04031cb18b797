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
import { SYSTEM_ID } from "../platform/system";
import { notify, t } from "../platform/text";
import { postCard } from "../ui/report-card";
import type { GameContent } from "./game";

/** The card's buttons are added when it is drawn, since Foundry may strip controls from stored content. */
export async function postWelcome({ id, sample }: GameContent): Promise<unknown> {
  const [first, second] = sample.names;
  const title = t("Content.Welcome.title", { game: t(`Game.${id}`) });
  const lines = [t("Content.Welcome.sample", { first, second }), t("Content.Welcome.own")];
  const whisper = game.users.filter(({ isGM }) => isGM).map((user) => user.id);
  return postCard(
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

async function setUp({ id, sample }: GameContent): Promise<void> {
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
  // Activating a scene moves every player to it, so one that is in play stays.
  if (!game.scenes.active?.tokens.size) await scene.activate();
  openAtLeft(first);
  const key = scene.active ? "Content.Welcome.ready" : "Content.Welcome.readyElsewhere";
  notify("info", t(key, { first: first.name, second: second.name, scene: scene.name }));
}

let settingUp: Promise<void> | undefined;

/** Asking again brings back only what is missing. */
export const importSample = (content: GameContent): Promise<void> =>
  (settingUp ??= setUp(content).finally(() => (settingUp = undefined)));

export async function openRules({ id }: GameContent): Promise<void> {
  openSheet((await packDocuments<JournalEntry>("reference")).find((journal) => isMarked(journal, id)));
}
