import { armorPrice, type Size } from "../../rules/chaos";
import type { Draft } from "../../rules/chaos/creation/review";
import { copyOf } from "../../platform/drafts";
import type { Source } from "../../platform/library";
import { t, typeLabel } from "../../platform/text";
import type { Catalog } from "../../creation/catalog";
import { itemRow, Picker } from "../../creation/picker";
import { numberField } from "../../ui/form-field";
import type { ListRow } from "../../ui/list";
import { type CarriedModel, GearModel } from "../models/item";
import { ArmorModel, ProtectionModel, ShieldModel } from "../models/protection";
import { WeaponModel } from "../models/weapon";
import type { FighterModel } from "../models/fighter";
import { gearCaution } from "./cautions";
import { priceDetail, protectionDetail, toolText, weaponDetail, withSpares } from "./items";

interface Purchase {
  model: CarriedModel;
  /** The listed price of one piece. */
  price: number;
  quantity: number;
}

function detailOf(model: CarriedModel): string {
  if (model instanceof WeaponModel) return weaponDetail(model);
  return model instanceof ProtectionModel
    ? protectionDetail(model.points.max, model instanceof ShieldModel)
    : typeLabel(model.parent);
}

const priceAt = ({ model, price }: Purchase, size: Size): number =>
  model instanceof ArmorModel ? armorPrice(price, size) : price;

function describe(purchase: Purchase, chosen: boolean, size: Size): Partial<ListRow> {
  const { model, price, quantity } = purchase;
  const { uuid, name } = model.parent;
  const priced = numberField(
    `price-${uuid}`,
    toolText("priceOf", { name }),
    price,
    (gold) => (purchase.price = gold),
    { integer: false, isCoarse: true },
  );
  const counted = numberField(
    `quantity-${uuid}`,
    toolText("quantityOf", { name }),
    quantity,
    (count) => (purchase.quantity = count),
    { min: 1, max: 999, stepper: true },
  );
  const asksPrice = chosen && !model.price;
  const asksQuantity = chosen && (model instanceof GearModel || model.quantity > 1);
  return {
    detail: detailOf(model),
    tag: asksPrice ? t("Chaos.FIELDS.price.label") : priceDetail(priceAt(purchase, size)),
    fields: [...(asksPrice ? [priced] : []), ...(asksQuantity ? [counted] : [])],
  };
}

export class GearPicker {
  readonly #picker: Picker<Purchase>;

  constructor(catalog: Catalog) {
    const purchases = [WeaponModel, ArmorModel, ShieldModel, GearModel]
      .flatMap((Model) => catalog.of<CarriedModel>(Model))
      .map((model) => ({ model, price: model.price, quantity: model.quantity || 1 }));
    this.#picker = new Picker(purchases, ({ model }) => itemRow(model));
  }

  costs(size: Size): Draft["gear"] {
    return this.#picker.chosen.map((purchase) => ({ price: priceAt(purchase, size) * purchase.quantity }));
  }

  get items(): Source[] {
    return withSpares(
      this.#picker.chosen.map(({ model, price, quantity }) => copyOf(model.parent, { price, quantity })),
    );
  }

  cautions(draft: FighterModel): string[] {
    return this.#picker.chosen.flatMap(({ model }) => gearCaution(draft, model) || []);
  }

  values(draft: FighterModel): object {
    return {
      hint: toolText("gearHint"),
      list: this.#picker.list((purchase, chosen) => ({
        ...describe(purchase, chosen, draft.race.size),
        warning: gearCaution(draft, purchase.model),
      })),
    };
  }
}
