import { nonZero } from "../../rules/ledger";
import { modelOf } from "../../platform/model";
import { refuse } from "../../platform/text";
import { act } from "../../exchange/act";
import { ChangeCardModel, postChanges } from "../../exchange/change-card";
import { available } from "../../exchange/costs";
import { statesKeptBy } from "../../exchange/target-state";
import { watched } from "../../exchange/watch";
import type { Posted, UseOptions } from "../../models/games";
import { IconModel } from "../models/icon";
import { PowerModel } from "../models/item";

/** Whether a power is on, or a card that switches it on is being applied. */
function isOn(model: IconModel, id: string): boolean {
  const switchesOn = (card: ChangeCardModel): boolean =>
    card.rows.some(({ changes }) => changes.some(({ item, path }) => item === id && path === "equipped")) &&
    statesKeptBy(card, model).some(({ status }) => status === "applying");
  return (
    available(model, { item: id, path: "equipped" }) > 0 ||
    watched(model.parent.uuid).some((card) => card instanceof ChangeCardModel && switchesOn(card))
  );
}

async function postPower(model: IconModel, power: PowerModel): Posted {
  const { cost, isEquippedByUse, parent: item } = power;
  const id = item.id ?? "";
  if (isEquippedByUse && isOn(model, id)) return refuse("Icon.Notice.alreadyOn", { name: item.name });
  const left = available(model, { path: "meta.value" });
  if (cost > 0 && left < cost) return refuse("Icon.Notice.noMeta", { name: item.name, cost, left });
  return postChanges({
    title: item.name,
    img: item.img ?? undefined,
    source: model,
    cost: nonZero([{ path: "meta.value", delta: -cost }]),
    rows: [{ model, changes: isEquippedByUse ? [{ item: id, path: "equipped", delta: 1 }] : [] }],
  });
}

/** Spends a power's cost in Meta and switches its effects on, as one card. */
export const usePower = ({ parent: subject }: PowerModel, options?: UseOptions): Posted =>
  act({
    kind: "check",
    model: modelOf(subject.parent, IconModel),
    subject,
    options,
    post: async ({ model, item }) => {
      const power = modelOf(item, PowerModel);
      return power && postPower(model, power);
    },
  });
