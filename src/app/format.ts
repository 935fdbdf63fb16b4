/** Of the record in a spreadsheet, and of the command's JSON. Earlier ones are known only in `migration`. */
export const FORMAT = 4;
