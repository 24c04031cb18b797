import { modelOf } from "../../platform/model";
import { t, warn } from "../../platform/text";
import { act, type Moment } from "../../exchange";
import type { Posted, UseOptions } from "../../models/games";
import { askWhich } from "../../ui/actions/who";
import { FighterModel } from "../models/fighter";
import { readFormula } from "../models/item";
import { SpellModel } from "../models/spell";
import { WeaponModel } from "../models/weapon";
import { mostTargets, startingChoices, type AttackSetup } from "./attack-options";
import { fullAttackWeapons, hindranceOf, type AttackChoices, type WeaponOrSpell } from "./blow";
import { bodyAttacksOf } from "./body-attacks";

/** Why a weapon or spell cannot be used at all, or null. */
function obstacle(model: FighterModel, source: WeaponOrSpell): string | null {
  const { name } = source.parent;
  const hindrance = source instanceof WeaponModel && hindranceOf(model, source);
  if (hindrance) return t(`Chaos.Notice.${hindrance}`, { name });
  const { problem } = readFormula(source.damage);
  return problem && t("Chaos.Notice.badFormula", { name, problem });
}

/** What the attacker would attack with now: one weapon or spell, or the weapons of a full attack. */
export function weaponsFor(
  { model, item }: Pick<Moment<FighterModel>, "model" | "item">,
  subject: Item | string,
): WeaponOrSpell[] {
  if (subject === "routine") return fullAttackWeapons(model);
  if (typeof subject === "string") return bodyAttacksOf(model).filter(({ key }) => key === subject);
  return [modelOf(item, WeaponModel) ?? modelOf(item, SpellModel) ?? []].flat();
}

function setupOf({ model, targets }: Moment<FighterModel>, sources: WeaponOrSpell[]): AttackSetup | null {
  const [source] = sources;
  const title = sources.map(({ parent }) => parent.name).join(" / ");
  return source ? { model, source, title, targets } : null;
}

/** Attacks with a weapon or a spell. A key is that of an unarmed or racial attack, or "routine" for a full attack. */
export function makeAttack(
  attacker: FighterModel | null,
  subject: Item | string,
  options?: UseOptions,
): Posted {
  return act<FighterModel, AttackChoices>({
    kind: "attack",
    model: attacker,
    subject,
    options,
    isPossible(now) {
      const sources = weaponsFor(now, subject);
      const [first] = sources;
      if (first instanceof WeaponModel && hindranceOf(now.model, first) === "empty") {
        void import("../../ui/actions/reload").then(({ reportEmpty }) => reportEmpty(now.model, first));
        return false;
      }
      const problem = sources.length
        ? sources.map((source) => obstacle(now.model, source)).find(Boolean)
        : t(subject === "routine" ? "Chaos.Notice.unarmed" : "Chaos.Notice.noRacialAttack", {
            name: now.model.parent.name,
          });
      return !problem || !!warn(problem);
    },
    limit: { most: (now) => mostTargets(weaponsFor(now, subject)), choose: askWhich },
    async ask(now) {
      const first = setupOf(now(), weaponsFor(now(), subject));
      if (!first) return null;
      const { askForChoices } = await import("./attack-dialog");
      return askForChoices(() => {
        const moment = now();
        // The dialog goes on showing a weapon that is gone. Confirming it is refused.
        const setup = setupOf(moment, weaponsFor(moment, subject)) ?? first;
        return [setup, startingChoices(setup, moment.options.situation)];
      });
    },
    async post(now, choices) {
      const { rollAttack } = await import("./roll-attack");
      const sources = weaponsFor(now, subject);
      const setup = setupOf(now, sources);
      return setup && rollAttack(setup, sources, choices ?? startingChoices(setup, now.options.situation));
    },
  });
}
