import { gameSetting } from "../platform/settings";
import { t } from "../platform/text";
import { defaultGame, GAMES } from "../models/games";
import { ask } from "../ui/dialog";
import { optionsOf } from "../ui/field";
import { runTool } from "./buttons";

/** Asks which game a new world plays, and welcomes its GM. */
export async function askForGame(): Promise<void> {
  const ids = GAMES.map(({ id }) => id);
  const picked = await ask({
    title: t("Game.question"),
    confirm: t("Game.confirm"),
    values: { game: defaultGame().id },
    groups: () => [
      {
        fields: [
          { name: "game", label: t("Setting.game.name"), options: optionsOf(ids, "Game"), wide: true },
        ],
      },
    ],
    preview: ({ game }) => ({ figures: [], lines: [t(`Game.${game}Hint`), t("Game.later")] }),
  });
  if (!picked) return;
  await gameSetting.set(picked.game);
  await runTool("welcome");
}
