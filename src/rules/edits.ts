type Keyed<Value> = Readonly<Record<string, Value>>;

/** One user's edits, laid over whatever others have saved since their editor was opened. */
export function withEdits<Value>(opened: Keyed<Value>, edited: Keyed<Value>, current: Keyed<Value>): Keyed<Value> {
  const entries = Object.keys({ ...edited, ...current }).flatMap((key): [string, Value][] => {
    const value = JSON.stringify(edited[key]) === JSON.stringify(opened[key]) ? current[key] : edited[key];
    return value === undefined ? [] : [[key, value]];
  });
  return Object.fromEntries(entries);
}
