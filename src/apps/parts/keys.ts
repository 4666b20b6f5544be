const PRESSING = [" ", "Enter"];

/**
 * Outside a form, Foundry takes Tab to cycle tokens and Space to pause, even while a button has the focus.
 * This keeps them for our own elements, and presses one that only has the role of a button.
 */
export function keepKeys(event: KeyboardEvent): void {
  const isPress = PRESSING.includes(event.key);
  if (isPress || event.key === "Tab") event.stopPropagation();
  // A key that is held down would press the button again and again, or submit the dialog that it has opened.
  if (event.repeat && event.key === "Enter" && takesEnter(event.target)) return event.preventDefault();

  const { target } = event;
  if (!isPress || !target || !("role" in target) || target.role !== "button") return;
  event.preventDefault();
  target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

function takesEnter(target: EventTarget | null): boolean {
  return (
    !!target &&
    (["button", "input"].includes(Reflect.get(target, "localName")) || Reflect.get(target, "role") === "button")
  );
}
