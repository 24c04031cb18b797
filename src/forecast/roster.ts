import { SIDE_LIMIT } from "../rules/forecast/battle";
import { sum } from "../rules/numbers";
import type { Side } from "../rules/forecast/battlefield";
import { actorAt } from "../platform/documents";
import { modelOf } from "../platform/model";
import { targetOf, viewedScene, type Target } from "../platform/scene";
import type { GameId } from "../platform/system";
import { refuse, t, typeLabel } from "../platform/text";
import { ActorModel } from "../models/actor";

export const SIDES = [0, 1] as const;

export const sideLabel = (side: Side): string => t(`Forecast.Side.${side}`);

export interface Member {
  readonly key: string;
  readonly name: string;
  actor: Actor;
  side: Side;
  count: number;
  /** The id of the weapon to use. Blank picks the best one. */
  weapon: string;
}

export const selectedTokens = (): TokenDocument[] =>
  (canvas.ready && canvas.tokens?.controlled.map((token) => token.document)) || [];

/** Splits tokens into the friendly ones and the rest. Just two tokens always oppose each other. */
function split(tokens: TokenDocument[]): TokenDocument[][] {
  const party = tokens.filter(({ disposition }) => disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY);
  if (tokens.length === 2 && party.length !== 1) return tokens.map((token) => [token]);
  return [party, tokens.filter((token) => !party.includes(token))];
}

/** Who is on each side. It lives in the window alone, and is never stored. */
export class Roster {
  members: Member[] = [];
  #added = 0;

  constructor(readonly game: GameId) {}

  on(side: Side): Member[] {
    return this.members.filter((member) => member.side === side);
  }

  sizeOf(side: Side): number {
    return sum(this.on(side).map(({ count }) => count));
  }

  /** Whether a side can take this many more fighters. Warns the user if not. */
  hasRoom(side: Side, more: number): boolean {
    const fits = this.sizeOf(side) + more <= SIDE_LIMIT;
    if (!fits) refuse("Forecast.full", { side: sideLabel(side), limit: SIDE_LIMIT });
    return fits;
  }

  #belongs({ actor, name }: Target): boolean {
    const model = modelOf(actor, ActorModel);
    if (!model) refuse("Notice.foreignActor", { name, type: typeLabel(actor) });
    else if (model.game !== this.game)
      refuse("Forecast.otherGame", { name, its: t(`Game.${model.game}`), ours: t(`Game.${this.game}`) });
    return model?.game === this.game;
  }

  /** An actor that is added again comes as one more copy. A token is one fighter, and changes sides instead. */
  add(subjects: readonly (Actor | TokenDocument)[], side: Side): void {
    for (const subject of subjects) {
      const target = targetOf(subject);
      if (!target || !this.#belongs(target)) continue;
      const isToken = !(subject instanceof Actor);
      const namesakes = this.members.filter(({ actor }) => actor.uuid === target.actor.uuid);
      const here = namesakes.find((member) => member.side === side);
      if (here && isToken) continue;
      if (!this.hasRoom(side, 1)) return;
      if (isToken) for (const member of namesakes) this.remove(member);
      const { actor, name } = isToken ? target : { actor: subject, name: subject.name };
      if (here) here.count++;
      else this.members.push({ key: String(++this.#added), name, actor, side, count: 1, weapon: "" });
    }
  }

  remove(member: Member): void {
    this.members = this.members.filter((other) => other !== member);
  }

  /** Fills the sides from the first of these that has two: the selected tokens, the combat's, or the scene's. */
  addFromScene(): void {
    const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
    const plays = ({ actor }: TokenDocument): boolean => modelOf(actor, ActorModel)?.game === this.game;
    const takesSides = ({ disposition }: TokenDocument): boolean =>
      disposition === FRIENDLY || disposition === HOSTILE;
    const inCombat = game.combat?.combatants.contents.flatMap(({ token }) => token ?? []) ?? [];
    const inScene = viewedScene()?.tokens.filter(takesSides) ?? [];
    const splits = [selectedTokens(), inCombat, inScene].map((tokens) => split(tokens.filter(plays)));
    const sides =
      splits.find((both) => both.every(({ length }) => length)) ?? splits.find((both) => both.flat().length);
    for (const side of SIDES) this.add(sides?.[side] ?? [], side);
  }

  /** Looks each actor up again, and removes those that were deleted. */
  review(): void {
    for (const member of this.members) {
      const actor = member.actor.pack ? member.actor : actorAt(member.actor.uuid);
      if (actor) member.actor = actor;
      else {
        refuse("Forecast.gone", { name: member.name });
        this.remove(member);
      }
    }
  }
}

type Subject = Actor | TokenDocument;

// The published types check a UUID's form, which text from a drag or a macro cannot promise.
const fetchDocument = fromUuid as (uuid: string) => Promise<unknown>;

/** The actors or the token that a document or a UUID stands for. A folder stands for the actors in it. */
export async function subjectsOf(given: unknown): Promise<Subject[]> {
  const found = typeof given === "string" ? await fetchDocument(given) : given;
  if (found instanceof Actor || found instanceof TokenDocument) return [found];
  if (found instanceof Folder && found.type === "Actor" && found.contents.length) {
    // In a compendium, a folder holds index entries.
    const entries: { uuid: string }[] = found.contents;
    return (await Promise.all(entries.map(({ uuid }) => subjectsOf(uuid)))).flat();
  }
  refuse(typeof given === "string" && !found ? "Notice.actorGone" : "Forecast.notActor");
  return [];
}

export function droppedSubjects(event: DragEvent): Promise<Subject[]> {
  const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  return subjectsOf(Reflect.get(Object(data), "uuid"));
}
