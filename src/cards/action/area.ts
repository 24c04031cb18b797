// Gives an action that has a radius its targets.
import { tokenOf, type Target } from "../../platform/scene";
import { refuse, t } from "../../platform/text";
import { inRadius, isLeftOut } from "../../models/area";
import type { Performance } from "./perform";

/** The token in the middle of the circle. Null where there is no map, or several targets were picked by hand. */
function centerOf({ targets, user, reach }: Performance): TokenDocument | null {
  // An item that is meant for others never goes off around its user just because they forgot to aim.
  const isAroundUser = reach === "self" || (!reach && !targets.length);
  if (isAroundUser) return user ? tokenOf(user.parent) : null;
  return targets.length === 1 ? (targets[0]?.token ?? null) : null;
}

/** Everyone within so many feet of a single target. Several were picked by hand, and stay as they are. */
export function targetsWithin(feet: number | undefined, targets: Target[]): Target[] {
  const center = feet && centerOf({ action: {}, targets });
  return center ? inRadius(center, feet) : targets;
}

/** The performance, aimed at everyone in its radius but its user and the allies that it spares. Null, with a notice, if that is nobody. */
export function withArea(performance: Performance): Performance | null {
  const { action, user, targets } = performance;
  const { radius: feet, test, damage, spares } = action;
  if (!feet) return performance;
  const center = centerOf(performance);
  const reached = (center ? inRadius(center, feet) : targets).filter(
    ({ actor }) => !isLeftOut(actor, user?.parent, !!center && spares?.includes("allies")),
  );
  if (center && !reached.length) return refuse("Area.nobody", { feet, name: center.name });
  const fact = { label: t("Area.radius"), value: t("Area.feet", { feet }), tone: "" as const };
  return {
    ...performance,
    action: test && damage ? { ...action, test: { ...test, isBlast: true } } : action,
    targets: reached,
    mostTargets: Infinity,
    async extras(rolls) {
      const extras = await performance.extras?.(rolls);
      return center ? { ...extras, facts: [fact, ...(extras?.facts ?? [])] } : { ...extras };
    },
  };
}
