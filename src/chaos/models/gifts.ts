// A race's gifts are abilities that come with it and go with it.
import { readLinkNames } from "../../rules/link-names";
import { nameKey } from "../../rules/text/clean";
import { copyOf } from "../../platform/drafts";
import type { Source } from "../../platform/library";
import { modelOf } from "../../platform/model";
import type { Data } from "../../platform/system";
import { refuse } from "../../platform/text";
import type { Catalog } from "../../creation/catalog";
import { AbilityModel } from "../../models/ability";
import { RaceModel } from "./race";

export const loadCatalog = async (): Promise<Catalog> =>
  (await import("../../creation/catalog")).Catalog.load(["chaos-items"]);

type Race = Pick<Source, "name"> & { system: object };

const giftNames = ({ system }: Race): string[] =>
  readLinkNames("gifts" in system ? String(system.gifts) : "");

/** The abilities of an actor that are, or once were, called this. */
const abilitiesNamed = (actor: Actor | null, name: string): Item[] =>
  actor?.items.filter((item) => {
    const ability = modelOf(item, AbilityModel);
    return !!ability && [item.name, ...ability.formerNames].map(nameKey).includes(nameKey(name));
  }) ?? [];

/** Copies of a race's gifts. Given their new bearer, it leaves out those that they have. */
export const giftsOf = (race: Race, catalog: Catalog, bearer: Actor | null = null): Source[] =>
  giftNames(race).flatMap((name) => {
    if (abilitiesNamed(bearer, name).length) return [];
    const gift = catalog.find("ability", name);
    return gift ? copyOf(gift) : [];
  });

/** Warns of each gift that a new race names and that is not found, whether the race came alone or with a new actor. */
export async function onCreated(made: Actor | Item, _options: Data, userId: string): Promise<void> {
  const race = (made instanceof Actor ? made.items.contents : [made]).find((item) =>
    modelOf(item, RaceModel),
  );
  if (userId !== game.user.id || !race?.parent) return;
  const lacking = giftNames(race).filter((name) => !abilitiesNamed(race.parent, name).length);
  if (!lacking.length) return;
  const catalog = await loadCatalog();
  for (const name of lacking)
    if (!catalog.find("ability", name)) refuse("Chaos.Notice.noGift", { race: race.name, name });
}

export function onItemDeleted(item: Item, _options: Data, userId: string): void {
  if (userId !== game.user.id || !modelOf(item, RaceModel)) return;
  const gifts = new Set(giftNames(item).flatMap((name) => abilitiesNamed(item.parent, name)));
  for (const gift of gifts) void gift.delete();
}
