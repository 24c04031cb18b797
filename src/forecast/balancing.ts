import { balance, CLOSE_FIGHTS, ROUGH_FIGHTS, USUAL_FIGHTS, type Balance } from "../rules/forecast/balance";
import { SIDE_LIMIT, type Battle } from "../rules/forecast/battle";
import type { Engine, Fighter } from "../rules/forecast/engine";
import { clamp, readNumber, sum } from "../rules/numbers";
import { percent, t } from "../platform/text";
import { isDead } from "../models/standing";
import type { Option } from "../ui/field";
import type { Listed } from "./lineup";
import { cssPercent, formatChance, formatMargin, formatNumber } from "./plots";
import { problemWithSides, type ForecastReport } from "./reports";
import { originalOf, sideLabel, toldApart } from "./roster";
import type { Runner } from "./runner";

/** Reads "80", "80%" or "0.8" as a chance from 1% to 99%. Anything else is null. */
export function readGoal(text: string): number | null {
  const digits = text.replace(/[%％]\s*$/, "");
  const number = readNumber(digits) ?? 0;
  const chance = number < 1 && digits === text ? number : number / 100;
  return chance >= 0.01 && chance <= 0.99 ? chance : null;
}

/** The foes that can be counted, each by its actor's UUID. Tokens of one actor are one kind. */
export function kindsOf(lineup: readonly Listed<Fighter>[]): (Option & { actor: Actor })[] {
  const originals = lineup.flatMap(({ side, member }) => (side ? originalOf(member) : []));
  const actors = [...new Map(originals.map((actor) => [actor.uuid, actor])).values()];
  const names = toldApart(actors.map(({ name }) => name));
  return actors.map((actor, index) => ({ actor, value: actor.uuid, label: names[index] ?? "" }));
}

/** Whether a squad is a foe of the same kind as `spare`, and can still fight. */
const isCounted = ({ side, member, fighter }: Listed<Fighter>, spare: Listed<Fighter>): boolean =>
  side === 1 && !fighter.down && originalOf(member).uuid === spare.member.actor.uuid;

/** Whether a squad stays out of the tracker. One of the party who is down and alive may yet bleed, or get up. */
const hasFallen = ({ side, member, fighter }: Listed<Fighter>): boolean =>
  side ? !!fighter.down : isDead(member.actor);

/** The lineup with this many of a foe. Its tokens come first, wounds and all, and copies of `spare` make up the rest. */
function lineupWith<F extends Fighter>(
  lineup: readonly Listed<F>[],
  spare: Listed<F>,
  count: number,
): Listed<F>[] {
  let left = count;
  const kept = lineup.flatMap((squad) => {
    if (squad === spare) return [];
    if (!isCounted(squad, spare)) return squad;
    const taken = Math.min(left, squad.count);
    left -= taken;
    return taken ? { ...squad, count: taken } : [];
  });
  return left ? [...kept, { ...spare, count: left }] : kept;
}

function balanceView({ best, curve }: Balance, name: string, goal: number, hasOthers: boolean): object {
  const { count, chance, margin } = best;
  const summary = t("Forecast.Balance.chance", {
    chance: formatChance(chance),
    margin: formatMargin(margin),
    goal: percent(goal),
  });
  return {
    answer: t("Forecast.Balance.answer", { name, count }),
    summary: hasOthers ? `${summary} ${t("Forecast.Balance.others")}` : summary,
    place: t("Forecast.Balance.place", { count }),
    title: t("Forecast.Balance.plot", { name }),
    goal: cssPercent(goal),
    line: t("Forecast.Balance.line", { goal: percent(goal) }),
    method: t("Forecast.Balance.method", {
      close: formatNumber(CLOSE_FIGHTS),
      rough: formatNumber(ROUGH_FIGHTS),
    }),
    columns: curve.map((trial) => {
      // Only a certainty is shown as 0% or 100%.
      const rounded = trial.chance % 1 ? clamp(trial.chance, 0.01, 0.99) : trial.chance;
      const shown = { count: trial.count, chance: `${formatNumber(100 * rounded)}%` };
      const isChosen = trial.count === count;
      const hint = t(`Forecast.Balance.${isChosen ? "chosen" : "column"}`, shown);
      return { ...shown, isChosen, hint, height: cssPercent(trial.chance) };
    }),
  };
}

interface Asked<F extends Fighter> {
  lineup: readonly Listed<F>[];
  targeting: Battle<F>["targeting"];
  /** The foe as its next copy would be. */
  spare: Listed<F>;
  goal: number;
  seed: number;
}

export async function balanceReport<F extends Fighter>(
  runner: Runner,
  engine: Engine<F>,
  { lineup, targeting, spare, goal, seed }: Asked<F>,
): Promise<ForecastReport> {
  const { name, down } = spare.fighter;
  if (down) return { problem: t("Forecast.alreadyDown", { name }) };
  const others = sum(lineupWith(lineup, spare, 0).map(({ side, count }) => side * count));
  if (others >= SIDE_LIMIT) return { problem: t("Forecast.full", { side: sideLabel(1), limit: SIDE_LIMIT }) };
  const battleWith = (count: number): Battle<F> => ({ squads: lineupWith(lineup, spare, count), targeting });
  const problem = problemWithSides(battleWith(1).squads);
  if (problem) return { problem };

  runner.expect(USUAL_FIGHTS);
  const found = await balance({
    play: (count, fights) => runner.forecast(engine, battleWith(count), { seed, fights }),
    goal,
    limit: SIDE_LIMIT - others,
  });
  const { count, chance } = found.best;
  const facts = { count, goal: percent(goal), chance: formatChance(chance) };
  const fallen = lineup.flatMap(({ fighter }) =>
    fighter.down ? t("Forecast.alreadyDown", { name: fighter.name }) : [],
  );
  return {
    warnings: found.miss ? [t(`Forecast.Balance.${found.miss}`, facts), ...fallen] : fallen,
    balance: balanceView(found, name, goal, others > 0),
    balanced: lineupWith(lineup, spare, count).filter((squad) => !hasFallen(squad)),
  };
}
