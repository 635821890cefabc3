import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { notifyOfError } from "../state/notices.ts";

/** Makes a hook that fetches something once it is needed, and gives nothing until it has come. */
export function onDemand<Loaded>(load: () => Promise<Loaded>) {
  const loaded = signal<Loaded | undefined>(undefined);
  return function useLoaded(isNeeded = true): Loaded | undefined {
    useLayoutEffect(() => {
      if (!isNeeded) return;
      load().then((value) => {
        loaded.value = value;
      }, notifyOfError);
    }, [isNeeded]);
    return loaded.value;
  };
}

/** A component that is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const useComponent = onDemand(load);
  return (props: Props) => {
    const Component = useComponent();
    return Component && <Component {...props} />;
  };
}
