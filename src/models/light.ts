// An effect with the `light` flag lights its bearer's tokens. It changes only their prepared data, never what is stored.
import { flagOf } from "../platform/documents";
import { bearerOf } from "../platform/effects";
import { changeHooks, onHook } from "../platform/hooks";
import { feetPerUnit, mayHaveEffects, redrawToken, tokensOf } from "../platform/scene";
import { hasNewSight } from "./sight";

/** The width in feet that each token was last prepared with. */
const preparedWidths = new WeakMap<TokenDocument, number>();

function widthFor(token: TokenDocument): number {
  const effects = (mayHaveEffects(token) && token.actor?.appliedEffects) || [];
  return Math.max(0, ...effects.map((effect) => Number(flagOf(effect, "light")) || 0));
}

/** Widens a token's light to that of its actor's effects, and leaves a darkness alone. Call it while it is prepared. */
export function prepareLight(token: TokenDocument): void {
  const width = widthFor(token);
  preparedWidths.set(token, width);
  const { light, parent: scene } = token;
  if (!width || !scene || light.negative) return;
  const radius = width / 2 / feetPerUnit(scene);
  light.dim = Math.max(light.dim, radius);
  light.bright = Math.max(light.bright, radius / 2);
}

function relightToken(token: TokenDocument): void {
  if (widthFor(token) === (preparedWidths.get(token) ?? 0) && !hasNewSight(token)) return;
  token.reset();
  redrawToken(token);
}

/** Prepares again those of an actor's tokens whose light or sight has changed. */
export function relight(actor: Actor | null): void {
  if (actor && !actor.pack) tokensOf(actor).forEach(relightToken);
}

export function followLights(): void {
  for (const scene of game.scenes) scene.tokens.contents.forEach(relightToken);
  onHook(changeHooks("ActiveEffect"), (effect: ActiveEffect) => relight(bearerOf(effect)));
  onHook(changeHooks("Item"), ({ id, parent, effects }: Item) => {
    if (effects.size || parent?.effects.some((effect) => flagOf(effect, "lamp") === id)) relight(parent);
  });
  onHook("updateActor", (actor: Actor, changes: object) => "effects" in changes && relight(actor));
  onHook("updateToken", relightToken);
}
