// A token whose picture is one of our icons is drawn round, in its side's rim. Any other picture is left alone.
import { updateSource } from "../platform/documents";
import { onHook } from "../platform/hooks";
import { valueAt } from "../platform/schema";
import { icon, SYSTEM_ID, type Data } from "../platform/system";
import { isOurs, SIDE } from "./sides";

const OUR_ART = new RegExp(`^systems/${SYSTEM_ID}/(?:icons|tokens/\\w+)/([\\w-]+)\\.svg$`);

/** The icon that a round token was drawn from, or else the picture itself. */
export const portraitIn = (src: string | null): string | null => src && src.replace(OUR_ART, icon("$1"));

/** A Secret token looks neutral, so that its rim gives nothing away. */
function rimOf({ actorId, actorLink }: TokenDocument, disposition: unknown): string {
  const base = game.actors.get(actorId ?? "") ?? null;
  // An unlinked token is its own actor, which is ours only if it is a player's.
  if (disposition === SIDE.party || (isOurs(base) && (actorLink || base?.hasPlayerOwner))) return "party";
  return disposition === SIDE.foes ? "foes" : "neutral";
}

const round = (token: TokenDocument, src: string, disposition: unknown): string =>
  src.replace(OUR_ART, `systems/${SYSTEM_ID}/tokens/${rimOf(token, disposition)}/$1.svg`);

/** The picture that a token is placed with. A rim that was picked by hand stays, unless it was picked for another side. */
export function placedArt(token: TokenDocument, src: string): string {
  const prototype = game.actors.get(token.actorId ?? "")?.prototypeToken;
  const hasTurned = prototype?.texture.src === src && prototype.disposition !== token.disposition;
  return src.includes("/icons/") || hasTurned ? round(token, src, token.disposition) : src;
}

export function roundTokens(): void {
  onHook("preCreateToken", (token: TokenDocument) => {
    const { src } = token.texture;
    if (src) updateSource(token, { "texture.src": placedArt(token, src) });
  });
  onHook("preUpdateToken", (token: TokenDocument, changes: Data) => {
    const [given, disposition] = [valueAt(changes, "texture.src"), valueAt(changes, "disposition")];
    const src = given === undefined ? token.texture.src : given;
    // A rim that was picked by hand stays until the side changes.
    const isSettled =
      (disposition ?? token.disposition) === token.disposition && !String(given).includes("/icons/");
    if (typeof src !== "string" || isSettled || !OUR_ART.test(src)) return;
    foundry.utils.setProperty(changes, "texture.src", round(token, src, disposition ?? token.disposition));
  });
}
