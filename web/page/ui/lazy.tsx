import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { notifyOfError } from "../state/notices.ts";

/** A component that is fetched when it is first shown, and is nothing until then. */
export function lazy(load: () => Promise<ComponentType>): ComponentType {
  const loaded = signal<ComponentType | null>(null);
  return () => {
    useEffect(() => {
      load().then((component) => {
        loaded.value = component;
      }, notifyOfError);
    }, []);
    return loaded.value && <loaded.value />;
  };
}
