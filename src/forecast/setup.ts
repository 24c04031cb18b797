import type { Fighter } from "../rules/forecast/engine";
import { TACTICS, type Tactic } from "../rules/forecast/battlefield";
import { MAX_SEED, type Work } from "../rules/forecast/work";
import { candidates } from "../platform/scene";
import { modelOf } from "../platform/model";
import { t } from "../platform/text";
import { ActorModel } from "../models/actor";
import { optionsOf, readTyped, type FieldView } from "../ui/field";
import { variantsOf, type ForecastGame } from "./game";
import { fightReport, weaponReport, type ForecastReport } from "./reports";
import { Roster, sideLabel, SIDES, type Member } from "./roster";

export const TABS = ["fight", "weapons"] as const;

/** Everything that the GM has chosen in the window. */
export class ForecastSetup<F extends Fighter> {
  readonly roster: Roster;
  readonly tactics: [Tactic, Tactic] = ["spread", "spread"];
  readonly houseRules: Set<string>;
  /** The keys of the members whom the weapons tab compares: who attacks, and whom. */
  readonly pair = { fighter: "", foe: "" };
  tab: (typeof TABS)[number] = "fight";
  seed = "1";
  #fighters = new Map<Member, F>();

  constructor(readonly playing: ForecastGame<F>) {
    this.roster = new Roster(playing.id);
    this.houseRules = new Set(playing.houseRules().flatMap(({ id, on }) => (on ? id : [])));
  }

  /** Reads the actors as they stand now. Nothing after this touches a document. */
  snapshot(): void {
    this.roster.review();
    this.#fighters = new Map();
    for (const member of SIDES.flatMap((side) => this.roster.on(side))) {
      const fighter = this.playing.fighterOf(member.actor);
      if (fighter) this.#fighters.set(member, { ...fighter, name: member.name });
    }
  }

  #compared(): Record<"fighter" | "foe", Member | undefined> {
    const members = [...this.#fighters.keys()];
    const fighter = members.find(({ key }) => key === this.pair.fighter) ?? members[0];
    const foe =
      members.find(({ key }) => key === this.pair.foe) ?? members.find(({ side }) => side !== fighter?.side);
    return { fighter, foe };
  }

  *report(): Work<ForecastReport> {
    const typed = readTyped(this.seed, { min: 0, max: MAX_SEED });
    if ("problem" in typed) return { problem: t("Forecast.badSeed", typed) };
    const seed = typed.value ?? 0;
    const variants = variantsOf(this.playing, new Set(this.houseRules));
    if (this.tab === "weapons") {
      const [fighter, foe] = Object.values(this.#compared()).map(
        (member) => member && this.#fighters.get(member),
      );
      return yield* weaponReport(this.playing.id, variants, { fighter, foe, seed });
    }
    const squads = [...this.#fighters].map(([{ side, count, weapon }, fighter]) => ({
      fighter,
      side,
      count,
      weapon,
    }));
    return yield* fightReport(variants, { squads, tactics: this.tactics }, seed);
  }

  #memberView(member: Member, { weapons }: F): object {
    const { key, name, actor, count, weapon } = member;
    const labels = ["count", "weapon", "swap", "remove"].map((one) => [
      one,
      t(`Forecast.Member.${one}`, { name }),
    ]);
    return {
      key,
      name,
      count,
      weapon,
      img: actor.img,
      labels: Object.fromEntries(labels),
      weapons: weapons.map(({ id, name }) => ({ id, name, chosen: id === weapon })),
    };
  }

  view(): object {
    const { id, assumes, omits } = this.playing;
    const members = [...this.#fighters];
    const names = Object.fromEntries(members.map(([{ key, name }]) => [key, name]));
    const pair = Object.entries(this.#compared()).map(([name, member]): FieldView => ({
      name,
      label: t(`Forecast.${name}`),
      options: names,
      value: member?.key,
    }));
    const addable = candidates()
      .filter(({ actor }) => modelOf(actor, ActorModel)?.game === id)
      .map(({ name, token, actor }) => ({ name, uuid: (token ?? actor).uuid }));
    return {
      addable,
      seed: this.seed,
      tabs: TABS.map((tab) => ({ id: tab, label: t(`Forecast.Tab.${tab}`), active: tab === this.tab })),
      isFight: this.tab === "fight",
      pair: members.length > 0 && pair,
      sides: SIDES.map((side) => ({
        side,
        label: sideLabel(side),
        size: this.roster.sizeOf(side),
        tactic: {
          name: "tactic",
          label: t("Forecast.tactic"),
          options: optionsOf(TACTICS, "Forecast.Tactic"),
          value: this.tactics[side],
        },
        members: members
          .filter(([member]) => member.side === side)
          .map((entry) => this.#memberView(...entry)),
      })),
      houseRules: this.playing
        .houseRules()
        .map(({ id, label }) => ({ name: id, label, checkbox: true, value: this.houseRules.has(id) })),
      assumes: assumes.map((key) => t(`Forecast.${id}.Assumes.${key}`)),
      omits: omits.map((key) => t(`Forecast.${id}.Omits.${key}`)),
      drill: t(`Forecast.${id}.drill`),
    };
  }
}
