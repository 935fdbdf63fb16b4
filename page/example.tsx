import type { JSX } from 'preact';

/** The example list's first page, as SVG. The build sets it, so that it is there at the first paint. */
declare const EXAMPLE_PAGE: string;

export function Example(): JSX.Element {
  return (
    <>
      <p class="about-sheet">
        <b>Example</b> Paste your words, and your own puzzle will show here.
      </p>
      <div
        class="example"
        role="img"
        aria-label="An example crossword"
        dangerouslySetInnerHTML={{ __html: EXAMPLE_PAGE }}
      />
    </>
  );
}
