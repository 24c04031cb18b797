import { CHARACTERISTICS, SAVES, skillSlots, TRAITS } from "../../rules/chaos";
import { sum } from "../../rules/numbers";
import { signed, t, typeLabel } from "../../platform/text";
import { sourcesOf } from "../../models/effects";
import { fieldOf } from "../../ui/field";
import type { Tab } from "../../ui/sheets/actor-view";
import { fieldsBlock, notesBlock, tilesBlock, type Block } from "../../ui/sheets/blocks";
import type { CharacterModel } from "../models/character";
import { RaceModel } from "../models/race";
import { SkillModel } from "../models/skill";
import { knownCount } from "../play/blind";
import { joined } from "../text";
import { FighterView, listOf } from "./fighter";
import { gearRows, skillRows, spellRows, weaponRows } from "./rows";

const FIELDS = "Chaos.Field";

export default class CharacterView extends FighterView<CharacterModel> {
  protected override get subtitle(): string {
    return joined(typeLabel(this.document), this.model.raceItem?.parent.name);
  }

  /** Tiles for the scores: modifiers for the six characteristics, and values for Speed, Power and Luck. */
  #scores(): Block {
    const { model } = this;
    const tiles = [...CHARACTERISTICS, ...TRAITS].map((key, index) => ({
      label: t(`Chaos.Short.${key}`),
      value: index < CHARACTERISTICS.length ? signed(model.modifierOf(key)) : model.scores[key],
      check: key,
      hint: `${t(`${FIELDS}.scores_${key}`)} ${model.scores[key]}`,
      note: sourcesOf(model, `scores.${key}`),
      input: fieldOf(model, FIELDS, `scores.${key}`),
    }));
    return tilesBlock(t("Chaos.Sheet.characteristics"), tiles);
  }

  #saves(): Block {
    const { model } = this;
    const tiles = SAVES.map((key) => {
      const { target, race } = model.saveAgainst(key);
      const note = sourcesOf(model, "bonus.save");
      return {
        label: t(`Chaos.Save.${key}`),
        value: `${target - race - model.bonus.save}+`,
        check: key,
        note,
      };
    });
    return tilesBlock(t("Chaos.Sheet.saves"), tiles);
  }

  #slots(): Block {
    const { model } = this;
    const skills = model.itemsOf(SkillModel);
    const used = model.race.skillCost * sum(skills.map(({ slots }) => slots ?? 0));
    const slots = skillSlots(model.scores);
    const unknown = skills.filter(({ slots }) => slots === null).length;
    return tilesBlock("", [
      {
        label: t("Chaos.Sheet.slots"),
        value: `${used} / ${slots}`,
        note: joined(
          used > slots && t("Chaos.Sheet.overSlots"),
          unknown > 0 && t("Chaos.Sheet.unknownSlots", { count: unknown }),
        ),
      },
      { label: t("Chaos.Field.credits"), value: sum(skills.map((skill) => knownCount(skill, "credits"))) },
    ]);
  }

  #race(): Block {
    const rows = this.model
      .itemsOf(RaceModel)
      .map(({ parent, size }) => ({ item: parent, detail: t(`Chaos.Size.${size}`) }));
    return listOf("race", rows);
  }

  protected override tabs(): Tab[] {
    const { model } = this;
    const blocks: Record<string, Tab["blocks"]> = {
      combat: () => [
        this.#scores(),
        tilesBlock("", this.combatTiles()),
        listOf("chaosWeapon", weaponRows(model)),
        this.protectionList(),
        this.#saves(),
      ],
      skills: () => [this.#slots(), listOf("skill", skillRows(model))],
      spells: () => [
        listOf("spell", spellRows(model)),
        fieldsBlock("", [fieldOf(model, FIELDS, "spellPointsGained")]),
      ],
      gear: () => [fieldsBlock("", [fieldOf(model, FIELDS, "gold")]), listOf("chaosGear", gearRows(model))],
      status: () => this.statusBlocks(),
      profile: async () => [this.#race(), await notesBlock(model)],
    };
    return Object.entries(blocks).map(([id, blocks]) => ({ id, label: t(`Chaos.Tab.${id}`), blocks }));
  }
}
