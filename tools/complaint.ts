/** A command that cannot be carried out as it was asked. The message says why. */
export class Complaint extends Error {}

/** Prints a complaint, or a refusal by the operating system, without a stack trace. Any other error is a fault. */
export async function runCommand(command: () => void | Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    if (!(error instanceof Complaint || (error instanceof Error && "syscall" in error))) throw error;
    console.error(error.message);
    process.exit(1);
  }
}
