import { beginFight, endRound } from "../../forecast/abilities";
import type { Entrant, TurnAsked, TurnPlan } from "../../forecast/engine";
import { Battlefield, ROUND_LIMIT, type FightResult, type Targeting } from "../../forecast/battlefield";
import { planIn } from "../../forecast/turn-plan";
import type { RollDie } from "../../numbers";
import { BEATS, isReaction, mayAct, tickOf } from "../beats";
import { act, intentOf, react } from "./beat";
import type { IconAttack, IconFighter } from "./fighter";
import type { Ground } from "./ground";
import { enter, Fight, kitOf, type IconState } from "./icon";

/** The world's settings that bear on a fight. */
export interface BeatSettings {
  deflectBeats: number;
  slowMayAct: boolean;
}

/** Returns a function that plays one fight as the tracker would: in each beat the answers, then attacks by PA. */
export function stage(
  entrants: readonly Entrant<IconFighter>[],
  targeting: readonly [Targeting, Targeting],
  timing: BeatSettings,
  ground: Ground,
): (rollDie: RollDie) => FightResult {
  const order = entrants
    .map(({ fighter: { pa, name, open } }, index) => ({ pa, name, open, index }))
    .sort((a, b) => b.pa - a.pa || a.name.localeCompare(b.name));
  const placesOf = (test: (open: readonly number[]) => boolean): number[] =>
    order.filter(({ open }) => test(open)).map(({ index }) => index);
  const everyone = placesOf(() => true);
  const beats = BEATS.map((beat) => ({
    beat,
    reacting: placesOf((open) => isReaction(beat) && open.includes(beat)),
    acting: placesOf((open) => mayAct(beat, open, timing.slowMayAct)),
  })).filter(({ reacting, acting }) => reacting.length + acting.length);

  const kits = entrants.map(kitOf);

  return (rollDie) => {
    const icons = kits.map((kit) => enter(kit, ground.distance ?? 0));
    const field = new Battlefield(icons, targeting, rollDie);
    const fight = new Fight(field, ground, timing.deflectBeats);
    const iconsAt = (places: number[]): IconState[] =>
      places.map((place) => icons[place]).filter((icon) => icon !== undefined);
    const turns = iconsAt(everyone);
    const schedule = beats.map(({ beat, reacting, acting }) => ({
      beat,
      reacting: iconsAt(reacting),
      acting: iconsAt(acting),
    }));
    beginFight(fight, turns);
    // A blow that is under way still lands after its side has fallen.
    while (fight.round < ROUND_LIMIT && (field.isContested || icons.some(({ due }) => due))) {
      fight.round++;
      for (const { beat, reacting, acting } of schedule) {
        fight.now = tickOf(fight.round, beat);
        for (const icon of reacting) react(icon, fight);
        for (const icon of acting) act(icon, fight);
      }
      fight.now = tickOf(fight.round, BEATS.length);
      endRound(fight, turns);
    }
    return field.end(Math.max(1, fight.round));
  };
}

export function planTurn(
  entrants: readonly Entrant<IconFighter>[],
  targeting: readonly [Targeting, Targeting],
  ground: Ground,
  asked: TurnAsked,
  rollDie: RollDie,
): TurnPlan<IconAttack> | null {
  const icons = entrants.map((one) => enter(kitOf(one), ground.distance ?? 0));
  const fight = new Fight(new Battlefield(icons, targeting, rollDie), ground, 0);
  return planIn(fight, asked, (icon) => intentOf(icon, fight));
}
