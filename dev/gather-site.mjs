// Copies the built page and the installer that it links to into a folder that any static host can serve.
import { copyFileSync, mkdirSync } from 'node:fs';

mkdirSync('dist/site', { recursive: true });
copyFileSync('dist/interlock.html', 'dist/site/index.html');
copyFileSync('dist/install.html', 'dist/site/install.html');
