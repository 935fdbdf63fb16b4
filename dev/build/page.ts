import type { Kits } from './addon';
import { bundle, csvAsRows, FOR_BROWSER } from './bundle';
import { examplePage } from './example-page';
import { asComment, licencesOf } from './licences';

/** Frames made from `srcdoc` inherit this, so it must allow all that the solver and the board need. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:; " +
  "form-action 'none'; base-uri 'none'";

/** Within a script, these would change where the HTML parser takes it to end. They are only ever in strings. */
const inlined = (script: string): string => script.replace(/<(?=!--|\/?script)/gi, '\\x3c');

/** The whole maker as one file. `definedSources` are those of what `define` holds. */
export async function buildPage(
  define: Record<string, string>,
  { print, clues, office }: Kits,
  definedSources: string[],
): Promise<string> {
  const [script, style] = await Promise.all([
    bundle('page/main.tsx', {
      ...FOR_BROWSER,
      define: { ...define, EXAMPLE_PAGE: JSON.stringify(examplePage()) },
      plugins: [csvAsRows],
    }),
    bundle('page/style.css', FOR_BROWSER),
  ]);
  const licences = licencesOf([
    ...script.sources,
    ...print.sources,
    ...clues.sources,
    ...office.sources,
    ...definedSources,
  ]);
  return `<!-- If you can read this, download this file and then open it in a browser. -->
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Interlock</title>
<link rel="icon" href="data:,">
<style>${style.text}@keyframes unseen{from{visibility:hidden}}</style>
</head>
<body>
<main><p style="animation: unseen 2s step-end">Interlock could not start here. Open this file in an up-to-date browser, and not in a preview.</p></main>
<script>${inlined(script.text)}</script>
<script type="text/plain" id="clue-kit">${clues.text}</script>
<script type="text/plain" id="print-kit">${print.text}</script>
<script type="text/plain" id="office-kit">${office.text}</script>
<script type="text/plain" id="licences">${asComment(licences)}</script>
</body>
</html>
`;
}
