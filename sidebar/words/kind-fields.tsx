import type { JSX } from 'preact';
import type { Field } from '../../src/base/field';
import { kindNamed } from '../../src/kinds/kinds';
import { Fields } from '../fields';
import type { WordsTools } from '../tools';

export function KindFields({
  kind,
  choices: { forms },
  choose,
  isLongList,
  hasList,
  fold,
}: WordsTools & { hasList: boolean; fold?: 'more' }): JSX.Element {
  const { name, fields: all } = kindNamed(kind).form;
  const { pick, ...rest } = all as Record<string, Field>;
  const fields = hasList ? { pick: isLongList ? { ...pick, fold: undefined } : pick, ...rest } : rest;
  const values = forms[name];
  return (
    <Fields<object>
      key={name}
      {...{ fields, fold, values }}
      change={(changed) => choose({ forms: { ...forms, [name]: { ...values, ...changed } } })}
    />
  );
}
