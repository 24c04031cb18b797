// Finds an adventure's scenes and their places, and the link that goes to one, such as [[/go scene=The Ford]].
import { readFight, type FightReading } from "../rules/links";
import { nameKey } from "../rules/text/clean";
import { isMarked } from "../platform/library";
import { showScene, viewedScene } from "../platform/scene";
import { refuse, t } from "../platform/text";
import { gather } from "../models/encounter";
import { livingActors } from "../models/party";
import { placesOf } from "../models/places";
import type { Link } from "../ui/actions/links";
import { gmLink } from "./reading";

/** A mark comes first, as two versions of an adventure may have scenes of one name. */
export const sceneNamed = (name: string): Scene | null =>
  name
    ? (game.scenes.find((one) => isMarked(one, name)) ??
      game.scenes.find((one) => nameKey(one.name) === nameKey(name) || one.id === name) ??
      null)
    : viewedScene();

/** The scene that a link names, or else the viewed one. Null, with a notice, if it or its place is not there. */
export function sceneFor({ scene: name, at }: FightReading): Scene | null {
  const scene = sceneNamed(name);
  if (!scene) return refuse(name ? "Link.noScene" : "Encounter.noScene", { name });
  const isThere = at === undefined || Object.hasOwn(placesOf(scene), at);
  return isThere ? scene : refuse("Link.noPlace", { name: at, scene: scene.name });
}

export function go(text: string): Link {
  const reading = readFight(text);
  const word = reading.foes[0]?.name ?? reading.ambush ?? reading.chance ?? "";
  if (word || !reading.scene) return { problem: t(word ? "Link.option" : "Link.needsScene", { word }) };
  const name = game.user.isGM && sceneNamed(reading.scene)?.name;
  return gmLink("map", name ? t("Link.goTo", { name }) : t("Link.go"), "go", async () => {
    const scene = sceneFor(reading);
    if (!scene) return;
    await gather(scene, livingActors(), reading.at);
    await showScene(scene);
  });
}
