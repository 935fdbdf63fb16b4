import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { callsForStyles } from '../../dev/bench/call-counts';
import { damageScripts } from '../../dev/sheets/google/html-service';
import { serve } from '../../dev/sheets/server';
import { pushProject, StandIn } from '../../dev/sheets/stand-in';

const SCOPES = ['https://www.googleapis.com/auth/spreadsheets.currentonly'];
const standInFor = (code) =>
  new StandIn(pushProject({ 'Code.js': code, 'appsscript.json': JSON.stringify({ oauthScopes: SCOPES }) }));
const run = (body) =>
  standInFor(
    `function f() { const book = SpreadsheetApp.getActiveSpreadsheet(), sheet = book.getActiveSheet(); ${body} }`,
  ).runFromPage('f', []);

test.each(['class A { x = 1 }', 'var a = 1_000', 'var a = 1n', 'a ??= 1', 'export {}'])('a push refuses %s', (code) => {
  expect(() => standInFor(code)).toThrow(SyntaxError);
});

test.each([
  ['sheet.getRange(1001, 1)', /outside the dimensions/],
  ['sheet.getRange(1, 1, 0, 1)', /at least 1/],
  ['sheet.getRange(1, 1, 2, 1).setValues([["a"]])', /does not match/],
  ['sheet.getRange(1, 1).setValues([["a".repeat(50001)]])', /maximum of 50000/],
  ['sheet.getRangeList([])', /at least one range/],
  ['sheet.addDeveloperMetadata("k", "a".repeat(30000), "DOCUMENT")', /storage limit/],
  ['book.insertSheet("SHEET1", 0)', /already exists/],
  ['book.deleteSheet(sheet)', /all the visible sheets/],
  ['PropertiesService.getDocumentProperties().setProperty("k", "a".repeat(9300))', /too large/],
  ['SpreadsheetApp.getUi().showSidebar(null)', /script.container.ui/],
  ['ScriptApp.requireScopes("FULL", ["other"])', /does not use the scope/],
  ['try { Utilities.sleep(200000); Utilities.sleep(200000); } catch (_) {}', /maximum execution time/],
  ['sheet.clear()', /does not model Sheet.clear/],
  ['sheet.hideColumns(1, 2, 3)', /does not model .* 3 arguments/],
  ['sheet.hideColumns(26, 2)', /out of bounds/],
  ['sheet.state', /does not model/],
  ['return { at: new Date() }', /cannot carry/],
  ['setTimeout(f)', /not defined/],
  ['new TextEncoder()', /not defined/],
])('%s throws', (body, message) => {
  expect(() => run(body)).toThrow(message);
});

test('text is parsed as if typed', () => {
  const body = `return sheet.getRange(1, 1, 1, 5).setValues([["007", "'tis", "=1+2", "true", "1/2"]]).getValues()[0]
    .map((value) => value instanceof Date ? "date" : value)`;
  expect(run(body)).toEqual([7, 'tis', '#ERROR!', true, 'date']);
});

test('a list of ranges gives them back in another order, and without repeats', () => {
  const body = 'return sheet.getRangeList(["A1:A2", "B1:B2", "A1:A2"]).getRanges().map((it) => it.getA1Notation())';
  expect(run(body)).toEqual(['B1:B2', 'A1:A2']);
});

test('a whole text has null for a style in which its runs differ, and its methods are counted apart', () => {
  const standIn = standInFor(`function f() {
    const style = (italic) => SpreadsheetApp.newTextStyle().setBold(false).setItalic(italic).build();
    const builder = SpreadsheetApp.newRichTextValue().setText('ab');
    const whole = builder.setTextStyle(0, 1, style(true)).setTextStyle(1, 2, style(false)).build().getTextStyle();
    return [whole.isBold(), whole.isItalic()];
  }`);
  expect([...standIn.run('f')]).toEqual([false, null]);
  expect(callsForStyles(standIn)).toEqual(['RichTextValue.getTextStyle', 'TextStyle.isBold', 'TextStyle.isItalic']);
});

test('a service call at the top level loses the menu', () => {
  expect(() => standInFor('PropertiesService.getDocumentProperties(); function onOpen() {}').open()).toThrow(
    /permission/,
  );
});

test('each run starts afresh, and a page reaches only public top-level functions', () => {
  const standIn = standInFor('var n = 0; function f() { return ++n } function g_() {} this.h = f');
  expect([standIn.runFromPage('f', []), standIn.runFromPage('f', [])]).toEqual([1, 1]);
  expect(() => standIn.runFromPage('g_', [])).toThrow(/Cannot call/);
  expect(() => standIn.runFromPage('h', [])).toThrow(/not found/);
});

test('HtmlService damages strings that look like comments', () => {
  expect(damageScripts('<a href="//b"></a><script>a = "x/*y*/z://w"</script>')).toBe(
    '<a href="//b"></a><script>a = "xz:</script>',
  );
});

test('the server answers only its own page', async () => {
  const { url, server } = await serve(standInFor(''), 0);
  onTestFinished(() => server.close());
  const status = (headers) =>
    new Promise((resolve) => request(`${url}state`, { headers }, (reply) => resolve(reply.resume().statusCode)).end());
  expect(await Promise.all([{}, { origin: 'null' }, { host: 'other.invalid:80' }].map(status))).toEqual([
    200, 403, 403,
  ]);
});

test('google.script.run drops nulls and reorders keys, both ways', () => {
  const standIn = standInFor('function f(sent) { return [JSON.stringify(sent), { a: 1, b: null, c: [null] }] }');
  expect(JSON.stringify(standIn.runFromPage('f', [{ a: 1, b: null, c: 2 }]))).toBe(
    '["{\\"c\\":2,\\"a\\":1}",{"c":[null],"a":1}]',
  );
});

test('with no manifest, the narrow scope needs @OnlyCurrentDoc', () => {
  const scopesOf = (code) => pushProject({ 'Code.js': code }).manifest.oauthScopes;
  expect([scopesOf('/** @OnlyCurrentDoc */'), scopesOf('')]).toEqual([SCOPES, [SCOPES[0].replace('.currentonly', '')]]);
});
