import { modelOf } from "../platform/model";
import { selectedTokens, viewedScene } from "../platform/scene";
import type { GameId } from "../platform/system";
import { ActorModel } from "../models/actor";
import { livingActors, party } from "../models/party";
import { SIDE, sideOf } from "../models/sides";
import { isDown } from "../models/standing";

type Sides = (Actor | TokenDocument)[][];

const sideIn = (token: TokenDocument): number => sideOf(token.actor, token);

const isInParty = (token: TokenDocument): boolean => sideIn(token) === SIDE.party;

/** Splits tokens into the party, with those who are `away`, and the rest. Just two fighters always oppose each other. */
function split(tokens: TokenDocument[], away: Actor[]): Sides {
  const ours = tokens.filter(isInParty);
  if (!away.length && tokens.length === 2 && ours.length !== 1) return tokens.map((token) => [token]);
  return [[...away, ...ours], tokens.filter((token) => !ours.includes(token))];
}

/**
 * The sides that the window opens with, from the first of these that has two: the selected tokens, the combat's, or
 * the scene's without its fallen foes. In a scene with nobody of the party, the party stands in.
 */
export function startingSides(id: GameId): Sides {
  const plays = ({ actor }: TokenDocument): boolean => modelOf(actor, ActorModel)?.game === id;
  const inScene = viewedScene()?.tokens.contents.filter(plays) ?? [];
  const takesSides = (token: TokenDocument): boolean => sideIn(token) !== SIDE.neutral;
  const stays = (token: TokenDocument): boolean => isInParty(token) || !isDown(token.actor);
  const inCombat = game.combat?.combatants.contents.flatMap(({ token }) => token ?? []) ?? [];
  const isHere = party().some(({ parent }) => inScene.some(({ actorId }) => actorId === parent.id));
  const away = isHere ? [] : livingActors();
  const groups = [selectedTokens(), inCombat.filter(takesSides), inScene.filter(takesSides).filter(stays)];
  const splits = groups.map((tokens) => split(tokens.filter(plays), away));
  const hasTokens = (sides: Sides): boolean => sides.flat().length > away.length;
  return splits.find((sides) => sides.every(({ length }) => length)) ?? splits.find(hasTokens) ?? [away];
}
