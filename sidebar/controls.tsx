import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Two ticks with labels this long fit on one line. */
const SHORT_LABEL = 13;

interface Bound<T> {
  label: string;
  value: T;
  change(value: T): void;
}

/** `busy` leaves the button focusable, so that the keyboard keeps its place while a task runs. */
export function Button(props: {
  press(): void;
  kind?: 'primary' | 'link';
  busy?: boolean;
  /** For a screen reader, where several buttons have the same text. */
  label?: string;
  children: ComponentChildren;
}): JSX.Element {
  const { press, kind, busy, label, children } = props;
  return (
    <button type="button" class={kind} aria-label={label} aria-disabled={busy} onClick={() => busy || press()}>
      {children}
    </button>
  );
}

export function Tick({ label, value, change }: Bound<boolean>): JSX.Element {
  return (
    <label class={label.length > SHORT_LABEL ? 'tick' : 'tick short'}>
      <input type="checkbox" checked={value} onChange={() => change(!value)} />
      {label}
    </label>
  );
}

export function Choice<T>({
  label,
  value,
  change,
  options,
}: Bound<T> & { options: readonly (readonly [NoInfer<T>, string])[] }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select onChange={(event) => change(options[event.currentTarget.selectedIndex][0])}>
        {options.map(([option, name]) => (
          <option selected={option === value}>{name}</option>
        ))}
      </select>
    </label>
  );
}

/** Reports a change when the teacher leaves the field, and is left alone while they type. */
export function TextField({
  label,
  value,
  change,
  hint,
  max,
}: Bound<string> & { hint: string; max: number }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.value = value;
  }, [value]);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        ref={input}
        dir="auto"
        placeholder={hint}
        maxLength={max}
        onChange={(event) => change(event.currentTarget.value)}
      />
    </label>
  );
}

/** A whole number, or null when empty. Reports as it is typed: on leaving, it could shift what is being clicked. */
export function NumberField(props: Bound<number | null> & { hint: string; min: number; max: number }): JSX.Element {
  const { label, value, change, hint, min, max } = props;
  const read = (field: HTMLInputElement): number | null =>
    field.value === '' ? null : Math.min(max, Math.max(min, Math.round(field.valueAsNumber)));
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = String(value ?? '');
  }, [value]);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        ref={input}
        placeholder={hint}
        min={min}
        max={max}
        onInput={({ currentTarget }) => change(read(currentTarget))}
        onChange={({ currentTarget }) => Object.assign(currentTarget, { value: read(currentTarget) ?? '' })}
      />
    </label>
  );
}

/** A day such as "2026-03-31". While it is half typed, the last whole one stands. */
export function DayField({ label, value, change }: Bound<string>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="date"
        defaultValue={value}
        max="9999-12-31"
        onChange={({ currentTarget }) => currentTarget.value && change(currentTarget.value)}
        onBlur={({ currentTarget }) => Object.assign(currentTarget, { value: currentTarget.value || value })}
      />
    </label>
  );
}

/** For text that is pasted. */
export function TextBox({ label, value, change, max }: Bound<string> & { max?: number }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <textarea
        class="short"
        maxLength={max}
        value={value}
        onInput={({ currentTarget }) => change(currentTarget.value)}
      />
    </label>
  );
}

export interface Tile<T> {
  value: T;
  name: string;
  picture?: JSX.Element;
}

/** One choice among a few, all in sight. `look` is its class in the style sheet. */
export function Tiles<T>(props: Bound<T> & { look: string; tiles: Tile<NoInfer<T>>[] }): JSX.Element {
  const { label, value, change, look, tiles } = props;
  const group = useId();
  return (
    <fieldset class={`tiles ${look}`}>
      <legend>{label}</legend>
      {tiles.map((tile) => (
        <label>
          <input type="radio" name={group} checked={tile.value === value} onChange={() => change(tile.value)} />
          {tile.picture}
          {tile.name}
        </label>
      ))}
    </fieldset>
  );
}

interface FoldProps {
  label: string;
  /** Says what is inside. */
  hint?: ComponentChildren;
  /** How it starts. */
  isOpen?: boolean;
  children: ComponentChildren;
}

/** What is inside is not made until it is unfolded. */
export function Fold({ label, hint, isOpen = false, children }: FoldProps): JSX.Element {
  const [open, setOpen] = useState(isOpen);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {label} {hint && <small>({hint})</small>}
      </summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}
