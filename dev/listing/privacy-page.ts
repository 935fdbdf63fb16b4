import { readFileSync } from 'node:fs';
import { marked } from 'marked';

export function privacyPage(): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Interlock: privacy</title>
<style>
body { max-width: 48em; margin: 2em auto; padding: 0 1em; font: 16px / 1.5 system-ui, Arial, sans-serif; }
</style>
</head>
<body>
<main>
${marked(readFileSync('docs/privacy.md', 'utf8'), { async: false })}</main>
</body>
</html>
`;
}
