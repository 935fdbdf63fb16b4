import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { clashesOf } from '../../src/app/homework/actions';
import { openLinksOf } from '../../src/app/homework/links';
import { whyNoRoom } from '../../src/app/homework/picture-room';
import type { Homework, ListedAssignment } from '../../src/app/homework/requests';
import { picturesIn } from '../../src/base/picture';
import { isTest } from '../../src/outputs/web/aids';
import { Button, Fold, Tick } from '../controls';
import { PracticeOrTest } from '../hand-out/practice-or-test';
import { ToResults } from '../step-tabs';
import type { PuzzleTools } from '../tools';
import { LinksToPause, OpenTests } from './clashes';
import { FileInstead } from './file-instead';
import { FormWay } from './form-way';
import { OpenLink, setQr } from './open-link';
import { SetUp } from './set-up';
import { ShareForm } from './share-form';

interface Props {
  tools: PuzzleTools;
  homework: Homework;
  hasLink: boolean;
  /** Those that a new link must wait for. */
  tests: ListedAssignment[];
}

/** The puzzle's open links, and the ways to set it. */
export function SharePanel(tools: PuzzleTools): JSX.Element {
  const { set, homework, lookAtHomework } = tools;
  useEffect(lookAtHomework, []);
  const current = useMemo(
    () =>
      (homework ? openLinksOf(homework, set) : []).flatMap(({ isCurrent, assignment }) =>
        isCurrent ? assignment : [],
      ),
    [homework, set.puzzles, set.delivery.aids],
  );
  const asTest = isTest(set.delivery.aids);
  const clashes = useMemo(() => (homework ? clashesOf(homework, set, asTest) : []), [homework, set.puzzles, asTest]);
  if (!homework) return <p>Looking…</p>;
  const links = current.filter(({ aids }) => isTest(aids) === asTest);
  const tests = asTest ? [] : clashes;
  const { withQr, qrAssignment } = set.delivery;
  const printed = withQr && (qrAssignment ?? current[0]?.id);
  return (
    <>
      <PracticeOrTest {...tools} />
      {asTest && <LinksToPause links={clashes} />}
      {tests.length > 0 && <OpenTests {...{ tools, tests }} />}
      {links.map((assignment) => (
        <OpenLink key={assignment.id} {...{ tools, homework, assignment }} isPrinted={printed === assignment.id} />
      ))}
      {withQr && !current.some(({ id }) => id === printed) && (
        <Tick label="QR code on the PDF, once it is shared again" value change={() => setQr(tools, null)} />
      )}
      <Ways {...{ tools, homework, tests }} hasLink={links.length > 0} />
      <ToResults {...tools} label="Add a class list, or paste pupils’ codes" />
    </>
  );
}

function Ways({ tools, homework, hasLink, tests }: Props): JSX.Element {
  const { busy, set, settings, changeHomework } = tools;
  const [isChanging, setChanging] = useState(false);
  const save = (address: string): Promise<void> =>
    changeHomework('Saving…', { do: 'save address', address }).then(() => setChanging(false));
  // Only a Marketplace add-on has no room at all.
  if (!homework.pictureRoom) {
    return (
      <>
        <p role="status">An add-on from the Marketplace cannot make links. Use a file and a Google Form.</p>
        <FormWay {...tools} />
      </>
    );
  }
  const noRoom = whyNoRoom(picturesIn(set.puzzles), homework.pictureRoom);
  if (noRoom) return <FileInstead tools={tools} why={noRoom} />;
  const withForm = (
    <Fold label="With a file and a Google Form" isOpen={settings.form !== ''}>
      <FormWay {...tools} />
    </Fold>
  );
  if (homework.state === 'not set up' || isChanging) {
    return (
      <>
        <small>Choose one way. If your school does not allow web apps, use the Form.</small>
        {withForm}
        <Fold label="With a link, from your own web app" isOpen={isChanging || !settings.form}>
          <SetUp {...{ busy, save }} />
        </Fold>
      </>
    );
  }
  const starts = Math.max(homework.now, ...tests.map(({ closes }) => closes ?? 0));
  const form = <ShareForm {...{ tools, homework, starts }} />;
  return (
    <>
      {hasLink ? (
        <Fold key={homework.assignments.length} label="Make a link for another class">
          {form}
        </Fold>
      ) : (
        form
      )}
      <Fold key="more" label="More" hint="web app, Google Form…" isOpen={settings.form !== ''}>
        <Button kind="link" press={() => setChanging(true)}>
          Change the web app's URL
        </Button>
        {withForm}
      </Fold>
    </>
  );
}
