import { nameOf, type Tier } from "../../rules/iconoclast";
import { type Improvement, raiseCost, reviewImprovement } from "../../rules/iconoclast/advancement";
import { createIn, update, updateIn } from "../../platform/documents";
import { redrawWith } from "../../platform/library";
import { modelOf } from "../../platform/model";
import type { Data } from "../../platform/system";
import { t } from "../../platform/text";
import { assertSaved } from "../../creation/save";
import { postReport } from "../../ui/report-card";
import type { Catalog } from "../../creation/catalog";
import { noticeTexts } from "../../ui/section";
import { ToolWindow, overruleBox, type ToolView } from "../../ui/tool-window";
import { IconModel } from "../models/icon";
import { loadCatalog, tiersIn, tierSource } from "../creation/items";
import { TierPicker } from "../creation/tier-picker";

/** Spends an icon's IP. It reads the sheet afresh each time, so an award shows at once. */
class ImproveWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: Data = { position: { width: 640, height: 620 } };

  readonly #skills: TierPicker;
  readonly #unfollow: () => void;
  #overruled = false;

  constructor(
    readonly actor: Actor,
    readonly catalog: Catalog,
  ) {
    super("iconoclast");
    this.#unfollow = redrawWith(actor, this);
    this.#skills = new TierPicker(tiersIn(catalog), () => this.#model.tree);
  }

  override get title(): string {
    return t("Content.iconoclast.improve", { name: this.actor.name });
  }

  get #model(): IconModel {
    // Only an icon's sheet offers this window.
    return modelOf(this.actor, IconModel) as IconModel;
  }

  #review(): Improvement {
    const { tree, attributes, ip } = this.#model;
    return reviewImprovement(tree.tiers, this.#skills.tiers, { scores: attributes, ip });
  }

  async #raise(raised: Tier[]): Promise<void> {
    const { tree } = this.#model;
    const changes = raised.flatMap(({ path, level }) => {
      const known = tree.at(path);
      return known ? { _id: known.parent.id, "system.level": level } : [];
    });
    const learned = raised.filter(({ path }) => !tree.at(path)).map((tier) => tierSource(tier, this.catalog));
    await updateIn(this.actor, "Item", changes);
    if (learned.length) await createIn(this.actor, "Item", learned);
  }

  async #spend(): Promise<void> {
    const { tree, ip } = this.#model;
    const levelOf = ({ path }: Tier) => tree.at(path)?.level ?? 0;
    const raised = this.#skills.tiers.filter((tier) => tier.level > levelOf(tier));
    const rows = raised.map((tier) => ({ label: nameOf(tier), value: `${levelOf(tier)} → ${tier.level}` }));
    const paid = Math.min(this.#review().cost, ip);
    if (paid) assertSaved(await update(this.actor, { "system.ip": ip - paid }));
    try {
      await this.#raise(raised);
      assertSaved(!this.#review().cost);
    } catch (error) {
      // Refunds the IP for the levels that were not saved.
      await update(this.actor, { "system.ip": this.#model.ip + Math.min(this.#review().cost, paid) });
      throw error;
    }
    await this.close();
    const title = t("Content.iconoclast.spent", { name: this.actor.name, cost: paid });
    const left = { label: t("Icon.Field.ip"), value: `${ip} → ${ip - paid}` };
    await postReport({ game: "iconoclast", title, groups: [{ rows }, { rows: [left] }] });
  }

  protected override view(): ToolView {
    const { attributes, ip } = this.#model;
    const { cost, broken } = this.#review();
    const next = ({ level }: Tier) => [t("Content.iconoclast.nextCosts", { cost: raiseCost(level) })];
    const budget = [
      { label: t("Content.iconoclast.cost"), value: cost },
      { label: t("Content.iconoclast.ipLeft"), value: ip - cost },
    ];
    return {
      sections: this.#skills.sections(attributes, t("Content.iconoclast.improveHint"), next),
      summary: [budget, this.#skills.counts(attributes)],
      problems: noticeTexts(broken),
      overrule: overruleBox(broken, this.#overruled, (on) => (this.#overruled = on)),
      status: broken.length && !game.user.isGM ? t("Content.askGm") : "",
      footer: [
        {
          action: "spend",
          label: t("Content.iconoclast.spend", { cost }),
          primary: true,
          disabled: !cost || (broken.length > 0 && !this.#overruled),
          run: () => this.#spend(),
        },
      ],
    };
  }

  protected override _onClose(options: Data): void {
    super._onClose(options);
    this.#unfollow();
  }
}

export const improve = async (actor: Actor): Promise<unknown> =>
  new ImproveWindow(actor, await loadCatalog()).render({ force: true });
