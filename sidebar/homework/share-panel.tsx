import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { changeDelivery } from '../../src/app/edit-actions';
import { describe, openLinksOf } from '../../src/app/homework/links';
import { whyNoRoom } from '../../src/app/homework/picture-room';
import type { Homework, ListedAssignment } from '../../src/app/homework/requests';
import { picturesIn } from '../../src/base/picture';
import { Button, Fold, Tick } from '../controls';
import { PracticeOrTest } from '../hand-out/practice-or-test';
import { Notice } from '../notice';
import { ToResults } from '../step-tabs';
import type { PuzzleTools } from '../tools';
import { ClassLinks, closingText } from './class-link';
import { FileInstead } from './file-instead';
import { FormWay } from './form-way';
import { SetUp } from './set-up';
import { ShareForm } from './share-form';
import { faultOfLink } from './try-link';

interface Props {
  tools: PuzzleTools;
  homework: Homework;
}

/** The puzzle's open links, and the ways to set it. */
export function SharePanel(tools: PuzzleTools): JSX.Element {
  const { set, homework, lookAtHomework } = tools;
  useEffect(lookAtHomework, []);
  const links = useMemo(
    () =>
      (homework ? openLinksOf(homework, set) : []).flatMap(({ isCurrent, assignment }) =>
        isCurrent ? assignment : [],
      ),
    [homework, set.puzzles, set.delivery.aids],
  );
  if (!homework) return <p>Looking…</p>;
  const ways = (
    <>
      <PracticeOrTest {...tools} />
      <Ways {...{ tools, homework }} />
    </>
  );
  return (
    <>
      <OpenLinks {...{ tools, homework, links }} />
      {links.length > 0 ? (
        <Fold key={links[0].id} label="Make another link">
          {ways}
        </Fold>
      ) : (
        ways
      )}
      <ToResults {...tools} label="Add a class list, or paste pupils’ codes" />
    </>
  );
}

function Ways({ tools, homework }: Props): JSX.Element {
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
  return (
    <>
      <ShareForm {...{ tools, homework }} />
      <Fold key="more" label="More" hint="web app, Google Form…" isOpen={settings.form !== ''}>
        <Button kind="link" press={() => setChanging(true)}>
          Change the web app's URL
        </Button>
        {withForm}
      </Fold>
    </>
  );
}

function OpenLinks({
  tools: { desk, work, set },
  homework,
  links,
}: Props & { links: ListedAssignment[] }): JSX.Element {
  const { withQr, qrAssignment } = set.delivery;
  // An update leaves the web app with the old code, and the class should not be the first to find that out.
  const url = links[0]?.links[0]?.url;
  const [fault, setFault] = useState<string | null>(null);
  useEffect(() => {
    if (url) faultOfLink(url, homework.version).then(setFault);
    else setFault(null);
  }, [url, fault && desk.refreshed]);
  const printed = withQr && (qrAssignment ?? links[0]?.id);
  const setQr = (id: string | null): Promise<void> =>
    changeDelivery(desk, { withQr: id !== null, qrAssignment: id }).catch(work.fail);
  return (
    <>
      {fault && <Notice>Pupils may not be able to open this link. {fault}</Notice>}
      {links.map((assignment) => (
        <section key={assignment.id} aria-label={describe(assignment)}>
          <b dir="auto">{describe(assignment)}</b> <small>{closingText(assignment)}</small>
          <ClassLinks assignment={assignment} />
          <Tick
            label="QR code on the PDF"
            value={printed === assignment.id}
            change={(on) => setQr(on ? assignment.id : null)}
          />
        </section>
      ))}
      {withQr && !links.some(({ id }) => id === printed) && (
        <Tick label="QR code on the PDF, once it is shared again" value change={() => setQr(null)} />
      )}
    </>
  );
}
