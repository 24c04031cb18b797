import { STRENGTHS, type Strength } from "../rules/random";
import { openSheet } from "../platform/documents";
import { folderNamed } from "../platform/library";
import type { Data } from "../platform/system";
import { t } from "../platform/text";
import { createActor } from "./save-actor";
import type { GameCreation } from "./creator";
import { ToolWindow, type ToolView } from "../ui/tool-window";

/** Creates random NPCs. It stays open, so that each further NPC is one click. */
export class RandomWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: Data = { position: { width: 540, height: 460 } };

  readonly #made: Actor[] = [];

  constructor(readonly tools: GameCreation) {
    super(tools.id);
  }

  override get title(): string {
    return t("Content.Tool.random");
  }

  async #make(strength: Strength): Promise<void> {
    const npc = this.tools.randomNpc(strength, await this.tools.catalog());
    const taken = new Set(game.actors.map(({ name }) => name));
    let name = npc.name;
    for (let number = 2; taken.has(name); number++) name = `${npc.name} ${number}`;
    const folder = await folderNamed("Actor", t("Content.Random.folder"));
    this.#made.unshift(await createActor({ ...npc, name }, { folder }));
  }

  protected override view(): ToolView {
    const strengths = STRENGTHS.map((strength) => ({
      action: strength,
      label: t(`Content.Random.${strength}`),
      detail: t(`Content.${this.gameId}.strength.${strength}`),
      run: () => this.#make(strength),
    }));
    const made = this.#made
      .filter(({ id }) => game.actors.has(id ?? ""))
      .map((actor) => ({
        action: `open-${actor.id}`,
        label: actor.name,
        icon: "user",
        run: () => openSheet(actor),
      }));
    return {
      sections: [
        { hint: t("Content.Random.hint"), buttons: strengths },
        ...(made.length ? [{ title: t("Content.Random.made"), buttons: made }] : []),
      ],
      status: this.#made[0] && t("Content.Random.created", { name: this.#made[0].name }),
    };
  }
}
