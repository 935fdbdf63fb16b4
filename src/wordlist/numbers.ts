export const NUMBER = /^[-−–+(#]?\p{Sc}?\.?\d[\d\s.,:/]*[%°)\p{Sc}]?$/u;
export const CALCULATION = /^(?=[x\P{L}]{3,100}$).*[\d)] *(?:[+×x*÷·^]| [-−–/:] |[-−–/:].*=)/u;

/** Each would read as another number once its layout was lost. */
const UNFIT = [
  /\d[⁻⁰¹²³⁴-⁹]|\d ?\^/, // 5²
  /\d[ -]\d+[/⁄]\d|\d ?[¼-¾⅐-⅞]/, // 1 1/2
  /[√∛±<>≤≥=] ?[-−(]?\d/, // √2, x = 3
  /\d[a-z]? ?[+×÷*] ?\d|\d[a-z] ?[-−] ?\d|\d x \d|^\d{1,3} [-−] \d|\d\/[-−]\d/, // 2x + 3
  /^[-−]?[\d.,]+E[-+]?\d+$|^\([\d.,]+\)$|^[\d.,]+-$/, // 1.5E+09, and an accountant's (15) or 15-
  /\d[\u0305\u0307]|\d[.,]\d*\(\d+\)/, // a recurring decimal
  /^\(?[-−\d.]+[,;] [-−\d.,; ]+\)?$/, // (3, 4)
];

const POINT_LOCALE = /^(?:en|ja|zh|ko|iw|he|th|hi|bn|ta|ar|ms|fil)(?![a-z])|[-_](?:MX|US|CH)$/;
const GROUPED = /(?<![\d.,])[1-9]\d{0,2}([., '’])(?:\d{2,3}\1)*\d{3}(?!\d|\1\d)/g;

export function isUnfitNumber(answer: string): boolean {
  return /\d/.test(answer) && UNFIT.some((pattern) => pattern.test(answer));
}

/**
 * "1.250" can be read two ways. The other answers decide, or else the locale. It is sure only where a locale says so
 * and no answer says otherwise.
 */
export function decimalMarkOf(answers: string[], locale: string | undefined): { mark: string; isSure: boolean } {
  const marks = new Set(answers.flatMap((answer) => /^\D?\d+([.,])(?:\d\d?|\d{4,})%?$/.exec(answer)?.[1] ?? []));
  const ofLocale = POINT_LOCALE.test(locale ?? 'en') ? '.' : ',';
  const mark = marks.size === 1 ? [...marks][0] : ofLocale;
  return { mark, isSure: locale !== undefined && mark === ofLocale };
}

export function withoutThousands(answer: string, decimalMark: string): string {
  return answer.replace(GROUPED, (number, mark: string) => {
    const groups = number.split(mark);
    return mark === decimalMark && groups.length === 2 ? number : groups.join('');
  });
}
