import type { ComponentType, JSX } from 'preact';
import { Tiles } from '../controls';
import type { PuzzleTools } from '../tools';
import { OnPaper } from './on-paper';
import { OnScreen } from './on-screen';

/** Each way's picture, as the path of a line drawing. */
const WAYS = {
  'On paper': 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  'On screen': 'M3 4h18v12H3zM8 20h8M12 16v4',
  'As homework': 'M3 11l9-8 9 8M5 10v11h14V10M10 21v-6h4v6',
};
export type HandOutWay = keyof typeof WAYS;

interface Props {
  tools: PuzzleTools;
  way: HandOutWay;
  setWay(way: HandOutWay): void;
  keyOnly: boolean;
  setKeyOnly(keyOnly: boolean): void;
  Homework: ComponentType<PuzzleTools>;
}

export function HandOutStep({ tools, way, setWay, keyOnly, setKeyOnly, Homework }: Props): JSX.Element {
  const tiles = (Object.keys(WAYS) as HandOutWay[]).map((name) => ({
    value: name,
    name,
    picture: (
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={WAYS[name]} />
      </svg>
    ),
  }));
  return (
    <>
      <Tiles label="How pupils get it" look="ways" value={way} change={setWay} tiles={tiles} />
      <section class="way stack" aria-label={way}>
        {way === 'On paper' && <OnPaper {...{ tools, keyOnly, setKeyOnly }} />}
        {way === 'On screen' && <OnScreen {...tools} />}
        {way === 'As homework' && <Homework {...tools} />}
      </section>
    </>
  );
}
