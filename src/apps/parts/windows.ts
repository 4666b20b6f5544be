type App = foundry.applications.api.ApplicationV2.Any;

/** v14 only, and so missing from the type definitions. */
interface Parent {
  renderChild(child: App): Promise<unknown>;
}

/** Opens a window where the user is working: v14 can move a sheet to a browser window of its own. */
export async function showWindow(app: App): Promise<void> {
  const opener = [...foundry.applications.instances.values()].find(isDetachedAndInUse);
  await (opener && opener !== app && isParent(opener) ? opener.renderChild(app) : app.render({ force: true }));
}

/** Foundry ignores Escape while an input or a form's button has the focus. Call it at a window's first render. */
export function closeOnEscape(app: App): void {
  app.element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.defaultPrevented) return;
    // Foundry's own Escape would close every other window too.
    event.stopPropagation();
    void app.close();
  });
}

function isDetachedAndInUse(app: App): boolean {
  return app.rendered && app.element.ownerDocument !== document && app.element.ownerDocument.hasFocus();
}

function isParent(app: App): app is App & Parent {
  return "renderChild" in app;
}
