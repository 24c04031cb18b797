/**
 * What the life pool cannot tell: an assassin kills at full HP. Each mark counts what set it, so that undoing
 * one of two killing blows leaves the victim dead.
 */
export interface Marks {
  slain: number;
  bleeding: number;
  stabilized: number;
  knockedOut: number;
}

export interface Dying {
  dead: boolean;
  unconscious: boolean;
  bleeding: boolean;
}
