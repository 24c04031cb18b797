import { splitMoney } from "../rules/party";
import { icon } from "../platform/system";
import { joined, moneyText, refuse, t } from "../platform/text";
import { postChanges } from "../exchange/change-card";
import type { Posted } from "../models/games";
import { party } from "../models/party";
import { optionsOf } from "../ui/field";
import { askParty, modelsOf } from "./ask";

/** Asks for an amount, for each or to split, and pays it on one card. */
export async function awardMoney(): Posted {
  const members = party();
  const [first] = members;
  if (!first) return refuse("Party.empty");
  // Gold is counted in hundredths, and credits are whole.
  const coins = first.pursePath === "gold" ? 100 : 1;
  const starting = { amount: 10, share: "each" };
  const sharesOf = (actors: Actor[], { amount, share }: typeof starting) => {
    const models = modelsOf(actors);
    const ways = share === "split" ? models.length : 1;
    return models.map((model, place) => ({
      model,
      delta: splitMoney(amount, ways, coins)[place % ways] ?? 0,
    }));
  };
  const number = { min: 1 / coins, max: 1e9, integer: coins === 1 };
  const answer = await askParty({
    title: t("Party.money"),
    confirm: t("Party.award"),
    members: members.map(({ parent }) => parent),
    label: ({ name }) => name,
    fields: [
      { name: "amount", label: t(`Number.purse_${first.pursePath}`), number },
      { name: "share", label: t("Party.share"), options: optionsOf(["each", "split"], "Party.Share") },
    ],
    values: starting,
    preview: (checked, values) => ({
      figures: [],
      lines: sharesOf(checked, values).map(({ model, delta }) =>
        joined(model.parent.name, moneyText(model.game, delta)),
      ),
    }),
  });
  const shares = answer ? sharesOf(answer.members, answer.values) : [];
  if (!answer || !shares.length) return null;
  const { amount, share } = answer.values;
  return postChanges({
    title: t(`Party.Awarded.${share}`, { money: moneyText(first.game, amount) }),
    img: icon("two-coins"),
    rows: shares.map(({ model, delta }) => ({ model, changes: [{ path: model.pursePath, delta }] })),
  });
}
