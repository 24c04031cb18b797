// Numbers the copies of one NPC in a scene, so that cards, lists and the tracker tell them apart.
import { gathered } from "../platform/batch";
import { updateIn } from "../platform/documents";
import { onHook } from "../platform/hooks";
import type { Data } from "../platform/system";
import { t } from "../platform/text";

/** A token's name without its number. A number that is part of the actor's own name stays. */
export const stemOf = ({ name, actor }: TokenDocument): string =>
  name === actor?.prototypeToken.name ? name : name.replace(/ \(?\d+\)?$/, "");

/** A hidden token outside the tracker neither gets a number nor uses one up, as a gap would tell the players of it. */
const isWaiting = ({ hidden, id }: TokenDocument): boolean =>
  hidden && !game.combats.some(({ combatants }) => combatants.some(({ tokenId }) => tokenId === id));

/** Gives each of these unlinked tokens the lowest free number, if another token keeps its name. */
async function numberIn(scene: Scene, candidates: Set<TokenDocument>): Promise<void> {
  const tokens = scene.tokens.filter((token) => !isWaiting(token));
  const [renamable, fixed] = [true, false].map((wanted) =>
    tokens.filter((token) => (candidates.has(token) && !token.actorLink && token.isOwner) === wanted),
  );
  const taken = new Set(tokens.map(({ name }) => name));
  const kept = new Set(fixed?.map(({ name }) => name));
  const changes = (renamable ?? []).flatMap((token) => {
    if (!kept.has(token.name)) return (kept.add(token.name), []);
    const nameWith = (number: number): string => t("Combat.copy", { name: stemOf(token), number });
    let number = 2;
    while (taken.has(nameWith(number))) number++;
    taken.add(nameWith(number));
    return { _id: token.id, name: nameWith(number) };
  });
  await updateIn(scene, "Token", changes);
}

const numberTokens = gathered(async (tokens: TokenDocument[]) => {
  for (const scene of new Set(tokens.flatMap(({ parent }) => parent ?? [])))
    await numberIn(scene, new Set(tokens)).catch(console.warn);
  return [];
});

/** Numbers a token as this user places it, reveals it or adds it to a fight. One that comes back from a backup stays as it was. */
export function numberLookAlikes(): void {
  const follow = (token: TokenDocument | null, { keepId }: { keepId?: boolean }, userId: string): unknown =>
    token && !keepId && userId === game.user.id && numberTokens(token);
  onHook("createToken", follow);
  onHook("updateToken", (token: TokenDocument, changes: Data, options: object, userId: string) =>
    follow(changes.hidden === false ? token : null, options, userId),
  );
  onHook("createCombatant", ({ token }: Combatant, options: object, userId: string) =>
    follow(token, options, userId),
  );
}
