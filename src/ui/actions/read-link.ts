// Reads the text of a check, a save, harm or a hazard into its link. It loads with the first such link.
import type { Action } from "../../rules/action";
import { readAmounts, readHazard, readLink, type LinkCommand } from "../../rules/links";
import { blindPrivacy } from "../../platform/chat";
import { modelOf } from "../../platform/model";
import { targetOf, type Target } from "../../platform/scene";
import { refuse, t } from "../../platform/text";
import { targetsWithin } from "../../cards/action/area";
import { ownActor, performAs } from "../../cards/action/perform";
import { checkAction } from "../../cards/action/roll";
import { skillNames } from "../../cards/action/tests";
import { listText, testTitle } from "../../cards/action/text";
import { answerAll, CardModel, rowStates } from "../../exchange";
import { conditionName, conditionOptions } from "../../models/condition-text";
import type { Game, Posted } from "../../models/games";
import { formulaProblem } from "../../models/item-action";
import { kindName, kindOptions, kindProblem } from "../../models/kinds";
import { optionsOf, readTyped } from "../field";
import type { Hazard, HazardValues } from "./hazards";
import type { Link } from "./links";
import { partyTargets, targetsOrParty } from "./who";

/** A GM's click is for those that `whom` gives. A player's is for their own character, and rolls at once. */
async function postFor(whom: () => Target[], post: (targets: Target[]) => Posted): Promise<unknown> {
  if (game.user.isGM) return post(whom());
  const model = ownActor();
  const own = model && targetOf(model.parent);
  if (!own) return refuse("Link.noCharacter");
  const card = modelOf(await post([own]), CardModel);
  return card && !card.isAttack && answerAll(rowStates(card));
}

function labelOf({ damage, heal, pool, kinds = [], conditions = [] }: Action): string {
  if (!damage && !heal) return listText(conditions.map(conditionName));
  const harm = `${damage} ${listText(kinds.map(kindName))}`.trim();
  const amount = damage ? t("Card.damage", { damage: harm }) : t("Action.healing", { amount: heal ?? "" });
  return pool ? t("Link.toPool", { amount, pool: t(`Pool.${pool}`) }) : amount;
}

export async function actionLink(
  playing: Game,
  command: LinkCommand,
  text: string,
  icon: string,
): Promise<Link> {
  const reading = readLink(command, text, {
    tests: skillNames(playing.id),
    conditions: conditionOptions(playing),
    pools: optionsOf(playing.bars, "Pool"),
    kinds: kindOptions(playing.id),
    roundSeconds: playing.roundSeconds,
  });
  if ("problem" in reading) return { problem: t(`Link.${reading.problem}`, { word: reading.word }) };
  // A player's click is for their own character alone.
  const action = game.user.isGM ? reading.action : { ...reading.action, radius: undefined };
  const privacy = reading.blind && blindPrivacy();
  const problem = kindProblem(playing.id, action.kinds);
  if (problem) return { problem };
  const checked = await checkAction(playing, { action });
  if (checked.problem !== null) return checked;
  const label = checked.test ? testTitle({ ...action.test, ...checked.test }) : labelOf(action);
  return {
    problem: null,
    icon: action.test?.secret ? "eye-slash" : icon,
    label: action.test?.secret ? t("Link.secret", { label }) : label,
    hint: checked.text,
    follow: (title) =>
      action.test?.secret && !game.user.isGM
        ? refuse("Link.gmOnly")
        : postFor(reading.party ? partyTargets : targetsOrParty, (targets) =>
            performAs(undefined, { action, targets, title, privacy }),
          ),
  };
}

function typedDice(value: string): { value: string } | { problem: string } {
  const problem = formulaProblem(value);
  return problem ? { problem } : { value };
}

export function hazardLink(playing: Game, hazard: Hazard, text: string): Link {
  const reading = readHazard(text, kindOptions(playing.id));
  if ("problem" in reading) return { problem: t(`Link.${reading.problem}`, { word: reading.word }) };
  const { kinds, radius, rest } = reading;
  const problem = kindProblem(playing.id, kinds);
  if (problem) return { problem };
  const { amounts, flags, extra } = readAmounts(rest, hazard.units, ["party"]);
  if (extra) return { problem: t("Link.option", { word: extra }) };
  const values: HazardValues = {};
  for (const [index, { name, label, number }] of hazard.fields().entries()) {
    const typed = number ? readTyped(amounts[index] ?? "", number) : typedDice(amounts[index] ?? "");
    if ("problem" in typed) return { problem: t("Card.summary", { name: label, title: typed.problem }) };
    values[name] = typed.value;
  }
  const label = hazard.title(values);
  const hint = hazard.preview(values).lines?.join(" ") ?? "";
  return {
    problem: null,
    icon: hazard.icon,
    label,
    hint,
    follow: (title) =>
      postFor(flags.length ? partyTargets : targetsOrParty, (targets) =>
        hazard.post(values, game.user.isGM ? targetsWithin(radius, targets) : targets, title || label, kinds),
      ),
  };
}
