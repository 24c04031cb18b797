// A check's dialog, its roll and its card. It loads with the first check.
import { testChance } from "../../rules/chaos";
import { totalOf, toWhole } from "../../rules/numbers";
import { evaluate } from "../../platform/chat";
import { modelOf } from "../../platform/model";
import { candidates, targetOf, tokenOf, type Target } from "../../platform/scene";
import { icon } from "../../platform/system";
import { percent, refuse, t } from "../../platform/text";
import { mayTarget, onePerActor, postCard, rowFor } from "../../exchange";
import type { KnownTest } from "../../cards/action/rules";
import { allTests, findTest } from "../../cards/action/tests";
import type { Posted } from "../../models/games";
import { sideOf } from "../../models/sides";
import { testOptions } from "../../cards/action/text";
import { ask } from "../../ui/dialog";
import type { FieldView } from "../../ui/field";
import { FighterModel } from "../models/fighter";
import { ChaosCheckRoll } from "./rolls";
import { sourced } from "./sources";
import { type Check, type Now, termsWith } from "./check";

export interface CheckChoices {
  other: number;
  noRoll: boolean;
  /** The UUIDs of those who are left out of the leader's circle. */
  leftOut: string[];
  /** The key of what the targets roll against it. Blank unless it is a contest. */
  against: string;
}

const boonOf = ({ skill }: Check) => skill?.definition?.boon ?? "none";

const isAlive = (model: FighterModel | null): boolean => !!model && !model.dying.dead;

/** The leader and everyone on their side who is alive. */
function alliesOf({ parent: leader }: FighterModel): Target[] {
  const token = tokenOf(leader);
  const side = sideOf(leader, token);
  const allies = candidates().filter(
    (one) =>
      (!token || !!one.token) &&
      sideOf(one.actor, one.token) === side &&
      isAlive(modelOf(one.actor, FighterModel)),
  );
  return onePerActor([targetOf(leader) ?? [], allies].flat());
}

/** Whom a success helps. */
function helpedBy(check: Check, { model, targets, options }: Now): Target[] {
  const boon = boonOf(check);
  if (boon === "leadership") return options.targets ? targets : alliesOf(model);
  return boon === "tactics" ? [targetOf(model.parent) ?? []].flat() : [];
}

const startingChoices = (check: Check, { options: { situation } }: Now): CheckChoices => ({
  other: toWhole(situation.other),
  noRoll: boonOf(check) !== "none" && !!situation.noRoll,
  leftOut: [],
  against: boonOf(check) === "none" && typeof situation.against === "string" ? situation.against : "",
});

export async function configure(now: () => Now, checkOf: (now: Now) => Check): Promise<CheckChoices | null> {
  const check = checkOf(now());
  const boon = boonOf(check);
  const helped = helpedBy(check, now());
  const { name } = now().model.parent;
  const allies = helped.map((ally, index) => ({ name: `ally${index}`, label: ally.name }));
  const values = {
    ...Object.fromEntries(allies.map((ally) => [ally.name, true])),
    ...startingChoices(check, now()),
  };
  const tests = boon === "none" ? testOptions(await allTests("chaos", [now().model])) : [];
  const contestFields = (): FieldView[] => {
    const names = now().targets.map(({ name }) => name);
    if (!names.length || !tests.length) return [];
    const label = t("Chaos.Options.contest", { names: names.join(", ") });
    const options = [{ value: "", label: t("Chaos.Options.noContest") }, ...tests];
    return [{ name: "against", label, options, wide: true }];
  };
  const chosen = await ask({
    title: t("Card.summary", { name, title: check.title }),
    confirm: t("Chaos.Sheet.roll"),
    values,
    groups: () => [
      {
        fields: [
          { name: "other", label: t("Chaos.Options.other"), number: { min: -999, max: 999 } },
          ...(boon === "none" ? [] : [{ name: "noRoll", label: t("Chaos.Options.noRoll"), wide: true }]),
          ...contestFields(),
        ],
      },
      ...(boon === "leadership" ? [{ legend: t("Chaos.Options.circle"), fields: allies }] : []),
    ],
    preview: ({ other, noRoll }) => {
      const test = { kind: check.kind, target: totalOf(termsWith(checkOf(now()), other)) };
      const needs = { label: t("Chaos.Card.needs"), value: t(`Chaos.Test.${test.kind}`, test) };
      return {
        figures: noRoll ? [] : [needs, { label: t("Chaos.Card.chance"), value: percent(testChance(test)) }],
      };
    },
  });
  const leftOut = helped.filter((_, index) => chosen && !Reflect.get(chosen, `ally${index}`));
  return chosen && { ...chosen, leftOut: leftOut.map(({ actor }) => actor.uuid) };
}

/** What the targets of a contest roll. Null, after a notice, if it cannot be one. */
async function rivalTest({ model, targets }: Now, key: string): Promise<KnownTest | null> {
  if (!targets.length) return refuse("Action.Problem.noTarget");
  if (!targets.every((target) => mayTarget(model, target))) return null;
  const rivals = targets.flatMap(({ actor }) => modelOf(actor, FighterModel) ?? []);
  return (await findTest("chaos", key, [model, ...rivals])) ?? refuse("Action.Problem.test", { key });
}

export async function postCheck(now: Now, check: Check, choices = startingChoices(check, now)): Posted {
  const { model } = now;
  const { kind, title, skill } = check;
  const boon = boonOf(check);
  const against = choices.against ? await rivalTest(now, choices.against) : null;
  if (choices.against && !against) return null;
  const helped = helpedBy(check, now).filter(({ actor }) => !choices.leftOut.includes(actor.uuid));
  const terms = sourced(model, termsWith(check, choices.other), check.score);
  const test = { kind, target: totalOf(terms) };
  const die = choices.noRoll ? null : await evaluate(ChaosCheckRoll.of(test));
  const rows = (against ? now.targets : die?.success === false ? [] : helped).map(rowFor);
  return postCard("check", model, {
    type: "chaosCheck",
    title,
    img: skill?.parent.img ?? icon("dice-twenty-faces-twenty"),
    rolls: die ? [die] : [],
    system: {
      ...test,
      terms,
      boon,
      against,
      roll: die?.rolled ?? null,
      skill: skill?.creditId ?? "",
      rows: rows.length ? rows : [rowFor()],
    },
  });
}
