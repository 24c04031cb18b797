// The values for `templates/parts/action-editor.hbs`, and the sentence that reads an item's action back.
import type { Action } from "../../rules/action";
import { deletion, update } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { t } from "../../platform/text";
import { sourceOf } from "../../cards/action/prepare";
import { checkAction } from "../../cards/action/roll";
import { allTests, findTest } from "../../cards/action/tests";
import { testOptions } from "../../cards/action/text";
import type { ActionToDescribe } from "../../cards/action/describe";
import { ActorModel } from "../../models/actor";
import { conditionOptions } from "../../models/condition-text";
import { gameOf, type Game } from "../../models/games";
import { actionOf, effectsGivenBy, hasAction, type ActionItem } from "../../models/item-action";
import { kindOptions } from "../../models/kinds";
import type { Option } from "../field";
import { listChips } from "../sheets/chips";
import { optionList } from "../sheets/values";

const PARTS = ["reach", "radius", "test", "damage", "heal", "conditions", "light", "more"] as const;
/** A part of the editor that an item can do without. "more" is the fold with the rarer fields. */
export type ActionPart = (typeof PARTS)[number];
const RIDER_PARTS: ActionPart[] = ["test", "damage", "heal", "conditions", "more"];
const RARER: (keyof Action)[] = ["chance", "wear", "repeats", "notches", "gaze", "spares", "ends"];

/** The actor that has an item, whose own skills it may ask for. Empty for one that nobody has. */
const bearersOf = (item: ActionItem): ActorModel[] => [modelOf(item.parent.parent, ActorModel) ?? []].flat();

/** Every test of the game, and the stored one under the key that it was stored with. */
async function testChoices({ id }: Game, item: ActionItem, key: string): Promise<Option[]> {
  const bearers = bearersOf(item);
  const found = key ? await findTest(id, key, bearers) : undefined;
  const options = testOptions(await allTests(id, bearers)).map((option) =>
    option.value === found?.key ? { ...option, value: key } : option,
  );
  const unlisted = key && !options.some(({ value }) => value === key) ? [{ value: key, label: key }] : [];
  return [...unlisted, ...options];
}

/** The chosen conditions, and then a blank one under a key that is free. */
function conditionRows({ action }: ActionItem): { key: string; id: string; isStored: boolean }[] {
  const rows = Object.entries(action.conditions).map(([key, id]) => ({ key, id, isStored: true }));
  const free = `c${Math.max(0, ...rows.map(({ key }) => Number(key.slice(1)) || 0)) + 1}`;
  return [...rows, { key: free, id: "", isStored: false }];
}

export const deleteCondition = (item: Item, key = ""): Promise<unknown> =>
  update(item, deletion(`system.action.conditions.${key}`));

/** A part that is filled in shows even if it is not among `parts`. */
async function editorValues(playing: Game, item: ActionItem, parts: readonly ActionPart[]): Promise<object> {
  const action = actionOf(item);
  const { conditions, light, duration, repeats } = action;
  const [life = "", ...others] = playing.bars;
  const hasMore = RARER.some((key) => key in action);
  const holds = !!conditions?.includes("held");
  const names = conditionOptions(playing);
  const { dead: _, ...endable } = names;
  const isShown = (part: ActionPart): boolean =>
    parts.includes(part) || (part === "more" ? hasMore : part in action);
  return {
    shows: Object.fromEntries(PARTS.map((part) => [part, isShown(part)])),
    hasMore,
    holds,
    tests: await testChoices(playing, item, item.action.test.key),
    escapes: holds && (await testChoices(playing, item, item.action.escape.key)),
    life: t(`Pool.${life}`),
    pools: optionList(others, "Pool"),
    kinds: listChips(item, "action.kinds", kindOptions(playing.id)),
    ends: listChips(item, "action.ends", endable),
    conditions: conditionRows(item),
    conditionOptions: Object.entries(names).map(([value, label]) => ({ value, label })),
    lasts: !!(conditions || light || duration || repeats || effectsGivenBy(item).length),
  };
}

/** The parts of the editor that an item shows, and whom its sentence is about, where those are not the usual ones. */
type Wishes = Pick<ActionToDescribe, "reach"> & { parts?: readonly ActionPart[] };

/** An action's sentence as `text`, or else its `problem`. The editor's lists are made only for the editor. */
export async function actionValues(
  item: ActionItem,
  isEditing: boolean,
  { parts = item.isRider ? RIDER_PARTS : PARTS, ...subject }: Wishes = {},
): Promise<{ isSet: boolean; title: string; text?: string; problem?: string | null } | null> {
  const playing = gameOf(item);
  if (!playing) return null;
  const isSet = hasAction(item);
  return {
    isSet,
    title: item.isRider ? "FRG.Action.riderTitle" : "FRG.Action.title",
    ...(isSet
      ? await checkAction(playing, { ...sourceOf(item), ...subject }, bearersOf(item))
      : { text: t(item.isRider ? "Action.noRider" : "Action.none") }),
    ...(isEditing && (await editorValues(playing, item, parts))),
  };
}
