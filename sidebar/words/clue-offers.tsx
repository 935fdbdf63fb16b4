import type { JSX } from 'preact';
import type { Fill } from '../../src/app/protocol';
import { plural } from '../../src/base/plural';
import { Button, Tick } from '../controls';
import { call } from '../server';
import type { Tools } from '../tools';

export interface ClueOffer {
  label: string;
  fill: Fill;
  wanted: boolean;
  /** Emoji, any of which may be the clue. */
  choices?: string[];
}

interface Props {
  tools: Tools;
  place: number;
  heading: string;
  offers: ClueOffer[];
  setOffers(offers: ClueOffer[]): void;
}

/** Clues for the teacher to see before any goes into the list. */
export function ClueOffers({ tools: { desk, work, busy }, place, heading, offers, setOffers }: Props): JSX.Element {
  const accept = (): Promise<void> =>
    work.start('Filling in…', async () => {
      const fills = offers.filter(({ wanted }) => wanted).map(({ fill }) => fill);
      const filled = await desk.change(() => call('fillEmptyCells', { place, fills }));
      const skipped =
        filled < fills.length ? ` ${plural(fills.length - filled, 'row')} had changed, and stayed as they were.` : '';
      setOffers([]);
      return { text: `${plural(filled, 'clue')} filled in.${skipped}` };
    });
  const change = (offer: ClueOffer, changed: Partial<ClueOffer>): void =>
    setOffers(offers.map((each) => (each === offer ? { ...each, ...changed } : each)));
  return (
    <div class="offers">
      <b>{heading} Untick any you do not want.</b>
      {offers.map((offer) => (
        <div class="offer">
          <Tick label={offer.label} value={offer.wanted} change={(wanted) => change(offer, { wanted })} />
          {offer.choices && (
            <div class="emoji-choices" role="radiogroup" aria-label={`Emoji for ${offer.label}`}>
              {offer.choices.map((text) => (
                <label>
                  <input
                    type="radio"
                    name={`emoji-${offer.fill.row}`}
                    checked={offer.wanted && text === offer.fill.text}
                    onChange={() => change(offer, { wanted: true, fill: { ...offer.fill, text } })}
                  />
                  {text}
                </label>
              ))}
            </div>
          )}
        </div>
      ))}
      <Button busy={busy} press={accept}>
        Put these in my list
      </Button>
    </div>
  );
}
