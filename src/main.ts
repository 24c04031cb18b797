import { api } from "./api";
import { chaos } from "./chaos";
import { ForgeCombat } from "./models/combat";
import { ActionCardModel } from "./cards/action/card";
import { AbilityCardModel } from "./cards/ability/card";
import { HarmCardModel } from "./cards/harm";
import { RoundCardModel, startRounds } from "./cards/round";
import { followStashes } from "./cards/trade/stash";
import { spendTime } from "./cards/action/time-taken";
import { UseCardModel } from "./cards/use";
import { followBleeds } from "./models/bleeds";
import { startClock } from "./models/clock";
import { StashModel } from "./models/stash";
import { announce, startAlerts } from "./ui/cards/alerts";
import { floatEntries, floatNews, startFloats } from "./ui/cards/floats";
import { followTime } from "./ui/expiry";
import { registerGlossary } from "./ui/glossary";
import { ReceiptModel, ReplyModel, reviewAll, startExchanges } from "./exchange";
import { followVolleys, ForgeMessage, refresh } from "./ui/cards/message";
import { startPopUps } from "./ui/cards/pop-ups";
import { followTurns, useRoundTime } from "./models/turns";
import { TradeCardModel } from "./cards/trade/card";
import { LootCardModel } from "./cards/trade/loot-card";
import { iconoclast } from "./iconoclast";
import { SHARED_CONDITIONS } from "./models/conditions";
import { ForgeActor, ForgeItem } from "./models/documents";
import { ForgeEffect } from "./models/effects";
import { currentGame, gameChoices, GAMES } from "./models/games";
import { ownKinds } from "./models/kinds";
import { followLights } from "./models/light";
import { numberLookAlikes } from "./models/look-alikes";
import { roundTokens } from "./models/token-art";
import { followRenames } from "./models/token-names";
import { ownConditionSetting } from "./models/own-conditions";
import { chosenPlaces } from "./models/party";
import { migrateImports, migrateWorld, readOldFormats } from "./migration";
import { ForgeScene, ForgeToken } from "./models/restoring";
import { registerSheet } from "./platform/applications";
import { takeOverExpiry } from "./platform/durations";
import { onHook } from "./platform/hooks";
import { keepFocusKeys } from "./platform/keyboard";
import {
  registerBars,
  registerConditions,
  registerDocument,
  registerHealth,
  registerModels,
  registerRolls,
  trimCoreStatuses,
} from "./platform/register";
import { gameSetting, gmOnlyUndo, worldFormat } from "./platform/settings";
import { loadPartials, registerHelpers } from "./platform/templates";
import { offerSelfCheck } from "./self-check/menu";
import { readGmLink, registerTools } from "./tools/buttons";
import { offerToItemPiles } from "./tools/item-piles";
import { offerToHealthEstimate } from "./tools/health-estimate";
import { hideOtherPacks } from "./tools/compendiums";
import { greet, showGreetings } from "./tools/first-launch";
import { offerForecast } from "./forecast/entry";
import { forecastInTracker } from "./forecast/in-tracker";
import { startLinks } from "./ui/actions/links";
import { followAims, openOdds } from "./ui/aim";
import { startConditions } from "./ui/conditions";
import { keepHeldClicks } from "./ui/held-clicks";
import { startHotbar } from "./ui/hotbar";
import { redrawSheets } from "./ui/sheets/base";
import { redrawAims } from "./ui/sheets/actor-sheet";
import { warmUpSheets } from "./ui/sheets/warm-up";
import { foesInTracker, startFoes } from "./foes/entry";
import { extendTracker } from "./ui/tracker";
import { redrawTurnBar, startTurnBar } from "./ui/turn-bar";
import { ABILITY } from "./ui/abilities";
import { startTriggers } from "./ui/abilities/triggers";
import { StashSheet } from "./ui/trade/stash-sheet";

/** The templates in `templates/parts/` that sheets, cards and windows share. */
const PARTIALS = `
  button card-row headline inline-figures lines figures
  portrait identity input pools tools heading tile fact item items count ammo supply purse claimables
  item-body action-editor action-fields reading kinds defenses abilities ammunition stat aim
  bar options status effects notes reveal sample`;

GAMES.push(iconoclast, chaos);

