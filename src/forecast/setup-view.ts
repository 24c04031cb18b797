import { FIGHTS, SIDE_LIMIT } from "../rules/forecast/battle";
import { TARGETINGS } from "../rules/forecast/battlefield";
import type { Fighter } from "../rules/forecast/engine";
import { MAX_SEED } from "../rules/forecast/seed";
import type { Data } from "../platform/system";
import { t } from "../platform/text";
import { checkboxField, FormField, numberField, selectField } from "../ui/form-field";
import { kindsOf, readGoal } from "./balancing";
import { playedTactic, type Listed } from "./lineup";
import { formatNumber } from "./plots";
import { rivalsOf } from "./rival-tactic";
import { sideLabel, SIDES, toldApart, type Roster } from "./roster";
import { TABS, type ForecastSetup } from "./setup";

const asOption = ({ id, name }: { id: string; name: string }) => ({ value: id, label: name });

function memberView(squad: Listed<Fighter>, roster: Roster): Data & { section: string } {
  const { member, side, count, weapon } = squad;
  const { name, weapons, tactics } = squad.fighter;
  const { key } = member;
  const label = (control: string): string => t(`Forecast.Member.${control}`, { name });
  const arms = [{ value: "", label: t("Forecast.bestWeapon") }, ...weapons.map(asOption)];
  const held = weapons.some(({ id }) => id === weapon) ? weapon : "";
  const played = playedTactic(squad);
  const recount = (wanted: number) =>
    roster.hasRoom(member.side, wanted - member.count) && (member.count = wanted);
  return {
    key,
    section: `member-${key}`,
    img: member.actor.img,
    name,
    side,
    labels: { swap: label("swap"), remove: label("remove") },
    weapon: selectField("weapon", label("weapon"), held ?? "", arms, (id) => (member.weapon = id)).inRow(key),
    count: numberField("count", label("count"), count, recount, { min: 1, max: SIDE_LIMIT }).inRow(key),
    tacticName: played?.name,
    tactic:
      tactics.length > 1 &&
      selectField(
        "tactic",
        label("tactic"),
        played?.id ?? "",
        tactics.map(asOption),
        (id) => (member.tactic = id),
      ).inRow(key),
  };
}

/** The inputs above the open tab's results. */
function tabFields<F extends Fighter>(setup: ForecastSetup<F>): FormField[] {
  const { tab, lineup, kind, balance } = setup;
  if (tab === "balance") {
    const check = (text: string) => (readGoal(text) === null ? t("Forecast.Balance.badGoal") : undefined);
    const goal = new FormField(
      { name: "goal", label: t("Forecast.Balance.goal"), value: balance.goal, check },
      (text: string) => (balance.goal = text),
    );
    const label = t("Forecast.Balance.kind");
    return kind
      ? [goal, selectField("kind", label, kind.value, kindsOf(lineup), (uuid) => (balance.kind = uuid))]
      : [goal];
  }
  if (tab === "fight") {
    const rivals = rivalsOf(lineup);
    const options = [{ value: "", label: t("Forecast.Rival.none") }, ...rivals];
    const rival = {
      name: "rival",
      label: t("Forecast.Rival.label"),
      options,
      value: setup.rivalTactic?.value,
      wide: true,
    };
    return rivals.length ? [new FormField(rival, (value: string) => (setup.rival = value))] : [];
  }
  const names = toldApart(lineup.map(({ fighter }) => fighter.name));
  const options = lineup.map(({ member }, index) => ({ value: member.key, label: names[index] ?? "" }));
  const { fighter } = setup.compared;
  if (!fighter) return [];
  const pair = (["fighter", "foe"] as const).map((name) =>
    selectField(
      name,
      t(`Forecast.${name}`),
      setup.compared[name]?.member.key ?? "",
      options,
      (key) => (setup.pair[name] = key),
    ),
  );
  return [...pair, ...setup.trial.fields(fighter.member.actor)];
}

/** What the templates show of the GM's choices. */
export function setupView<F extends Fighter>(
  setup: ForecastSetup<F>,
): Data & { sides: (Data & { members: ReturnType<typeof memberView>[] })[] } {
  const { playing, tab, circumstances } = setup;
  const { id, assumes, omits } = playing;
  const targetings = TARGETINGS.map((value) => ({ value, label: t(`Forecast.Targets.${value}`) }));
  return {
    game: id,
    tab,
    seed: numberField("seed", t("Forecast.seed"), setup.seed, (seed) => (setup.seed = seed), {
      max: MAX_SEED,
    }),
    tabs: TABS.map((one) => ({ id: one, label: t(`Forecast.Tab.${one}`), active: one === tab })),
    fields: tabFields(setup),
    sides: SIDES.map((side) => ({
      side,
      label: sideLabel(side),
      size: setup.roster.sizeOf(side),
      targets: selectField(
        `targets${side}`,
        t("Forecast.targets"),
        setup.targeting[side],
        targetings,
        (way) => (setup.targeting[side] = way),
      ),
      members: setup.lineup
        .filter((squad) => squad.side === side)
        .map((squad) => memberView(squad, setup.roster)),
    })),
    place: circumstances.fields.map(
      (field) =>
        new FormField(
          { ...field, value: circumstances.values[field.name] },
          (value) => (circumstances.values[field.name] = value),
        ),
    ),
    houseRules: playing
      .houseRules()
      .map(({ id, label }) =>
        checkboxField(id, label, setup.houseRules.has(id), (on) =>
          setup.houseRules[on ? "add" : "delete"](id),
        ),
      ),
    assumes: tab !== "weapons" && assumes.map((key) => t(`Forecast.${id}.Assumes.${key}`)),
    omits: omits.map((key) => t(`Forecast.${id}.Omits.${key}`)),
    drill: t(`Forecast.${id}.drill`),
    changesNothing: tab !== "balance",
    play: t(`Forecast.Play.${tab}`, { fights: formatNumber(FIGHTS) }),
  };
}
