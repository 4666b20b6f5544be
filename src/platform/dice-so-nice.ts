interface DiceSoNice {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

/** The module never answers for dice that it did not show, or that have already stopped. */
const LONGEST_ROLL_MS = 6000;

/** Resolves when a message's 3D dice have stopped. Undefined when this user is shown none. */
export function diceStopped(message: ChatMessage.Implementation): Promise<unknown> | undefined {
  const module: DiceSoNice | undefined = Reflect.get(game, "dice3d");
  if (!module || !message.id || !message.isRoll || !message.isReadable) return undefined;
  const timeout = new Promise((resolve) => setTimeout(resolve, LONGEST_ROLL_MS));
  return Promise.race([module.waitFor3DAnimationByMessageID(message.id), timeout]);
}
