import Anthropic from '@anthropic-ai/sdk';
import { jsonSchemaOutputFormat } from '@anthropic-ai/sdk/helpers/json-schema';
import { describe, expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { clueFill } from '../../src/app/clues/fills';
import { recipeOf } from '../../src/app/generate';
import { findList, project, rowsOf, server, spreadsheetWith, tab, tabs } from '../support/addon';
import { ANIMALS } from '../support/lists';
import { error, KEY, message, mockAnthropic, words } from '../support/mock-anthropic';

const COMMON = {
  audience: { level: 'ages 8 to 10', difficulty: 'oblique' },
  rules: { language: 'fr', keepAccents: false },
};
const theme = (standIn, count = 3) =>
  server(standIn, 'suggestList', { ...COMMON, theme: '=Wild "animals"', count }).entries;
const GOOD = words(ANIMALS.slice(1));
const recipe = (standIn) => recipeOf('crossword', findList(standIn), server(standIn, 'preferences'));

async function withClaude(replies, rows = []) {
  const standIn = spreadsheetWith(rows);
  server(standIn, 'saveKey', KEY);
  return { standIn, mock: await mockAnthropic(standIn, replies) };
}

test('our request is the one that the official SDK sends', async () => {
  const { standIn, mock } = await withClaude([GOOD]);
  theme(standIn);
  const [{ body }] = await mock.requests();
  const output_config = { format: jsonSchemaOutputFormat(body.output_config.format.schema) };
  await new Anthropic({ apiKey: KEY, authToken: null, baseURL: mock.url }).messages.create({ ...body, output_config });
  const essentials = ({ path, headers, body }) => ({
    path,
    body,
    headers: Object.entries(headers)
      .filter(([name]) => /^(anthropic-|authorization|x-api-key|content-type|accept$)/.test(name))
      .sort(),
  });
  const [ours, theirs] = (await mock.requests()).map(essentials);
  expect(ours).toEqual(theirs);
  expect(body.system).toMatch(/Write 7 different answers.*ages 8 to 10.*Français.*indirect/s);
  expect(JSON.parse(body.messages[0].content)).toEqual({ theme: '=Wild "animals"' });
  expect(project.manifest.urlFetchWhitelist).toEqual(['https://api.anthropic.com/']);
});

test('a theme gives a list with the bad entries dropped, and a list is added as text', async () => {
  const bad = [
    ['Otter', 'A repeat'],
    ['x'.repeat(30), 'Long'],
    ['moth', 'Moths like light'],
    ['a', 'Short'],
    ['emu', ''],
  ];
  const fine = [
    ['007', '=IMPORTDATA("x")'],
    ['<b>yak</b>', "'Shaggy'"],
  ];
  const { standIn } = await withClaude([words([ANIMALS[1], ...bad, ...fine, ANIMALS[3]])]);
  const rows = theme(standIn).map(({ answer, clue }) => [answer, clue]);
  expect(rows).toEqual([ANIMALS[1], ...fine]);
  server(standIn, 'addList', { name: '=Wild', rows });
  expect(rowsOf(tab(standIn, '=Wild')).slice(0, 4)).toEqual([...rows, []]);
  expect(theme(standIn, 10)).toHaveLength(4);
});

describe('setbacks', () => {
  test.each([
    ['a wrong key', error(401, `invalid key ${KEY}`), 1, /does not accept your API key/],
    ['no credit', error(402), 1, /no credit left/],
    ['a low balance', error(400, 'Your credit balance is too low'), 1, /no credit left/],
    ['a spend limit', error(429, '', { details: { error_code: 'enforced_spend_limit_reached' } }), 1, /spending limit/],
    ['an unknown model', error(404), 1, /Choose another/],
    ['a rate limit', error(429), 3, /too many requests/],
    ['a long wait', { status: 429, headers: { 'retry-after': '120' }, body: {} }, 1, /too many requests/],
    ['overload', error(529), 3, /too busy/],
    [
      'being told not to retry',
      error(500, '', { headers: { 'x-should-retry': 'false' } }),
      1,
      /too busy or is not working/,
    ],
    ['an echoed key', error(400, `Bad ${KEY}`), 1, /refused the request \(400\): “Bad \[key\]”/],
    ['a redirect', { status: 307, headers: { location: '/elsewhere' }, body: {} }, 1, /307/],
    ['no reply', { drop: true }, 3, /did not answer/],
    ['a refusal', message('', 'refusal'), 1, /said no to this request/],
    ['a cut-off reply', message('{"entries": [', 'max_tokens'), 1, /stopped before the end/],
    ['a failed schema', { body: { ...GOOD.body, stop_reason: 'schema_enforcement_failed' } }, 1, /could not be read/],
    ['a malformed reply', message('{"entries": [7]}'), 1, /could not be read/],
    ['nothing usable', words([['a', 'b']]), 1, /None of the words can be used/],
  ])('%s ends in a plain message, with nothing written', async (_, reply, tries, said) => {
    const { standIn, mock } = await withClaude([reply]);
    expect(() => theme(standIn)).toThrow(said);
    expect(await mock.requests()).toHaveLength(tries);
    expect(tabs(standIn)).toEqual(['Unit 4']);
  });

  test('a passing fault is retried', async () => {
    const { standIn } = await withClaude([error(529), error(429), GOOD]);
    expect(theme(standIn)).toHaveLength(3);
  });

  test('an unticked permission is named', async () => {
    const { standIn } = await withClaude([GOOD]);
    standIn.world.trouble.untickedScopes = ['script.external_request'];
    expect(() => theme(standIn)).toThrow(/permission to connect to Anthropic/);
  });
});

test('the key is in user properties alone, even if echoed, and can be removed', async () => {
  const { standIn, mock } = await withClaude([words([['otter', `Swimmer ${KEY}`]])]);
  const replies = [
    server(standIn, 'saveKey', KEY),
    server(standIn, 'saveModel', 'claude-haiku-5-5'),
    server(standIn, 'preferences'),
    theme(standIn),
  ];
  const { userProperties, ...rest } = standIn.world;
  expect(JSON.stringify([replies, rest])).not.toContain(KEY);
  expect(Object.values(userProperties)).toContain(KEY);
  expect(() => server(standIn, 'saveModel', KEY)).toThrow(/model name like claude-/);

  expect(() => server(standIn, 'saveKey', '')).toThrow(/does not look like/);
  expect(server(standIn, 'claudeStatus').hasKey).toBe(true);
  expect(server(standIn, 'removeKey').hasKey).toBe(false);
  expect(JSON.stringify(standIn.world)).not.toContain(KEY);
  expect(() => theme(standIn)).toThrow(/Enter your Anthropic API key/);
  expect((await mock.requests()).map(({ body }) => body.model)).toEqual(['claude-haiku-5-5']);
});

test('suggested clues match their answers, and a give-away falls back on the spare', async () => {
  const { standIn } = await withClaude([
    words([
      ['CAFE', 'A café'],
      ['cafe', 'Coffee shop'],
      ['cat', 'Pet'],
      ['cat', 'Spare'],
      ['new', 'Unasked'],
    ]),
  ]);
  expect(
    server(standIn, 'suggestClues', { ...COMMON, title: '', language: 'en', answers: ['cat', 'dog', 'café'] }),
  ).toEqual([['Pet', 'Spare'], [], ['Coffee shop']]);
});

test('clues fill only cells that are still empty beside the same answer', () => {
  const standIn = spreadsheetWith([['1. cat'], ['2. dog'], ['3. hen'], ['4. pig']]);
  const found = findList(standIn);
  const fills = [1, 2, 3, 4].map((row) => clueFill(found, recipe(standIn).list, { row, column: 2 }, `=clue ${row}`));
  ACTIONS.type(standIn.world, { row: 1, col: 1, text: 'Mine' });
  ACTIONS.type(standIn.world, { row: 2, col: 0, text: '3. fox' });
  Object.assign(tab(standIn, 'Unit 4').cells[3], { 1: { value: '', display: '', formula: '=""' } });
  expect(server(standIn, 'fillCells', { place: 1, fills })).toBe(1);
  expect(rowsOf(tab(standIn, 'Unit 4'))).toEqual([['1. cat', '=clue 1'], ['2. dog', 'Mine'], ['3. fox'], ['4. pig']]);
});

test('a protected cell stops every fill, and is named', () => {
  const standIn = spreadsheetWith([['cat'], ['dog']]);
  const fills = [1, 2].map((row) => clueFill(findList(standIn), recipe(standIn).list, { row, column: 2 }, 'Pet'));
  tab(standIn, 'Unit 4').protectedBoxes = [{ row: 1, col: 1, rows: 1, cols: 1 }];
  expect(() => server(standIn, 'fillCells', { place: 1, fills })).toThrow(/“Unit 4” is protected/);
  expect(rowsOf(tab(standIn, 'Unit 4'))).toEqual([['cat'], ['dog']]);
});
