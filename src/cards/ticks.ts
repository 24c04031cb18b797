// Finds the ticks of some rounds: the damage and healing that come with each, from what repeats, a regeneration or an aura.
import { exemptionOf } from "../rules/action-outcome";
import { defensesAgainst, type Defense } from "../rules/defenses";
import { averageOf, printDice, readDice } from "../rules/dice";
import { evaluate } from "../platform/chat";
import { modelOf } from "../platform/model";
import { AbilityModel } from "../models/ability";
import { ActorModel } from "../models/actor";
import { inRadius } from "../models/area";
import { defensesFrom } from "../models/effect-defenses";
import { repeatOf, type Repeat } from "../models/grants";
import { holderOf } from "../models/holds";
import { actionOf } from "../models/item-action";
import { isRepeated } from "../models/own-conditions";
import { hasEnded, roundsRun, type Span } from "../models/time";
import { subjectOf } from "./action/play";
import type { Amount } from "./action/rules";

const AMOUNTS = ["damage", "heal", "wear"] as const;
type Amounts = Partial<Record<(typeof AMOUNTS)[number], Amount>>;

export interface Tick extends Amounts, Pick<Repeat, "name" | "kinds" | "armor" | "pool"> {
  /** The UUIDs of the actor that it falls on, and of the effect or ability that it comes from. */
  on: string;
  source: string;
  /** It comes in the rounds of its span from `from` up to but not including `to`, counted from 0. */
  from: number;
  to: number;
  /** Those that it meets in these rounds. */
  defenses?: Defense[];
}

/** Our ruling: until they are rolled, dice count as their average, so that time costs the same in one step as in many. */
function amountOf(formula = ""): Amount | undefined {
  const reading = readDice(formula);
  if (!reading.ok) return undefined;
  return { formula: printDice(reading.value), total: Math.max(0, Math.round(averageOf(reading.value))) };
}

const partsOf = ({
  name,
  kinds,
  armor,
  pool,
  damage,
  heal,
  wear,
}: Repeat): Omit<Tick, "on" | "source" | "from" | "to"> => ({
  name,
  kinds,
  armor,
  pool,
  damage: amountOf(damage),
  heal: amountOf(heal),
  wear: amountOf(wear),
});

/** An action did its part as it landed, so it repeats from the round after. Each holder's hold counts by itself. */
function repeatsOn({ parent: actor }: ActorModel, span: Span): Tick[] {
  const all = actor.effects.contents.flatMap((effect) => {
    const repeat = repeatOf(effect);
    const run = repeat && roundsRun(effect, span);
    return run ? { effect, repeat, ...run, key: `${holderOf(effect)} ${repeat.name}` } : [];
  });
  all.sort((a, b) => a.began - b.began);
  return all.map(({ effect, repeat, from, to, key }, index) => {
    const next = repeat.stacks ? undefined : all.slice(index + 1).find((one) => one.key === key);
    return {
      ...partsOf(repeat),
      on: actor.uuid,
      source: effect.uuid,
      from,
      to: Math.min(to, next?.from ?? to),
    };
  });
}

/** What a bearer's abilities do each round: to those around `token` if there is one, and otherwise to itself. */
function upkeepBy(bearer: ActorModel, { rounds }: Span, token?: TokenDocument): Tick[] {
  const abilities = bearer.itemsOf(AbilityModel).filter(({ isUpkeep }) => isUpkeep && !bearer.dying.dead);
  return abilities.flatMap((ability) => {
    const [{ name, uuid: source }, { radius, spares, ...action }] = [ability.parent, actionOf(ability)];
    if (!radius !== !token) return [];
    const others =
      token && radius ? inRadius(token, radius).filter(({ actor }) => actor !== bearer.parent) : null;
    return (others?.flatMap(({ actor }) => modelOf(actor, ActorModel) ?? []) ?? [bearer])
      .filter((model) => !exemptionOf({ spares }, subjectOf(model, bearer.parent)))
      .map(({ parent }) => ({
        ...partsOf({ ...action, name }),
        on: parent.uuid,
        source,
        from: 0,
        to: rounds,
      }));
  });
}

/** A tick with the defenses that it meets. It is cut in two wherever one of them ran out during the span. */
function defendedParts(tick: Tick, model: ActorModel, span: Span): Tick[] {
  const ended = [...model.parent.allApplicableEffects()].flatMap((effect) => {
    const defenses = defensesAgainst(defensesFrom(effect), tick.kinds);
    const run = defenses.length > 0 && hasEnded(effect) && !isRepeated(effect) && roundsRun(effect, span);
    return run && run.to > tick.from ? { defenses, to: Math.min(run.to, tick.to) } : [];
  });
  const stops = [...new Set([...ended.map(({ to }) => to), tick.to])].sort((a, b) => a - b);
  return stops.map((to, index) => {
    const lasting = ended.flatMap((one) => (one.to >= to ? one.defenses : []));
    const defenses = [...defensesAgainst(model.defenses, tick.kinds), ...lasting];
    return { ...tick, from: stops[index - 1] ?? tick.from, to, defenses };
  });
}
export const auraBearers = (scene: Scene | null): ActorModel[] =>
  (scene?.tokens.contents ?? [])
    .flatMap(({ actor }) => modelOf(actor, ActorModel) ?? [])
    .filter((model) => model.itemsOf(AbilityModel).some(({ isUpkeep, action }) => isUpkeep && action.radius));

/** The ticks that fall on these actors in a span. A hidden token is not in play yet, so it has no aura. */
export function ticksOn(models: ActorModel[], scene: Scene | null, span: Span): Tick[] {
  const auras = (scene?.tokens.contents ?? []).flatMap((token) => {
    const bearer = !token.hidden && modelOf(token.actor, ActorModel);
    return bearer ? upkeepBy(bearer, span, token) : [];
  });
  const own = models.flatMap((model) => [...repeatsOn(model, span), ...upkeepBy(model, span)]);
  const byUuid = new Map<string, ActorModel>(models.map((model) => [model.parent.uuid, model]));
  // An actor may have two tokens.
  const distinct = new Map([...own, ...auras].map((tick) => [`${tick.source} ${tick.on}`, tick]));
  return [...distinct.values()].flatMap((tick) => {
    const model = byUuid.get(tick.on);
    return model && tick.from < tick.to ? defendedParts(tick, model, span) : [];
  });
}

/**
 * Rolls the ticks' dice for one round of a fight, once for everyone in an aura. `earlier` are those of the same round
 * before a step back. Their dice stand, so that correcting the tracker is no second chance.
 */
export async function rollTicks(ticks: Tick[], earlier: (Tick | null)[]): Promise<Tick[]> {
  const bySource = new Map<string, Amounts>(ticks.map((tick) => [tick.source, tick]));
  for (const [source, tick] of bySource) {
    const rolled: Amounts = {};
    for (const key of AMOUNTS) {
      const { formula = "" } = tick[key] ?? {};
      if (!formula.includes("d")) continue;
      const kept = earlier.find((one) => one?.source === source && one[key]?.formula === formula)?.[key];
      const { total = 0 } = kept ?? (await evaluate(new Roll(formula), false));
      rolled[key] = { formula, total: Math.max(0, total) };
    }
    bySource.set(source, rolled);
  }
  return ticks.map((tick) => ({ ...tick, ...bySource.get(tick.source) }));
}
