// The card of a trap's or a macro's blow, which has no weapon or spell behind it.
import type { AttackProfile, AttackRolls } from "../../rules/chaos";
import type { AnyRoll } from "../../platform/roll";
import { icon } from "../../platform/system";
import { t } from "../../platform/text";
import { postCard } from "../../exchange";
import type { Occasion } from "../../cards/roll";
import type { Posted } from "../../models/games";
import { houseRulesOn, rulesWith } from "../settings";
import { combatRoundOf } from "./combat-history";
import { dealOut, lateRowsAgainst, type RolledBlow } from "./rows";
import { storedBlow, UNROLLED } from "./stored-blow";

/** Of the dice that `faces` leaves out, those that a target calls for are rolled here. */
export async function postBareBlow(
  { model, targets, title: given, privacy }: Occasion,
  attack: AttackProfile,
  faces: Partial<AttackRolls>,
  rolls: AnyRoll[],
  img = icon("fist"),
): Posted {
  const title = given || t("Chaos.Card.blow");
  const blow: RolledBlow = {
    name: title,
    item: "",
    attack: { ...attack, held: false, notches: false },
    rolls: { ...UNROLLED, ...faces },
    terms: [{ key: "av", value: attack.av }],
    damageTerms: attack.bonus ? [{ key: "other", value: attack.bonus }] : [],
    skill: "",
    techniqueSkill: "",
    ammo: false,
    brittle: false,
    early: null,
  };
  const houseRules = houseRulesOn();
  const context = { attackerUuid: model?.parent.uuid ?? "", rules: rulesWith(houseRules), onFoot: false };
  const aimed = await Promise.all(targets.map((target) => lateRowsAgainst(target, [[0, blow]], context)));
  return postCard("attack", model, {
    type: "chaosAttack",
    title,
    img,
    rolls,
    privacy,
    system: {
      blows: [storedBlow(blow)],
      moreAmmo: [],
      rows: targets.length ? aimed.flat() : dealOut([blow], [], context),
      houseRules,
      cast: null,
      onFoot: false,
      ...(model ? combatRoundOf(model.parent) : { combat: "", round: 0 }),
    },
  });
}
