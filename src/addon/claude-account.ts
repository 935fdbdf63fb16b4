import { type Account, DEFAULT_MODEL } from '../app/claude/claude';
import type { ClaudeStatus } from '../app/protocol';
import { Refusal } from '../base/refusal';

// User properties, which the script can read only when this user runs it.
const KEY = 'anthropic-key';
const MODEL = 'anthropic-model';

const read = (name: string): string | null => PropertiesService.getUserProperties().getProperty(name);

function write(name: string, value: string): ClaudeStatus {
  if (value === '') PropertiesService.getUserProperties().deleteProperty(name);
  else PropertiesService.getUserProperties().setProperty(name, value);
  return claudeStatus();
}

export function claudeStatus(): ClaudeStatus {
  return { hasKey: read(KEY) !== null, model: read(MODEL) ?? DEFAULT_MODEL };
}

export function saveKey(key: string): ClaudeStatus {
  if (/^[!-~]{16,500}$/.test(key)) return write(KEY, key);
  throw new Refusal(
    'That does not look like an API key. Copy the whole key from your Anthropic account and paste it here.',
  );
}

export function removeKey(): ClaudeStatus {
  return write(KEY, '');
}

/** An empty name goes back to the default. */
export function saveModel(model: string): ClaudeStatus {
  if (/^(claude-[\w.-]{1,60})?$/.test(model)) return write(MODEL, model);
  throw new Refusal(`Type a model name like ${DEFAULT_MODEL}.`);
}

export function account(): Account {
  const key = read(KEY);
  if (key === null) throw new Refusal('Enter your Anthropic API key first.');
  return { key, model: claudeStatus().model };
}
