// A list that is pasted from a chat or a notes app comes with the marks of Markdown.

const HEADING = /^(#{1,6}) +(?=[^\t]+$)/;
const EMPHASIS = /(?<![\p{L}\p{N}*_])(\*{1,3}|_{1,3})(?=[^\s*_])(.{1,300}?)(?<=[^\s*_])\1(?![\p{L}\p{N}*_])/gu;
/** Bold type sets a term off from its clue, with or without a colon. */
const BOLD_TERM = /^((?:[-*+•]|\d+[.)]) +)?\*{2,3}([^*]{1,80}?):?\*{2,3}:? +(?![-–—=:(→|])/;
/** What parts a table's header from its rows. */
export const TABLE_RULE = /^(?=.*\|)\|?(?: *:?-+:? *(?:\||$))+$/;

/** Asterisks and underscores mean other things too, so only these two signs count. */
export function isMarkdown(text: string): boolean {
  return HEADING.test(text) || /(?<![\w*])\*\*\*?[^\s*][^*]{0,300}\*\*/.test(text);
}

/** Such as "##" for a heading of that level, "**" for a line that is all bold, or "". */
export function headingMarkOf(line: string, below: string): string {
  if (/^={3,}$/.test(below)) return '#';
  return HEADING.exec(line)?.[1] ?? /^(\*\*)[^*]+\*\*:?$/.exec(line)?.[1] ?? '';
}

export function withoutMarkdown(text: string, isWholeLine: boolean): string {
  return (isWholeLine ? text.replace(HEADING, '').replace(/^> ?/, '').replace(BOLD_TERM, '$1$2\t') : text)
    .replace(/!?\[([^\][]{0,300})\]\((?:[^()\s]|\([^()\s]*\)){1,500}\)/g, '$1')
    .replace(/`([^`]+)`/g, '$1')
    .replace(/<br ?\/?>/g, ' ')
    .replace(EMPHASIS, '$2')
    .replace(EMPHASIS, '$2')
    .trim();
}
