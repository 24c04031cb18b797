/**
 * Runs a command, and reports a failure by its message alone.
 * @param {() => Promise<void>} command
 * @returns {Promise<void>}
 */
export async function runCommand(command) {
  try {
    await command();
  } catch (error) {
    // The other built-in errors without a code are faults in the code, and need their stack.
    const isFault = !(error instanceof Error) || (error.name !== "Error" && !("code" in error));
    console.error(isFault ? error : error.message);
    process.exitCode = 1;
  }
}
