// V8 keeps what it knows of a class until a full garbage collection, and the class keeps every variable of the bundle.
// So each small collection would copy all that every run since the last had built, which took longer than building it.

import type { Node, Program, Statement } from 'acorn';

/** The function by which the code hands over a way to empty its variables. */
export const ON_END = 'onEndOfRun_';

/** The statements inside `var Interlock = (() => { … })()`, or none if the code is not a bundle. */
function bundleIn({ body }: Program): Statement[] {
  const start = body.find((node) => node.type === 'VariableDeclaration')?.declarations[0].init;
  if (start?.type !== 'CallExpression' || start.callee.type !== 'ArrowFunctionExpression') return [];
  return start.callee.body.type === 'BlockStatement' ? start.callee.body.body : [];
}

function declaredBy(statement: Statement): string[] {
  if (statement.type === 'FunctionDeclaration') return [statement.id.name];
  if (statement.type !== 'VariableDeclaration' || statement.kind === 'const') return [];
  return statement.declarations.flatMap(({ id }) => (id.type === 'Identifier' ? id.name : []));
}

/** The same code on the same lines, with a call to `ON_END` before the bundle's last statement. */
export function withEmptying(code: string, parsed: Program): string {
  const statements = bundleIn(parsed);
  if (statements.length === 0) return code;
  const { start } = statements.at(-1) as Node;
  const emptying = statements.flatMap(declaredBy).map((name) => `${name} = void 0;`);
  return `${code.slice(0, start)};${ON_END}(() => { ${emptying.join(' ')} });${code.slice(start)}`;
}
