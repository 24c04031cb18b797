// What an item does, in a few words, for its row and its line of numbers. `text.ts` has it as a whole sentence.
import type { ActionTest } from "../../rules/action";
import { joined, t } from "../../platform/text";
import { conditionName } from "../../models/condition-text";
import { changeTexts } from "../../models/effects";
import { gameOf, type Game } from "../../models/games";
import type { ItemModel } from "../../models/item";
import { carriesAction, hasAction, type ActionItem } from "../../models/item-action";
import { kindName } from "../../models/kinds";
import { sourceOf } from "./prepare";
import { durationText, listText, takesDuration, testTitle } from "./text";

function testNote(playing: Game, test: ActionTest): string {
  const known = playing.actionRules.builtInTests().find(({ key }) => key === test.key.toLowerCase());
  // A skill's key is its name in one word, such as "moveSilently".
  const name = test.key.replace(/(?<=[a-z])(?=[A-Z])/g, " ").replace(/^./, (first) => first.toUpperCase());
  if (known?.isSave) return testTitle({ ...test, ...known });
  return testTitle({ ...test, name: t("Action.Note.check", { name: known?.name ?? name }), isSave: false });
}

/** What the item's effects change: those that it gives to its targets, or else those that its bearer has. */
const effectNotes = (playing: Game, item: ItemModel, areGiven: boolean): string[] =>
  item.parent.effects
    .filter((effect) => !effect.disabled && item.gives(effect) === areGiven)
    .map((effect) => changeTexts(effect, playing.effectTargets()).join(", ") || effect.name);

/** Such as "Save against Poison −2 or 2d6 damage, Poisoned for 10 minutes". */
function useNote(playing: Game, item: ActionItem): string {
  const { action, effects = [], reach } = sourceOf(item);
  const { test, damage, heal, pool, conditions = [], light, wear, ends = [] } = action;
  const ofPool = (amount: string): string => (pool ? `${amount} ${t(`Pool.${pool}`)}` : amount);
  const kinds = listText((action.kinds ?? []).map(kindName));
  const lasting = [
    ...conditions.filter(takesDuration).map(conditionName),
    ...effectNotes(playing, item, true),
    ...(light ? [t("Action.Note.light", { feet: light })] : []),
  ].join(", ");
  const seconds = effects.length === 1 && !conditions.length && !light ? effects[0]?.seconds : undefined;
  const time = durationText({ seconds, ...action }, playing.roundSeconds);
  const what = [
    damage && t(kinds ? "Action.Note.damageOf" : "Card.damage", { damage: ofPool(damage), kinds }),
    heal && t("Action.Note.heals", { amount: ofPool(heal) }),
    action.repeats && t("Action.Note.repeats"),
    wear && t("Action.Note.wears", { amount: wear }),
    action.notches && t("Action.Note.notches"),
    ...ends.map((id) => t("Action.Note.ends", { condition: conditionName(id) })),
    lasting && (time ? t("Action.lasting", { what: lasting, time }) : lasting),
    ...conditions.filter((id) => !takesDuration(id)).map(conditionName),
  ]
    .filter(Boolean)
    .join(", ");
  const roll = test && testNote(playing, test);
  const isHalved = test?.onSuccess === "halves" && !!(damage || heal);
  const note =
    roll && what ? t(isHalved ? "Action.Note.halved" : "Action.Note.avoided", { roll, what }) : roll || what;
  if (reach === "hit") return t("Action.then", { what: note });
  return joined(note, reach === "several" && t("Action.Reach.several"));
}

/** Blank if the item has neither an action nor effects. */
export function actionNote(item: ItemModel): string {
  const playing = gameOf(item);
  if (!playing) return "";
  const use = carriesAction(item) && hasAction(item) && useNote(playing, item);
  return joined(...effectNotes(playing, item, false), use);
}
