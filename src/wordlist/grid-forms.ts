import { MAX_ANSWER_LENGTH } from '../base/limits';
import { articlesOf } from './articles';
import { firstForm } from './first-form';
import { type LetterRules, withoutAsides } from './letters';
import type { ListRow } from './list-rows';
import { decimalMarkOf, withoutThousands } from './numbers';

/** The part of an answer that goes in the grid. */
export interface GridForm {
  text: string;
  /** Asides and other forms. An article is left out on request, and so is not worth a notice. */
  dropped: string[];
  hasArticle: boolean;
  /** It has a number such as 1.250, whose point may part thousands or decimals. */
  hasUnsureMark: boolean;
}

/** The answers are taken together, because each shows how the others are written. */
export function gridForms(rows: ListRow[], rules: LetterRules, locale: string | undefined): GridForm[] {
  const answers = rows.map(({ answer }) => answer);
  const decimalMark = decimalMarkOf(answers, locale);
  const isGerman = rules.language === 'de' || answers.some((answer) => /[äöß]|^(?:der|die|das) \p{Lu}/u.test(answer));
  const forms = answers.map((answer, at) => {
    if (rows[at].line.role === 'whole') return { form: answer.replace(/[()[\]{}【】（）]/g, ' ').trim(), dropped: [] };
    // It is left out in any case, and the search for forms slows with length.
    if (answer.length > 2 * MAX_ANSWER_LENGTH) return { form: answer, dropped: [] };
    const { kept, asides } = withoutAsides(answer);
    const { form, dropped } = firstForm(withoutThousands(kept, decimalMark.mark), isGerman);
    return { form, dropped: [...asides, ...dropped] };
  });
  const articles = articlesOf(
    forms.map(({ form }) => form),
    rules,
  );
  return forms.map(({ form, dropped }, at) => ({
    text: rules.dropArticles ? form.slice(articles[at].length) : form,
    dropped,
    hasArticle: articles[at] !== '',
    hasUnsureMark: !decimalMark.isSure && withoutThousands(answers[at], '.') !== withoutThousands(answers[at], ','),
  }));
}
