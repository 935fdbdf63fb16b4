// Interlock as one page: the sidebar's steps, with the list on one side and the printed page on the other.

import { render } from 'preact';
import { App } from '../sidebar/app';
import { setHost } from '../sidebar/host';
import { isImageFile } from '../sidebar/pictures/use-dropped-files';
import { answersFor } from './answers';
import { Around } from './around';
import { closeDialog } from './dialog';
import { Homework } from './homework';
import { Editor } from './list/editor';
import { migrateLists } from './list/migration';
import { Shelf } from './list/shelf';
import { Marks } from './marks';
import { unkept } from './store';

async function start(): Promise<void> {
  const shelf = new Shelf();
  const editor = new Editor(shelf);
  setHost({
    store: answersFor(editor),
    downloadLabel: 'Download…',
    // The pages already stand beside the steps, and are not set a second time.
    Preview: ({ children }) => <div class="beside-page">{children}</div>,
    isForPictures: isImageFile,
    // The list is typed beside the steps, so it may change at any time.
    watch: () => () => false,
    closeDialog,
  });
  // The browser then asks before the page is left.
  addEventListener('beforeunload', (event) => {
    if (shelf.hasUnsaved || [...unkept].some((key) => key !== 'place')) event.preventDefault();
    shelf.save();
  });
  // A phone closes a page that is out of sight with no warning.
  document.addEventListener('visibilitychange', () => shelf.save());
  const root = document.querySelector('main') as HTMLElement;
  // What is there says that this script did not start.
  root.replaceChildren();
  await migrateLists();
  await shelf.goBack();
  render(<App Around={(props) => <Around {...props} editor={editor} />} Homework={Homework} Results={Marks} />, root);
}

start();
