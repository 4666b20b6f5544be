const PRESSING = [" ", "Enter"];

/**
 * Outside a form, Foundry takes Tab to cycle tokens and Space to pause, even while a button has the focus.
 * This keeps them for our own elements, and presses one that only has the role of a button.
 */
export function keepKeys(event: KeyboardEvent): void {
  const isPress = PRESSING.includes(event.key);
  if (isPress || event.key === "Tab") event.stopPropagation();
  // A key that is held down would press the button again and again.
  if (event.repeat && event.key === "Enter" && isButton(event.target)) return event.preventDefault();

  const { target } = event;
  if (!isPress || !target || !("role" in target) || target.role !== "button") return;
  event.preventDefault();
  target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

function isButton(target: EventTarget | null): boolean {
  return !!target && (Reflect.get(target, "localName") === "button" || Reflect.get(target, "role") === "button");
}
