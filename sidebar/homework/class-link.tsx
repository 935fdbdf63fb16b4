import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { classroomUrl } from '../../src/app/homework/links';
import type { ListedAssignment } from '../../src/app/homework/requests';
import { qrRuns } from '../../src/outputs/print/qr';
import { levelLabel } from '../../src/worksheet/levels';
import { Button } from '../controls';

interface Props {
  url: string;
  title: string;
  label: string;
}

export const dayText = (time: number): string => new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });

export function closingText(assignment: ListedAssignment): string {
  return (
    lastDayText(assignment) + (assignment.isPaused ? ' · does not work while a test with the same answers is open' : '')
  );
}

function lastDayText({ state, closes }: ListedAssignment): string {
  if (state === 'file') return 'from codes';
  if (closes === null) return state === 'open' ? 'no closing date' : 'closed';
  return `${state === 'open' ? 'closes' : 'closed'} ${dayText(closes)}`;
}

export function ClassLinks({ assignment: { title, links } }: { assignment: ListedAssignment }): JSX.Element {
  return (
    <>
      {links.map(({ level, url }) => (
        <ClassLink key={url} {...{ url, title }} label={links.length > 1 ? levelLabel(level) : 'Class link'} />
      ))}
    </>
  );
}

function ClassLink({ url, title, label }: Props): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  const [isQrShown, showQr] = useState(false);
  return (
    <fieldset class="class-link">
      <legend>{label}</legend>
      <input
        type="text"
        readOnly
        aria-label={`${label}: click to copy`}
        value={url}
        onClick={({ currentTarget }) => {
          currentTarget.select();
          // Google's frame may withhold the clipboard API, and this needs no permission.
          setCopied(document.execCommand('copy'));
        }}
      />
      <small role="status">{isCopied ? 'Copied.' : 'Click it to copy.'}</small>
      <a class="button" href={classroomUrl(url, title)} target="_blank" rel="noopener">
        Share to Classroom
      </a>
      <div class="links">
        <Button kind="link" press={() => showQr(!isQrShown)}>
          QR code
        </Button>
        <a href={url} target="_blank" rel="noopener">
          Try it
        </a>
      </div>
      {isQrShown && <QrCode url={url} />}
    </fieldset>
  );
}

function QrCode({ url }: { url: string }): JSX.Element {
  const { size, runs } = useMemo(() => qrRuns(url), [url]);
  const picture = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => picture.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <svg
      ref={picture}
      role="img"
      aria-label="QR code"
      viewBox={`-4 -4 ${size + 8} ${size + 8}`}
      shape-rendering="crispEdges"
    >
      <path d={runs.map(({ row, col, length }) => `M${col} ${row}h${length}v1h-${length}z`).join('')} />
    </svg>
  );
}
