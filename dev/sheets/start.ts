import { pathToFileURL } from 'node:url';
import { readCsv } from '../read-csv';
import { ACTIONS } from './actions';
import { serve } from './server';
import { loadProject, StandIn } from './stand-in';

const standIn = new StandIn(loadProject('dist/addon'));
const { book } = standIn.world;
book.sheets = [];
ACTIONS.addTab(standIn.world, { name: 'Space words', rows: readCsv('examples/solar-system.csv').rows });
// Reached only once the user has entered a key and pressed one of Claude's buttons.
standIn.world.routes = { 'https://api.anthropic.com': 'https://api.anthropic.com' };
if (process.argv.includes('--slow')) standIn.world.trouble.delayMs = 1000;
standIn.open();
standIn.run('showSidebar');

const { url } = await serve(standIn, Number(process.env.PORT ?? 8080)).catch((error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  return serve(standIn, 0);
});
console.log(`The page is at ${pathToFileURL('dist/interlock.html')}`);
console.log(`The stand-in for Sheets is at ${url} (Ctrl+C stops it, and forgets the spreadsheet).`);
