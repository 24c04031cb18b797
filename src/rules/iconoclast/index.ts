export * from "./armor";
export * from "./attributes";
export * from "./beats";
export * from "./checks";
export * from "./damage";
export * from "./downtime";
export * from "./modifiers";
export * from "./tiers";
