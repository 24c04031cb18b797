import { FIGHTS } from "../rules/forecast/battle";
import { TARGETINGS } from "../rules/forecast/battlefield";
import type { Fighter } from "../rules/forecast/engine";
import { t } from "../platform/text";
import { optionsOf, type FieldView } from "../ui/field";
import { kindsOf } from "./balancing";
import { playedTactic, type Listed } from "./lineup";
import { formatNumber } from "./plots";
import { rivalsOf } from "./rival-tactic";
import { sideLabel, SIDES, toldApart } from "./roster";
import { TABS, type ForecastSetup } from "./setup";

function memberView(squad: Listed<Fighter>): object {
  const { member, side, count, weapon } = squad;
  const { name, weapons, tactics } = squad.fighter;
  const labels = ["count", "weapon", "tactic", "swap", "remove"].map((one) => [
    one,
    t(`Forecast.Member.${one}`, { name }),
  ]);
  return {
    key: member.key,
    img: member.actor.img,
    name,
    side,
    count,
    hasWeapon: weapons.some(({ id }) => id === weapon),
    labels: Object.fromEntries(labels),
    weapons: weapons.map(({ id, name }) => ({ id, name, chosen: id === weapon })),
    tactic: playedTactic(squad)?.name,
    tactics: tactics.length > 1 && tactics.map((one) => ({ ...one, chosen: one === playedTactic(squad) })),
  };
}

/** The inputs above the open tab's results. */
function tabFields<F extends Fighter>(setup: ForecastSetup<F>): FieldView[] {
  const { tab, lineup, kind } = setup;
  if (tab === "balance") {
    const goal = { name: "goal", label: t("Forecast.Balance.goal"), value: setup.balance.goal, number: {} };
    const label = t("Forecast.Balance.kind");
    return kind ? [goal, { name: "kind", label, options: kindsOf(lineup), value: kind.value }] : [goal];
  }
  if (tab === "fight") {
    const rivals = rivalsOf(lineup);
    const options = [{ value: "", label: t("Forecast.Rival.none") }, ...rivals];
    const label = t("Forecast.Rival.label");
    return rivals.length
      ? [{ name: "rival", label, options, value: setup.rivalTactic?.value ?? "", wide: true }]
      : [];
  }
  const names = toldApart(lineup.map(({ fighter }) => fighter.name));
  const options = lineup.map(({ member }, index) => ({ value: member.key, label: names[index] ?? "" }));
  return Object.entries(lineup.length ? setup.compared : {}).map(([name, squad]) => ({
    name,
    label: t(`Forecast.${name}`),
    options,
    value: squad?.member.key,
  }));
}

/** What the templates show of the GM's choices. */
export function setupView<F extends Fighter>(setup: ForecastSetup<F>): object {
  const { playing, tab, circumstances } = setup;
  const { id, assumes, omits } = playing;
  return {
    game: id,
    tab,
    seed: setup.seed,
    tabs: TABS.map((one) => ({ id: one, label: t(`Forecast.Tab.${one}`), active: one === tab })),
    fields: tabFields(setup),
    sides: SIDES.map((side) => ({
      side,
      label: sideLabel(side),
      size: setup.roster.sizeOf(side),
      targets: {
        name: "targets",
        label: t("Forecast.targets"),
        options: optionsOf(TARGETINGS, "Forecast.Targets"),
        value: setup.targeting[side],
      },
      members: setup.lineup.filter((squad) => squad.side === side).map(memberView),
    })),
    place: circumstances.fields.map((field) => ({
      ...field,
      value: String(circumstances.values[field.name] ?? ""),
    })),
    houseRules: playing
      .houseRules()
      .map(({ id, label }) => ({ name: id, label, checkbox: true, value: setup.houseRules.has(id) })),
    assumes: tab !== "weapons" && assumes.map((key) => t(`Forecast.${id}.Assumes.${key}`)),
    omits: omits.map((key) => t(`Forecast.${id}.Omits.${key}`)),
    drill: t(`Forecast.${id}.drill`),
    changesNothing: tab !== "balance",
    play: t(`Forecast.Play.${tab}`, { fights: formatNumber(FIGHTS) }),
  };
}
