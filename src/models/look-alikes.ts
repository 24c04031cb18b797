// Numbers the copies of one NPC in a scene, so that cards, lists and the tracker tell them apart.
import { gathered } from "../platform/batch";
import { updateIn } from "../platform/documents";
import { onHook } from "../platform/hooks";
import { t } from "../platform/text";

/** A token's name without its number. A number that is part of the actor's own name stays. */
const stemOf = ({ name, actor }: TokenDocument): string =>
  name === actor?.prototypeToken.name ? name : name.replace(/ \(?\d+\)?$/, "");

/** Gives each of these unlinked tokens the lowest free number, if another token keeps its name. */
async function numberIn(scene: Scene, candidates: Set<TokenDocument>): Promise<void> {
  const [renamable, fixed] = [true, false].map((wanted) =>
    scene.tokens.filter((token) => (candidates.has(token) && !token.actorLink && token.isOwner) === wanted),
  );
  const taken = new Set(scene.tokens.map(({ name }) => name));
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

/** Numbers a token as this user places it or adds it to a fight. One that comes back from a backup stays as it was. */
export function numberLookAlikes(): void {
  const follow = (token: TokenDocument | null, { keepId }: { keepId?: boolean }, userId: string): unknown =>
    token && !keepId && userId === game.user.id && numberTokens(token);
  onHook("createToken", follow);
  onHook("createCombatant", ({ token }: Combatant, options: object, userId: string) =>
    follow(token, options, userId),
  );
}
