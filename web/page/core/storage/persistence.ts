let hasAsked = false;

/**
 * Asks the browser not to clear the site's storage by itself. Firefox puts the question to the user,
 * so it waits until there is work to keep, and is asked once in a visit.
 */
export function requestPersistence(): void {
  if (hasAsked) return;
  hasAsked = true;
  // A page that is served over plain HTTP has no `navigator.storage`.
  navigator.storage?.persist().catch(console.warn);
}
