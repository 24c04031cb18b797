// The bar's buttons, in their groups.
import { modelOf } from "../../platform/model";
import { inOrder } from "../../platform/queue";
import { valueAt } from "../../platform/schema";
import { joined, t } from "../../platform/text";
import { AbilityModel } from "../../models/ability";
import type { ActorModel } from "../../models/actor";
import { isShooter, shotsIn } from "../../models/ammunition";
import { conditionChip } from "../../models/condition-text";
import { gameById } from "../../models/games";
import { ItemModel } from "../../models/item";
import { isSupply } from "../../models/item-action";
import { conditionTimeText } from "../../models/time";
import { abilityRows } from "../abilities/rows";
import { reload } from "../actions/reload";
import { aimOf, targetsOf } from "../aim";
import { setEquipped } from "../sheets/commit";
import { ammoControls } from "../sheets/values";

/** A small button beside a move, such as Reload. */
export interface Extra {
  id: string;
  name: string;
  icon: string;
  run(configure: boolean): unknown;
}

export interface Move extends Omit<Extra, "icon"> {
  img?: string | null;
  /** Small print, for which a warning stands in. */
  note?: string;
  warning?: string;
  hint?: string;
  /** What it rolls against. */
  number?: string;
  chance?: string;
  /** For a move that is a switch. */
  pressed?: `${boolean}`;
  isUnready?: boolean;
  extras?: Extra[];
}

export interface Group {
  id: string;
  /** Only the group in view is worked out. */
  moves(): Move[];
}

declare module "../../models/games" {
  interface Game {
    turnBar: {
      /** The group of an item of the game's own kinds, labeled `FRG.Bar.Group.<id>`. Null leaves it off the bar. */
      groupOf(item: ItemModel): "spells" | "powers" | "skills" | null;
      /** What only the game knows of an item's button. A summary stands in for the item's own. */
      detailsOf(
        item: ItemModel,
        model: ActorModel,
      ): Pick<Move, "note" | "warning" | "number" | "extras"> & { summary?: string };
    };
  }
}

function aimed(model: ActorModel, subject: Item | string, move: Move, summary = ""): Move {
  const aim = aimOf(model, subject);
  const warning = joined(move.warning, aim?.warning);
  return {
    ...move,
    ...(aim && { number: aim.number, chance: aim.chance }),
    warning,
    hint: joined(move.name, warning, summary, aim?.hint, t("Bar.optionsHint")),
  };
}

/** What is left to shoot or to use up. */
function stockOf(item: ItemModel): string {
  const path = isSupply(item) && { never: "", quantity: "quantity", charges: "charges.value" }[item.usedUp];
  const count = isShooter(item) ? shotsIn(item) : path ? Number(valueAt(item, path)) : null;
  return count === null ? "" : t("Bar.left", { count });
}

function itemMove(model: ActorModel, item: ItemModel): Move {
  const { parent } = item;
  const { name, img } = parent;
  const id = parent.id ?? "";
  const { summary = item.summary, ...own } = gameById(model.game).turnBar.detailsOf(item, model);
  const reloading = isShooter(item) && ammoControls(item)?.reload;
  const extras = reloading
    ? [{ id: `${id}.reload`, name: t("Bar.reload", { name }), icon: "rotate", run: () => reload(parent) }]
    : [];
  const move: Move = {
    id,
    name,
    img,
    run: (configure) => item.use({ configure }),
    ...own,
    note: joined(stockOf(item), own.note) || summary,
    extras: [...extras, ...(own.extras ?? [])],
  };
  return aimed(model, parent, move, summary);
}

/** An attack that has no item, such as a punch. */
const builtInMoves = (model: ActorModel): Move[] =>
  gameById(model.game)
    .tracker.builtInAttack(model, [])
    .filter(({ name }) => name)
    .map(({ key, name }) =>
      aimed(model, key, { id: key, name, run: (configure) => model.check(key, { configure }) }),
    );

const abilityMoves = (model: ActorModel): Move[] =>
  abilityRows(model).flatMap(({ id, usable, readiness, detail, isWaiting }) => {
    const ability = usable && modelOf(model.parent.items.get(id), AbilityModel);
    if (!ability) return [];
    const move = itemMove(model, ability);
    return { ...move, note: readiness || detail, hint: joined(move.name, detail), isUnready: isWaiting };
  });

/** Whether a weapon is not put away. One that was dropped, thrown or broken stays in view, and says so. */
const isDrawn = (weapon: ItemModel): boolean => weapon.isActive || valueAt(weapon, "equipped") === true;

/** Draws a weapon, or puts it away. */
function weaponSwitch(model: ActorModel, weapon: ItemModel): Move {
  const { parent, isActive } = weapon;
  const drawn = isDrawn(weapon);
  return {
    id: parent.id ?? "",
    name: parent.name,
    img: parent.img,
    note: t(drawn ? "Bar.inUse" : "Bar.putAway"),
    warning: drawn && !isActive ? gameById(model.game).turnBar.detailsOf(weapon, model).warning : "",
    pressed: `${drawn}`,
    run: () => setEquipped(parent),
  };
}

/** A switch for each of the game's conditions. */
function conditionMoves({ parent: actor, game: id }: ActorModel): Move[] {
  const playing = gameById(id);
  return playing.conditions.map((condition) => {
    const { label, ...chip } = conditionChip(playing, condition);
    return {
      ...chip,
      name: label,
      note: conditionTimeText(actor, chip.id),
      pressed: `${actor.statuses.has(chip.id)}`,
      run: () => inOrder(actor, () => actor.toggleStatusEffect(chip.id)),
    };
  });
}

/** The groups that an actor has anything in. */
export function groupsOf(model: ActorModel): Group[] {
  const items = model.itemsOf(ItemModel).filter(({ isSecret, isKeptAway }) => !isSecret && !isKeptAway);
  const { turnBar } = gameById(model.game);
  const movesOf = (some: ItemModel[]): Move[] => some.map((item) => itemMove(model, item));
  const group = (id: string, size: number, moves: () => Move[]): Group[] => (size ? [{ id, moves }] : []);
  const ownGroup = (id: string): Group[] => {
    const members = items.filter((item) => turnBar.groupOf(item) === id);
    return group(id, members.length, () => movesOf(members));
  };
  const weapons = items.filter(({ isWeapon }) => isWeapon);
  const held = weapons.filter(({ isPartOfBody }) => !isPartOfBody);
  const gear = items.filter((item) => isSupply(item) && item.isUsable);
  const abilities = abilityMoves(model);
  return [
    {
      id: "attacks",
      moves: () => [...movesOf(weapons.filter(isDrawn)), ...builtInMoves(model)],
    },
    ...ownGroup("spells"),
    ...ownGroup("powers"),
    ...group("abilities", abilities.length, () => abilities),
    ...group("gear", gear.length + held.length, () => [
      ...movesOf(gear),
      ...held.map((one) => weaponSwitch(model, one)),
    ]),
    ...ownGroup("skills"),
    { id: "conditions", moves: () => conditionMoves(model) },
  ];
}

export function targetText({ parent }: ActorModel): string {
  const names = targetsOf(parent).map(({ name }) => name);
  return names.length ? t("Bar.target", { names: names.join(", ") }) : t("Bar.noTarget");
}
