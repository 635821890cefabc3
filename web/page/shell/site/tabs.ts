/** Each tab holds this lock, shared, so that they can be counted. */
const TAB_LOCK = "moonlens.tab";

export function joinTabs(): void {
  navigator.locks.request(TAB_LOCK, { mode: "shared" }, () => new Promise(() => {}));
}

export async function hasOtherTabs(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.filter((lock) => lock.name === TAB_LOCK).length > 1;
}
