import { ANSWERS, ATTRIBUTES, BEATS, isReaction, type Attribute } from "../../rules/iconoclast";
import { totalOf, type Term } from "../../rules/numbers";
import { templatePath, type Data } from "../../platform/system";
import { joined, signed, t, termLabel, typeLabel } from "../../platform/text";
import { sourcesOf } from "../../models/effects";
import { editAction } from "../../ui/sheets/actions";
import { ForgeActorSheet } from "../../ui/sheets/actor-sheet";
import { defenseChoices } from "../../ui/sheets/automatic-defense";
import { gearRow, smallInput, type Tile } from "../../ui/sheets/values";
import type { IconModel } from "../models/icon";
import { beatKind } from "../play/clock";
import { overloadText } from "../play/downtime";
import { termsText, withTableNames } from "../play/options";
import { DODGING, termsOf } from "../play/skills";
import { GearModel } from "../models/item";
import { armorRows, extraTerms, powerRows, tierRows, unarmedRow, weaponRows } from "./rows";

function attributeTile(model: IconModel, key: Attribute, extra: Term[]): Tile {
  const terms = [...termsOf(model, key), ...extra];
  const name = t(`Icon.Attribute.${key}`);
  return {
    label: t(`Icon.Term.${key}`),
    value: totalOf(terms),
    check: key,
    hint: `${name}: ${termsText(terms)}`,
    note: sourcesOf(model, `attributes.${key}`),
    input: { ...smallInput(model, `attributes.${key}`), label: name },
  };
}

function attributesOf(model: IconModel): object {
  const extra = extraTerms(model, "check");
  const tiles = (row: "p" | "m"): Tile[] =>
    ATTRIBUTES.filter((key) => key.startsWith(row)).map((key) => attributeTile(model, key, extra));
  const modifiers = withTableNames(extra).map((term) =>
    t("Icon.Sheet.modifier", { value: signed(term.value), name: termLabel(term, "Icon.Term") }),
  );
  return { physical: tiles("p"), mental: tiles("m"), modifiers: modifiers.join(", ") };
}

function beatsOf(model: IconModel): object[] {
  return BEATS.map((beat) => {
    const kind = beatKind(model, beat);
    // A slow icon acts in a beat in which it also reacts.
    const word = kind === "action" && isReaction(beat) ? "both" : kind;
    return { beat, kind, label: t(`Icon.Sheet.Beat.${word}`), note: sourcesOf(model, `bonus.beat${beat}`) };
  });
}

function dodgeTile(model: IconModel): Tile {
  const terms = [...termsOf(model, DODGING), ...extraTerms(model, "defense")];
  return {
    label: t("Icon.Answer.dodge"),
    value: totalOf(terms),
    hint: termsText(terms),
    note: sourcesOf(model, "bonus.defense"),
  };
}

function loadOf(model: IconModel): Record<string, Tile> {
  const { carry, press } = model.derived;
  const tile = (key: string, weight: number): Tile => ({
    label: t(`Icon.Sheet.${key}`),
    value: t("Icon.Sheet.pounds", { weight }),
  });
  return {
    carried: { ...tile("carried", model.load), note: overloadText(model) },
    carry: tile("carry", carry),
    press: tile("press", press),
  };
}

export class DossierSheet extends ForgeActorSheet<IconModel> {
  static override DEFAULT_OPTIONS: Data = {
    window: { contentClasses: ["frg-iconoclast"] },
    actions: {
      rest: editAction(async ({ model }: DossierSheet) =>
        (await import("../../ui/actions/rest")).askForRest(model),
      ),
    },
  };

  static override PARTS = {
    header: { template: templatePath("iconoclast/header") },
    statBlock: { template: templatePath("iconoclast/stat-block") },
    tabs: { template: templatePath("parts/tabs") },
    dossier: { template: templatePath("iconoclast/tabs/dossier") },
    gear: { template: templatePath("iconoclast/tabs/gear") },
  };

  static override TABS = {
    primary: {
      tabs: [{ id: "dossier" }, { id: "gear" }],
      initial: "dossier",
      labelPrefix: "FRG.Icon.Tab",
    },
  };

  protected override values(): object {
    const { model } = this;
    const count = model.inputAt("drinks");
    return {
      subtitle: joined(typeLabel(this.document), model.genotype),
      attributes: attributesOf(model),
      beats: beatsOf(model),
      dodge: dodgeTile(model),
      speed: { label: t("Icon.Sheet.speed"), value: model.derived.speed, hint: t("Icon.Sheet.speedHint") },
      load: loadOf(model),
      weapons: weaponRows(model),
      builtIn: [unarmedRow(model)],
      armor: armorRows(model),
      tiers: tierRows(model),
      powers: powerRows(model),
      gear: model.itemsOf(GearModel).map(gearRow),
      defenses: defenseChoices(model, [
        { value: "best", label: t("Standing.best") },
        ...ANSWERS.map((value) => ({ value, label: t(`Icon.Standing.${value}`) })),
      ]),
      drinks: (!!count || this.document.statuses.has("drunk")) && { count },
    };
  }
}
