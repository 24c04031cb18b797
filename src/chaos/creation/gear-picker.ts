import type { Draft } from "../../rules/chaos/creation/review";
import { copyOf, type Source } from "../../platform/library";
import { t, typeLabel } from "../../platform/text";
import type { Catalog } from "../../creation/catalog";
import { numberControl } from "../../ui/controls";
import { itemRow, Picker } from "../../creation/picker";
import type { Row, Section } from "../../ui/section";
import { type CarriedModel, GearModel } from "../models/item";
import { ArmorModel, ProtectionModel, ShieldModel } from "../models/protection";
import { WeaponModel } from "../models/weapon";
import { priceDetail, protectionDetail, text, weaponDetail, withSpares } from "./items";

interface Purchase {
  model: CarriedModel;
  /** Of one. */
  price: number;
  quantity: number;
}

function detailOf(model: CarriedModel): string {
  if (model instanceof WeaponModel) return weaponDetail(model);
  return model instanceof ProtectionModel
    ? protectionDetail(model.points.max, model instanceof ShieldModel)
    : typeLabel(model.parent);
}

function describe(purchase: Purchase, chosen: boolean): Partial<Row> {
  const { model, price, quantity } = purchase;
  const { uuid, name } = model.parent;
  const priced = numberControl(
    `price-${uuid}`,
    text("priceOf", { name }),
    price,
    (gold) => (purchase.price = gold),
    {
      fractions: true,
    },
  );
  const counted = numberControl(
    `quantity-${uuid}`,
    text("quantityOf", { name }),
    quantity,
    (count) => (purchase.quantity = count),
    { min: 1, max: 999, stepper: true },
  );
  const asksPrice = chosen && !model.price;
  return {
    detail: detailOf(model),
    tag: asksPrice ? t("Chaos.Field.price") : priceDetail(price),
    controls: [...(asksPrice ? [priced] : []), ...(chosen && model instanceof GearModel ? [counted] : [])],
  };
}

export class GearPicker {
  readonly #picker: Picker<Purchase>;

  constructor(catalog: Catalog) {
    const purchases = [WeaponModel, ArmorModel, ShieldModel, GearModel]
      .flatMap((Model) => catalog.of<CarriedModel>(Model))
      .map((model) => ({ model, price: model.price, quantity: 1 }));
    this.#picker = new Picker(purchases, ({ model }) => itemRow(model));
  }

  get costs(): Draft["gear"] {
    return this.#picker.chosen.map(({ price, quantity }) => ({ price: price * quantity }));
  }

  get items(): Source[] {
    return withSpares(
      this.#picker.chosen.map(({ model, price, quantity }) =>
        copyOf(model.parent, { price, ...(model instanceof GearModel && { quantity }) }),
      ),
    );
  }

  section(): Section {
    return { hint: text("gearHint"), ...this.#picker.section(describe) };
  }
}
