import { carryingPictures } from '../src/app/picture-transport';
import {
  type Answers,
  adviceOn,
  CLAUDE,
  type Endpoint,
  HOMEWORK,
  type Outcome,
  type Replies,
  type Request,
  STORE,
  TABS,
} from '../src/app/protocol';
import type { Host } from './host';
import { PagePreview } from './print/page-preview';
import { ServerFailure } from './server';

interface Runner {
  withSuccessHandler(handler: (outcome: string) => void): Runner;
  withFailureHandler(handler: (error: Error) => void): Runner;
  serve(json: string, secret: string): void;
}
declare const google: { script: { run: Runner; host: { close(): void } } };

async function send<E extends Endpoint>(endpoint: E, request: Request<E>): Promise<Replies[E]> {
  const secret = document.querySelector('main')?.dataset.secret ?? '';
  const text = await new Promise<string>((resolve, reject) =>
    google.script.run
      .withSuccessHandler(resolve)
      .withFailureHandler(({ message }) => reject(new Error(adviceOn(message))))
      .serve(JSON.stringify({ endpoint, request }), secret),
  );
  const outcome: Outcome<Replies[E]> = JSON.parse(text);
  if ('failure' in outcome) throw new ServerFailure(outcome.failure);
  return outcome.value;
}

const sendWithPictures = carryingPictures(send);

function onServer<Group extends object>(group: Group): Answers<Group> {
  const endpoints = Object.keys(group) as Endpoint[];
  const answers = endpoints.map((endpoint) => [endpoint, (request: never) => sendWithPictures(endpoint, request)]);
  return Object.fromEntries(answers);
}

/** The tabs are outside the sidebar, so reaching one takes the focus from it. */
function watch(): () => boolean {
  let hasStayed = document.hasFocus();
  addEventListener('blur', () => (hasStayed = false), { once: true });
  return () => hasStayed;
}

/** The add-on, whose requests go to its script on Google's servers. */
export const sheetsHost: Host = {
  store: onServer(STORE),
  tabs: onServer(TABS),
  homework: onServer(HOMEWORK),
  claude: onServer(CLAUDE),
  downloadLabel: 'Download PDF',
  Preview: PagePreview,
  isForPictures: () => true,
  watch,
  closeDialog: () => google.script.host.close(),
};
