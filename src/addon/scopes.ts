export interface Scope {
  url: string;
  /** Completes "Interlock needs your permission to". */
  purpose: string;
}

const ROOT = 'https://www.googleapis.com/auth/';

export const SHEETS: Scope = { url: `${ROOT}spreadsheets.currentonly`, purpose: 'work in this spreadsheet' };
export const SIDEBAR: Scope = { url: `${ROOT}script.container.ui`, purpose: 'show its sidebar' };
export const DRIVE: Scope = {
  url: `${ROOT}drive.file`,
  purpose: 'save its own files to Drive (Download works without this)',
};
export const CLAUDE: Scope = { url: `${ROOT}script.external_request`, purpose: 'connect to Anthropic' };

/** Where to grant a scope that the teacher has unticked, or null if it is granted. */
export function grantUrlOf({ url }: Scope): string | null {
  try {
    const info = ScriptApp.getAuthorizationInfo(ScriptApp.AuthMode.FULL, [url]);
    return info.getAuthorizationStatus() === ScriptApp.AuthorizationStatus.REQUIRED ? info.getAuthorizationUrl() : null;
  } catch {
    // A copy that was pasted without its manifest may not use this scope, and then Google refuses the question.
    return null;
  }
}

/** From a menu item: ends the run with Google's own prompt if one of these has been unticked. */
export function requireScopes(scopes: Scope[]): void {
  const missing = scopes.filter(grantUrlOf).map(({ url }) => url);
  if (missing.length > 0) ScriptApp.requireScopes(ScriptApp.AuthMode.FULL, missing);
}
