import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../controls';

interface Props {
  kind?: 'link';
  label: string;
  busy?: boolean;
  accept?: string;
  multiple?: boolean;
  /** It gets at least one. */
  take(files: File[]): void;
}

export function FileButton({ kind, label, busy, accept, multiple, take }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(currentTarget.files ?? [])];
    if (files.length > 0) take(files);
    // So that the same file can be chosen again.
    currentTarget.value = '';
  };
  return (
    <>
      <Button {...{ kind, busy }} press={() => input.current?.click()}>
        {label}
      </Button>
      <input type="file" hidden ref={input} {...{ accept, multiple }} onChange={open} />
    </>
  );
}