function useGame(): void {
  registerConditions(currentGame()?.conditions ?? SHARED_CONDITIONS);
  const [health] = currentGame()?.bars ?? [];
  if (health) registerHealth(health);
}

function onSettingChange(): void {
  useGame();
  useRoundTime();
  reviewAll();
  void ui.combat.render();
  redrawSheets();
  redrawTurnBar();
}

function onGameChange(): void {
  onSettingChange();
  void ui.compendium.render();
}

onHook("init", () => {
  Object.assign(game.system, { api });
  registerDocument("Actor", ForgeActor);
  registerDocument("Item", ForgeItem);
  registerDocument("ActiveEffect", ForgeEffect);
  registerDocument("ChatMessage", ForgeMessage);
  registerDocument("Token", ForgeToken);
  registerDocument("Scene", ForgeScene);
  registerDocument("Combat", ForgeCombat);
  registerModels("Actor", { stash: StashModel });
  registerSheet("Actor", ["stash"], StashSheet, "TYPES.Actor.stash");
  registerBars("stash", []);
  registerSheet("Item", ["ability"], ABILITY.sheet, "TYPES.Item.ability");
  registerModels("ChatMessage", {
    reply: ReplyModel,
    receipt: ReceiptModel,
    harm: HarmCardModel,
    use: UseCardModel,
    round: RoundCardModel,
    action: ActionCardModel,
    ability: AbilityCardModel,
    trade: TradeCardModel,
    loot: LootCardModel,
  });

  gameSetting.register(onGameChange, { choices: gameChoices() });
  const settings = [gmOnlyUndo, worldFormat, chosenPlaces, ...GAMES.flatMap(({ settings }) => settings)];
  for (const setting of settings) setting.register(onSettingChange);
  openOdds.register(onSettingChange);
  ownKinds.register(onSettingChange);
  ownConditionSetting.register(onSettingChange);
  startConditions();
  offerSelfCheck();
  trimCoreStatuses();
  takeOverExpiry();
  useGame();
  useRoundTime();

  for (const { id, actors, items, messages, rolls, bars, init } of GAMES) {
    for (const [kind, subtypes] of [
      ["Actor", actors],
      ["Item", items],
    ] as const) {
      for (const [type, { model }] of Object.entries(subtypes)) registerModels(kind, { [type]: model });
      for (const sheet of new Set(Object.values(subtypes).map(({ sheet }) => sheet))) {
        const types = Object.keys(subtypes).filter((type) => subtypes[type]?.sheet === sheet);
        if (sheet !== ABILITY.sheet) registerSheet(kind, types, sheet, `FRG.Game.${id}`);
      }
    }
    for (const type of Object.keys(actors)) registerBars(type, bars);
    registerModels("ChatMessage", messages);
    registerRolls(rolls);
    init?.();
  }
  readOldFormats();
  registerHelpers();
  registerGlossary();
  void loadPartials([
    ...PARTIALS.trim()
      .split(/\s+/)
      .map((name) => `parts/${name}`),
    ...GAMES.flatMap(({ id, partials }) => partials.map((name) => `${id}/${name}`)),
  ]);
  followTurns();
  extendTracker(foesInTracker, forecastInTracker);
  offerForecast();
  keepFocusKeys();
  keepHeldClicks(document);
  registerTools();
  // A sheet's targets include the scene's light.
  onHook(["updateScene", "canvasReady"], redrawSheets);
  numberLookAlikes();
  followRenames();
  roundTokens();
  offerToItemPiles();
  offerToHealthEstimate();
  hideOtherPacks();
  startHotbar();
  startTurnBar();
  startLinks(readGmLink);
});

onHook("ready", () => {
  startExchanges({
    redraw: refresh,
    report(card, entries) {
      floatEntries(card, entries);
      spendTime(card);
    },
    announce(card) {
      announce(card);
      floatNews(card);
      redrawTurnBar();
    },
  });
  startAlerts();
  startFloats();
  followAims(redrawAims);
  startFoes();
  followStashes();
  showGreetings();
  startPopUps();
  followVolleys();
  followLights();
  followTime(redrawSheets);
  startClock();
  startRounds();
  startTriggers(redrawSheets);
  followBleeds();
  migrateImports();
  void greet(migrateWorld);
  void warmUpSheets();
});
