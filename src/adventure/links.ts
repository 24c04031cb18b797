// The links with which a GM runs an adventure from its text, such as [[/fight 3 Ash Wolf]] and [[/rest 8]].
import { readRolled, splitAmount } from "../rules/amounts";
import { readAmounts, readRest } from "../rules/links";
import { toHundredths } from "../rules/numbers";
import { REST_HOURS } from "../rules/party";
import { nameKey } from "../rules/text/clean";
import type { GameId } from "../platform/system";
import { t, tCount } from "../platform/text";
import { rest } from "../cards/rest";
import { party, sharers } from "../models/party";
import type { GameParty } from "../party/game";
import { amountLimits, payParty } from "../party/money";
import type { GM_COMMANDS, Link } from "../ui/actions/links";
import { readTyped } from "../ui/field";
import { lootTheFallen } from "../ui/trade/loot";
import { fight } from "./fight";
import { gmLink as link, moneyLabel, readAmount, rollAmount } from "./reading";
import { go } from "./scenes";
import { setUpAdventure } from "./set-up";
import { table } from "./table";
import { treasureLink } from "./treasure";

type Tools = GameParty & { id: GameId };

const unknownWord = (word: string): Link => ({ problem: t("Link.option", { word }) });

function award(text: string, { id }: Tools): Link {
  const { amount: first, rest: after } = splitAmount(text);
  const dice = readRolled(first) && first;
  // The words that may follow dice are those that may follow a number.
  const units = ["gold|gp|credits?|cr"];
  const { amounts, flags, extra } = readAmounts(dice ? `1 ${after}` : text, units, [
    "each",
    "split",
    "party",
  ]);
  const [share = "each", second] = flags.filter((flag) => flag !== "party");
  if (extra || second) return unknownWord(second ?? extra);
  const amount = readAmount(dice ?? amounts[0] ?? "", amountLimits(id));
  if ("problem" in amount) return amount;
  const money = moneyLabel(id, amount);
  return link("coins", t(`Party.Awarded.${share}`, { money }), "award", () =>
    payParty(sharers(), rollAmount(amount, t("Link.theAward")), share),
  );
}

function restFor(text: string, { id }: Tools): Link {
  const { amount, hours: unit, extra } = readRest(text);
  if (extra) return unknownWord(extra);
  const limits = { min: 0.25 / unit, max: REST_HOURS.most / unit, integer: false, nullable: true };
  const typed = readTyped(amount, limits);
  if ("problem" in typed) return typed;
  const hours = typed.value === null ? REST_HOURS.usual : toHundredths(typed.value * unit);
  return link("bed", tCount(`Rest.${id}.title`, hours), "rest", () => rest(party(), hours));
}

function advance(text: string, tools: Tools): Link {
  const { awardPoints } = tools;
  if (!text) return link("star", t("Content.Tool.party"), "advance", () => tools.advanceParty());
  if (!awardPoints) return unknownWord(text);
  const { amounts, extra } = readAmounts(text, ["ip|points"], ["party"]);
  if (extra) return unknownWord(extra);
  const typed = readTyped(amounts[0] ?? "", awardPoints.limits);
  if ("problem" in typed) return typed;
  const amount = typed.value ?? 0;
  return link("star", awardPoints.title(amount), "award", () => awardPoints.post(sharers(), amount));
}

const READERS = {
  fight,
  go,
  table,
  award,
  advance,
  rest: restFor,
  loot: (text, { id }) =>
    text ? treasureLink(id, text) : link("sack-dollar", t("Party.loot"), "loot", lootTheFallen),
  adventure: (text, tools) =>
    text && nameKey(text) !== tools.id
      ? { problem: t("Link.otherGame", { word: `adventure ${text}` }) }
      : link("play", t("Content.Tool.adventure"), "adventure", () => setUpAdventure(tools)),
} satisfies Record<(typeof GM_COMMANDS)[number], (text: string, tools: Tools) => Link | Promise<Link>>;

export const readGmLink = (tools: Tools, command: keyof typeof READERS, text: string): Link | Promise<Link> =>
  READERS[command](text.trim(), tools);
