/** Who writes to an actor: one active owner, a GM when there is one, and the next in line if that one does nothing. */

/** Users whose tab is connected but has left its work undone. */
const unresponsive = new Set<string>();

export function settlerOf(actor: Actor.Implementation): User.Implementation | null {
  return lineFor(actor)[0] ?? null;
}

/** 0 for the user who settles this actor, and -1 for one who never does. */
export function placeInLine(actor: Actor.Implementation): number {
  return actor.isOwner ? lineFor(actor).findIndex(({ isSelf }) => isSelf) : -1;
}

/** Those ahead of this user are not waited for again until they are heard from. */
export function passOver(actor: Actor.Implementation): void {
  for (const { id } of lineFor(actor).slice(0, placeInLine(actor))) unresponsive.add(id ?? "");
}

export function heardFrom(userId: string): void {
  unresponsive.delete(userId);
}

/** Highest role first and ties by id, so that every client agrees. */
function lineFor(actor: Actor.Implementation): User.Implementation[] {
  return game.users
    .filter((user) => user.active && !unresponsive.has(user.id) && actor.testUserPermission(user, "OWNER"))
    .sort((one, other) => other.role - one.role || (one.id < other.id ? -1 : 1));
}
