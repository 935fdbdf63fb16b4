import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Field } from '../base/field';

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function textUpTo(max: number): (text: string) => string {
  return (text) => {
    if (text.length <= max) return text;
    throw new InvalidArgumentError(`The limit is ${max} characters.`);
  };
}

export function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices);
}

function flagOf(field: Field): Option {
  const description = field.help ?? field.label[0].toLowerCase() + field.label.slice(1);
  const option = new Option(field.flag, /^--(no-|without)/.test(field.flag) ? `turn off: ${description}` : description);
  if (field.type === 'tick') return option;
  if (field.type === 'text') return option.argParser(textUpTo(field.max));
  if (field.type === 'number') return option.argParser(wholeNumber(field.min, field.max));
  const values = field.options.flatMap(([value]) => value ?? []);
  const check = option.choices(values.map(String)).parseArg as (text: string, before: unknown) => unknown;
  // Commander gives text, and a choice may be of numbers.
  return typeof values[0] === 'number' ? option.argParser((text, before) => Number(check(text, before))) : option;
}

export function addFlags(command: Command, fields: Field[]): Command {
  for (const field of fields) command.addOption(flagOf(field));
  return command;
}
