import { useLayoutEffect, useRef } from 'preact/hooks';

/** Hears an event anywhere in the window, before its target does. */
export function useListener<K extends keyof WindowEventMap>(name: K, hear: (event: WindowEventMap[K]) => void): void {
  const latest = useRef(hear);
  latest.current = hear;
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener(name, (event) => latest.current(event), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [name]);
}
