import type { JSX } from 'preact';
import { PICTURES_TAB } from '../../src/app/picture-transport';
import type { Receipt } from '../../src/app/receipt';
import type { Picture } from '../../src/base/picture';
import { Button } from '../controls';
import { FileButton } from '../files/file-button';
import { Notice } from '../notice';
import { readPicture } from '../pictures/read-file';
import type { Tools } from '../tools';

async function setLogo(tools: Tools, logo: Picture | null, before = tools.settings.logo): Promise<Receipt> {
  await tools.desk.changeSettings({ logo });
  return {
    text: logo ? 'The logo is now on every puzzle that you print.' : 'Your puzzles now have no logo.',
    undo: () => setLogo(tools, before, logo),
  };
}

function RemoveLogo({ tools, label }: { tools: Tools; label: string }): JSX.Element {
  return (
    <Button kind="link" busy={tools.busy} press={() => tools.work.start('Saving…', () => setLogo(tools, null))}>
      {label}
    </Button>
  );
}

export function Logo(tools: Tools): JSX.Element {
  const { settings, work, busy } = tools;
  const data = settings.logo?.data;
  return (
    <div class="logo">
      {data && <img src={data} alt="Your logo" />}
      <FileButton
        kind="link"
        label={data ? 'Change the logo…' : 'Add your school’s logo…'}
        busy={busy}
        accept="image/*"
        take={([file]) => work.start('Adding the logo…', async () => setLogo(tools, await readPicture(file)))}
      />
      {data && <RemoveLogo tools={tools} label="No logo" />}
    </div>
  );
}

export function MissingLogo(tools: Tools): JSX.Element | null {
  const { logo } = tools.settings;
  if (!logo || logo.data) return null;
  return (
    <Notice>
      Your logo is missing, because the hidden tab “{PICTURES_TAB}” has been deleted or changed. Add it again under Hand
      out &gt; On paper &gt; More. <RemoveLogo tools={tools} label="Use no logo" />
    </Notice>
  );
}
