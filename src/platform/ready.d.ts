// Only registration runs before `ready`, and it touches nothing that is missing then.
interface AssumeHookRan {
  ready: never;
}
