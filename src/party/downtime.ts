// The GM's dialogs for resting the party and for letting time pass.
import { joined, notify, refuse, t, tCount } from "../platform/text";
import { advanceClock } from "../models/clock";
import { rest, restProblem } from "../cards/rest";
import { tollsAhead } from "../cards/ahead";
import type { Posted } from "../models/games";
import { livingActors, livingParty } from "../models/party";
import { REST_VALUES, restFields, restGains, restOutlook, tollText } from "../ui/actions/rest";
import { ask } from "../ui/dialog";
import { optionsOf } from "../ui/field";
import { askParty, modelsOf } from "./ask";
import type { GameParty } from "./game";

export async function restParty(): Posted {
  if (!livingActors().length) return refuse("Rest.nobody");
  const answer = await askParty({
    title: t("Party.rest"),
    confirm: t("Party.rest"),
    members: livingActors,
    label: ({ name }) => name,
    fields: restFields(),
    values: REST_VALUES,
    preview(checked, values) {
      const models = modelsOf(checked);
      const gains = models
        .filter((model) => !restProblem([model]))
        .map((model) =>
          joined(
            model.parent.name,
            ...restGains(model, values).map(({ label, value }) => `${label} ${value}`),
          ),
        );
      const { lines, problem } = restOutlook(models, values);
      return { figures: [], lines: [...gains, ...lines], problem };
    },
  });
  return answer && rest(modelsOf(answer.members), answer.values.hours, answer.values.movesClock);
}

const MINUTES_IN: Record<string, number> = { minutes: 1, hours: 60, days: 1440 };

/** Moves the clock with no recovery, and charges for loads if the GM asks. */
export async function passTime({ isOverloaded }: GameParty): Promise<void> {
  const starting = { amount: 10, unit: "minutes", chargesLoad: false };
  const secondsOf = ({ amount, unit }: typeof starting): number =>
    Math.round(60 * amount * (MINUTES_IN[unit] ?? 1));
  const fields = [
    {
      name: "amount",
      label: t("Party.length"),
      hint: t("Party.lengthHint"),
      number: { min: -9999, max: 9999, integer: false },
    },
    { name: "unit", label: t("Party.unit"), options: optionsOf(Object.keys(MINUTES_IN), "Time.Unit") },
    ...(isOverloaded ? [{ name: "chargesLoad", label: t("Party.chargesLoad"), wide: true }] : []),
  ];
  const chosen = await ask({
    title: t("Party.time"),
    confirm: t("Party.time"),
    values: starting,
    groups: () => [{ fields }],
    preview(values) {
      const lines = [
        ...(values.chargesLoad && !livingParty().some((model) => isOverloaded?.(model))
          ? [t("Party.noLoad")]
          : []),
        ...tollsAhead(secondsOf(values), values.chargesLoad).map(tollText),
      ];
      return { figures: [], lines, problem: secondsOf(values) ? "" : t("Rest.noTime") };
    },
  });
  if (!chosen) return;
  const time = tCount(`Time.${chosen.unit}`, Math.abs(chosen.amount));
  await advanceClock(secondsOf(chosen), [], chosen.chargesLoad);
  notify("info", t(chosen.amount > 0 ? "Party.forward" : "Party.back", { time }));
}
