// The party at a glance, with the GM's buttons for what they all do together.
import { clamp } from "../rules/numbers";
import { actorAt, openSheet } from "../platform/documents";
import type { Pool } from "../platform/fields";
import { changeHooks, onHook } from "../platform/hooks";
import { droppedSubjects } from "../platform/subjects";
import { templatePath, type Data } from "../platform/system";
import { moneyText, t } from "../platform/text";
import type { ActorModel } from "../models/actor";
import { currentGame } from "../models/games";
import { party, placeOf, setPlaces, type Place } from "../models/party";
import { askForHarm } from "../ui/actions/harm";
import { askForRoll } from "../ui/actions/request";
import { checkboxField } from "../ui/form-field";
import { statusValues } from "../ui/sheets/status";
import { lootTheFallen } from "../ui/trade/loot";
import { action, ForgeWindow } from "../ui/window";
import { passTime, restParty } from "./downtime";
import type { GameParty } from "./game";
import { addToParty, askToAdd } from "./members";
import { awardMoney } from "./money";
import { openPartyStash, providePartyStash } from "./stash";

/** The GM's buttons by their `data-action`, each labeled `FRG.Party.<action>`. */
const COMMANDS: Record<string, { icon: string; run(rules: GameParty): unknown }> = {
  request: { icon: "dice-d20", run: () => askForRoll() },
  harm: { icon: "heart-pulse", run: () => askForHarm() },
  money: { icon: "coins", run: awardMoney },
  loot: { icon: "sack-dollar", run: lootTheFallen },
  advance: { icon: "star", run: (rules) => rules.advanceParty() },
  time: { icon: "hourglass-half", run: passTime },
  rest: { icon: "bed", run: restParty },
};

/** The conditions that everyone may know of. */
const PUBLIC_CONDITIONS = ["dead", "unconscious"];

const meter = ({ label, value, max }: Pool & { label: string }): object => ({
  label,
  value,
  max,
  share: max > 0 ? clamp(Math.round((100 * value) / max), 0, 100) : 0,
});

/** A character as this user may see them: without their numbers, unless the user may observe them. */
function memberView(model: ActorModel, rules: GameParty): object {
  const actor = model.parent;
  const isObserved = actor.testUserPermission(game.user, "OBSERVER");
  const conditions = statusValues(model)
    .holding.filter(({ id = "" }) => isObserved || PUBLIC_CONDITIONS.includes(id))
    .map((chip) => (isObserved ? chip : { ...chip, left: "" }));
  const known = actor.visible
    ? { uuid: actor.uuid, name: actor.name, img: actor.img, conditions }
    : { name: actor.prototypeToken.name, conditions };
  if (!isObserved) return known;
  const { facts } = rules.glance(model);
  return {
    ...known,
    isObserved,
    share: checkboxField(
      `share-${actor.uuid}`,
      t("Party.getsShareOf", { name: actor.name }),
      placeOf(model) === "share",
      (has) => setPlace(actor.uuid, has ? "share" : "noShare"),
    ),
    pools: model.pools.map((name) => ({
      name,
      ...meter({ label: t(`Pool.${name}`), ...model.poolOf(name) }),
    })),
    armor: model.wornArmor.map(meter),
    facts: [{ label: t("Party.purse"), value: moneyText(model.game, model.money) }, ...facts],
  };
}

/** The redraw puts a box back if its change was not saved. */
function setPlace(uuid: string, place: Place): void {
  const actor = actorAt(uuid);
  if (actor) void setPlaces([[actor, place]]).finally(() => current?.follow());
}

class PartyWindow extends ForgeWindow {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["frg-party"],
    window: { resizable: true },
    position: { width: 800 },
    // None is awaited, so that an open dialog does not hold up the other buttons.
    actions: {
      ...Object.fromEntries(
        Object.entries(COMMANDS).map(([name, command]) => [
          name,
          action(({ rules }: PartyWindow) => void command.run(rules)),
        ]),
      ),
      open: action((_, uuid) => openSheet(actorAt(uuid))),
      stash: action(({ gameId }: PartyWindow) => gameId && openPartyStash(gameId)),
      add: action(() => void askToAdd()),
      takeOut: action((_, uuid) => setPlace(uuid, "out")),
    },
  };

  static override PARTS = { body: { template: templatePath("party") } };

  readonly gameId = currentGame()?.id;

  constructor(readonly rules: GameParty) {
    super();
  }

  override get title(): string {
    return t("Party.title");
  }

  /** It shows only what is stored, so it waits for the world to change. */
  protected override onChange(): void {}

  /** Its rules are one game's, so it closes if that changes. */
  protected override onWorldChange(): unknown {
    return this.rendered && (this.gameId === currentGame()?.id ? this.render() : this.close());
  }

  protected override values(): object {
    const commands = Object.entries(game.user.isGM ? COMMANDS : {});
    return {
      game: this.gameId,
      isGM: game.user.isGM,
      members: party().map((model) => memberView(model, this.rules)),
      commands: commands.map(([action, { icon }]) => ({ action, icon, label: t(`Party.${action}`) })),
    };
  }

  protected override async _onFirstRender(context: object, options: Data): Promise<void> {
    await super._onFirstRender(context, options);
    if (this.gameId) void providePartyStash(this.gameId);
    if (game.user.isGM) this.acceptDrops((event) => droppedSubjects(event).then(addToParty));
  }
}

let current: PartyWindow | undefined;

onHook(changeHooks("Actor", "Item", "ActiveEffect"), () => current?.follow());
onHook(["updateWorldTime", "updateCombat", "updateUser", "createSetting", "updateSetting"], () =>
  current?.follow(),
);

export function openParty(rules: GameParty): Promise<unknown> {
  if (current?.gameId !== currentGame()?.id) void current?.follow();
  if (!current || current.gameId !== currentGame()?.id) current = new PartyWindow(rules);
  return current.render({ force: true });
}
