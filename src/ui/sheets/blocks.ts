import { enrich } from "../../platform/applications";
import { changesIn } from "../../platform/effects";
import type { Pool } from "../../platform/fields";
import { modelOf } from "../../platform/model";
import { signed, t, tIfPresent } from "../../platform/text";
import { replaceLostCards } from "../../exchange/change-card";
import { lostEntries } from "../../exchange/lost-cards";
import { ActorModel } from "../../models/actor";
import { isIcon } from "../../models/conditions";
import { badValues } from "../../models/effects";
import { currentGame } from "../../models/games";
import { iconIds } from "../../models/icons";
import type { LedgeredModel } from "../../models/ledgered";
import type { Button, FieldView } from "../field";

/** A section of a sheet, drawn by the partial that it names. A game may bring partials of its own. */
export interface Block {
  partial: string;
  title?: string;
  /** Buttons beside the title. */
  buttons?: Button[];
}

/** A button in the header of every actor sheet that it `fits`. */
export interface SheetTool extends Button {
  fits(model: ActorModel): boolean;
  run(model: ActorModel): unknown;
}

/** The tools add their buttons here at start-up, so that sheets need not import them. */
export const SHEET_TOOLS: SheetTool[] = [
  {
    action: "lostCards",
    icon: "clock-rotate-left",
    get label(): string {
      return t("Sheet.lostCards");
    },
    fits: (model) => lostEntries(model).length > 0,
    run: replaceLostCards,
  },
];

/** A number that rolls with a click, and may be edited beside it. */
export interface Tile {
  label: string;
  value: string | number;
  /** A tooltip: the full name, or how the number adds up. */
  hint?: string;
  /** Where a changed number comes from, or other small print. */
  note?: string;
  /** The key passed to the model's `check`. */
  check?: string;
  input?: FieldView;
}

export interface ItemRow {
  /** Something built in, such as an unarmed attack, can have a row too. The sheet then handles its clicks. */
  item: Item | { id: string; name: string; img: string };
  /** Small print under the name. */
  detail?: string;
  warning?: string;
  /** How far it is indented. */
  depth?: number;
  bar?: Pool & { label: string };
  /** Each is named for a path of the item, such as `system.quantity`. */
  inputs?: FieldView[];
  /** The row's one-click button, which calls the item's `use`. `options` adds the control for its dialog. */
  use?: {
    action: "attack" | "use";
    label: string;
    value?: string | number;
    hint?: string;
    options?: boolean;
  };
  buttons?: Button[];
}

const block = <B extends object>(name: string, data: B & Omit<Block, "partial">): Block => ({
  partial: `frg.${name}`,
  ...data,
});

export const fieldsBlock = (title: string, fields: FieldView[], more: Partial<Block> = {}): Block =>
  block("fields", { title, fields, ...more });

export const tilesBlock = (title: string, tiles: Tile[], more: Partial<Block> = {}): Block =>
  block("tiles", { title, tiles, ...more });

export const share = ({ value, max }: Pool): number =>
  max > 0 ? Math.round(100 * Math.min(1, Math.max(0, value / max))) : 0;

export interface ItemList extends Partial<Block> {
  title: string;
  /** The subtype that its add button creates. */
  create?: string;
  empty: string;
  rows: ItemRow[];
}

export function itemsBlock({ create, rows, buttons = [], ...list }: ItemList): Block {
  const add = create ? [{ action: "createItem", value: create, icon: "plus", label: t("Sheet.add") }] : [];
  return block("items", {
    ...list,
    buttons: [...buttons, ...add],
    // Looked up once, as a list can have hundreds of rows.
    labels: Object.fromEntries(["equip", "options", "delete", "edit"].map((key) => [key, t(`Sheet.${key}`)])),
    rows: rows.map(({ item, bar, ...row }) => ({
      ...row,
      id: item.id,
      name: item.name,
      img: item.img,
      bar: bar && { ...bar, share: share(bar) },
      real: item instanceof Item,
      equip: item instanceof Item && "equipped" in item.system && { on: !!item.system.equipped },
    })),
  });
}

/** Lists the effects of an item, or of an actor and its items. Our own icons are in `conditionsBlock`. */
export function effectsBlock(document: Actor | Item, targets: Record<string, string>): Block {
  const model = modelOf(document instanceof Actor ? document : document.parent, ActorModel);
  const all = document instanceof Actor ? [...document.allApplicableEffects()] : document.effects.contents;
  const icons = model && document instanceof Actor ? iconIds(model) : [];
  const effects = all
    .filter((effect) => !icons.some((id) => isIcon(effect, id)))
    .map((effect) => {
      const changes = changesIn(effect).map(({ key, value, adds }) => {
        const label = targets[key.replace(/^system\./, "")] ?? key;
        return `${label} ${adds && Number(value) ? signed(Number(value)) : value}`;
      });
      const statuses = [...effect.statuses].map((id) => tIfPresent(`Condition.${id}`) || id);
      const source = effect.parent !== document && effect.parent?.name;
      const [bad] = model ? badValues(effect, model) : [];
      return {
        uuid: effect.uuid,
        name: effect.name,
        img: effect.img,
        on: !effect.disabled,
        active: effect.active,
        detail: [
          ...statuses.filter((label) => label !== effect.name),
          ...changes,
          source,
          effect.isSuppressed && t("Effect.unequipped"),
        ]
          .filter(Boolean)
          .join(" · "),
        warning: bad !== undefined && t("Effect.badValue", { value: bad }),
      };
    });
  const buttons = [{ action: "createEffect", icon: "plus", label: t("Sheet.add") }];
  return block("effects", { title: t("Sheet.effects"), effects, buttons });
}

export async function notesBlock({ parent, notes }: LedgeredModel): Promise<Block> {
  return block("notes", {
    title: t("Sheet.notes"),
    uuid: parent.uuid,
    notes,
    enriched: await enrich(parent, notes),
  });
}

/** Buttons that set the game's conditions, as the token's own controls do. */
export function conditionsBlock({ statuses }: Actor): Block {
  const conditions = (currentGame()?.conditions ?? []).map(({ id, img }) => ({
    id,
    img,
    label: t(`Condition.${id}`),
    on: statuses.has(id),
  }));
  return block("conditions", { title: t("Sheet.conditions"), conditions });
}
