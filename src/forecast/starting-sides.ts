import type { Work } from "../rules/forecast/work";
import { modelOf } from "../platform/model";
import { selectedTokens, viewedScene } from "../platform/scene";
import type { GameId } from "../platform/system";
import { ActorModel } from "../models/actor";
import { party } from "../models/party";

type Sides = (Actor | TokenDocument)[][];

const isPlayerCharacter = ({ actor }: TokenDocument): boolean =>
  !!modelOf(actor, ActorModel)?.isPlayerCharacter;

const isInParty = (token: TokenDocument): boolean =>
  isPlayerCharacter(token) || token.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;

/** Splits tokens into the party, with those who are `away`, and the rest. Just two fighters always oppose each other. */
function split(tokens: TokenDocument[], away: Actor[]): Sides {
  const ours = tokens.filter(isInParty);
  if (!away.length && tokens.length === 2 && ours.length !== 1) return tokens.map((token) => [token]);
  return [[...away, ...ours], tokens.filter((token) => !ours.includes(token))];
}

/** The viewed scene's tokens of a game, one to a step, since Foundry builds an unlinked token's actor on first use. */
export function* tokensInScene(id: GameId): Work<TokenDocument[]> {
  const tokens: TokenDocument[] = [];
  for (const token of viewedScene()?.tokens.contents ?? []) {
    if (modelOf(token.actor, ActorModel)?.game === id) tokens.push(token);
    yield 0;
  }
  return tokens;
}

/**
 * The sides that the window opens with, from the first of these that has two: the selected tokens, the combat's, or
 * the scene's. In a scene with no player character, the world's party stands in.
 */
export function startingSides(id: GameId, inScene: TokenDocument[]): Sides {
  const plays = ({ actor }: TokenDocument): boolean => modelOf(actor, ActorModel)?.game === id;
  const takesSides = (token: TokenDocument): boolean =>
    isInParty(token) || token.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE;
  const inCombat = game.combat?.combatants.contents.flatMap(({ token }) => token ?? []) ?? [];
  const away = inScene.some(isPlayerCharacter) ? [] : party().map(({ parent }) => parent);
  const splits = [selectedTokens(), inCombat, inScene.filter(takesSides)].map((tokens) =>
    split(tokens.filter(plays), away),
  );
  const hasTokens = (sides: Sides): boolean => sides.flat().length > away.length;
  return splits.find((sides) => sides.every(({ length }) => length)) ?? splits.find(hasTokens) ?? [away];
}
