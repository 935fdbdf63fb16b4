import { drawMirrored, type Measure, type Page, type Role, rule, textAt } from './page';

/** What is never split between columns, such as one clue. */
export interface Block {
  height: number;
  /** Drawn above it if it opens its section or a column. In the middle of a section, it says that the section goes on. */
  heading?: Pick<Block, 'height' | 'draw'>;
  opensSection: boolean;
  /** Space above it, except at the head of a column. */
  lead: number;
  /** The share of the list's type size that lets it stay on one line. Left out, it is 1. */
  shrunk?: number;
  /** How much of its width a number and the space after that take. */
  indent?: number;
  draw(page: Page, x: number, y: number): void;
}

export interface Setting {
  width: number;
  size: number;
  /** Extra space between things: 0 is none, 1 is plenty, and below 0 is tighter than usual. */
  spacing: number;
  /** Kept free between each number and its text. */
  afterNumber?: number;
  measure: Measure;
}

/** A part of the text, such as the Across clues, which can be laid out at any width and type size. */
export type Section = (setting: Setting) => Block[];

/** In ems. */
export const LEADING = 1.17;
const HEADING_HEIGHT = 1.7;

export function sectionGap({ size, spacing }: Setting): number {
  return (0.8 + 0.6 * spacing) * size;
}

/** `continued` is the pattern for the heading in a further column, with # for the title. */
export function headed(title: string, continued: string, ...parts: Section[]): Section {
  return (setting) => {
    const { width, size, spacing, measure } = setting;
    const headingOf = (text: string, role: Role): Block['heading'] => ({
      height: (HEADING_HEIGHT + 0.4 * spacing) * size,
      draw: (page, x, y) => {
        const fitting = Math.min(1.15 * size, width / measure(text, true));
        page.texts.push(textAt(text, x, y + size, fitting, { bold: true, role }));
        page.shapes.push(rule(x, y + 1.4 * size, width));
      },
    });
    const heading = headingOf(continued.replace('#', title), 'furniture');
    const opening = { heading: headingOf(title, 'heading'), opensSection: true, lead: sectionGap(setting) };
    return parts
      .flatMap((part) => part(setting))
      .map((block, i) => Object.assign({}, block, i === 0 ? opening : { heading }));
  };
}

/** For a page that is to be mirrored, on which this section should come out as it was. */
export function unmirrored(section: Section): Section {
  return (setting) => {
    const turned =
      (draw: Block['draw']): Block['draw'] =>
      (page, x, y) =>
        drawMirrored(page, x, setting.width, (part) => draw(part, x, y));
    return section(setting).map(({ heading, draw, ...block }) => ({
      ...block,
      heading: heading && { ...heading, draw: turned(heading.draw) },
      draw: turned(draw),
    }));
  };
}
