import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { LINK_FLAGS } from '../../dev/deploy/access';
import { spreadsheetIdIn } from '../../dev/deploy/address';
import { resultOf } from '../../dev/deploy/clasp';
import { deploy } from '../../dev/deploy/deploy';
import { failureMessage, successMessage } from '../../dev/deploy/messages';
import { scratchFolder } from '../support/scratch';

const ID = '1aB-c_D2eF3gH4iJ5kL6mN7oP8qR9sT0uV1wX2yZ3a4b';
const filesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
const built = filesIn('dist/addon');

const REFUSAL = 'ANYONE access has been disabled by your domain administrator.';
const openTo = (access) => ({ executeAs: 'USER_DEPLOYING', access });
const webAppIn = (files) => JSON.parse(files['appsscript.json']).webapp;

function setWebApp(project, webapp) {
  const manifest = JSON.stringify({ ...JSON.parse(project.files['appsscript.json']), webapp });
  project.files = { ...project.files, 'appsscript.json': manifest };
}

/** Makes a version of the project as it is, and serves it. */
function addDeployment(project, description, deploymentId = `AKfycb-deployment-number-${project.versions.length}`) {
  const versionNumber = project.versions.push({ ...project.files });
  project.deployments[deploymentId] = { deploymentId, versionNumber, description };
  return project.deployments[deploymentId];
}

function deployFromEditor(project, access) {
  setWebApp(project, openTo(access));
  return addDeployment(project, 'From the editor').deploymentId;
}

/** What each deployment serves. */
const served = ({ deployments, versions }) =>
  Object.values(deployments).map(({ deploymentId, versionNumber }) => {
    const files = versions[versionNumber - 1];
    return { id: deploymentId, isNewer: files['Code.js'] === 'newer', webapp: webAppIn(files) };
  });

/** A checkout, and a clasp that does to `projects` what its source does to Google's, and prints what that prints. */
function setUp({ refusedAt = '' } = {}) {
  const root = scratchFolder();
  cpSync('dist/addon', join(root, 'dist/addon'), { recursive: true });
  const projects = [];
  const steps = [];
  const prints = (result, after = '') => ({ status: 0, stdout: `${JSON.stringify(result, null, 2)}\n${after}` });
  function execute(args) {
    if (args[0] === 'show-authorized-user') return prints({ loggedIn: steps.includes('login') });
    const [, file, command, id] = args;
    steps.push(command);
    const option = (name) => args.find((arg) => arg.startsWith(`--${name}=`))?.split('=')[1];
    let config = JSON.parse(readFileSync(join(root, file)));
    if (command === 'create-script') {
      if ('scriptId' in config) return { status: 0, stderr: 'Project file already exists.' };
      const parentId = option('type') === 'sheets' ? 'new' : option('parentId');
      if (parentId === 'forbidden') return { status: 1, stderr: 'The caller does not have permission' };
      config = { scriptId: String(projects.length), parentId, rootDir: option('rootDir') };
      const files = { 'appsscript.json': '{}' };
      projects.push({ parentId, title: option('title'), files, versions: [], deployments: {} });
      writeFileSync(join(root, file), JSON.stringify(config));
    }
    const [project, folder] = [projects[config.scriptId], join(root, config.rootDir)];
    if (command === refusedAt && webAppIn(filesIn(folder))?.access.startsWith('ANYONE'))
      return { status: command === 'push' ? 1 : 0, stderr: `${REFUSAL}\n` };
    if (command === 'list-deployments')
      return prints([{ deploymentId: 'test' }, ...Object.values(project.deployments)]);
    if (command === 'create-deployment')
      return prints(addDeployment(project, option('description'), option('deploymentId')));
    if (command === 'open-web-app') {
      const { access } = served(project).find((each) => each.id === id).webapp;
      const url = `https://script.google.com/${access === 'DOMAIN' ? 'a/macros/school.example' : 'macros'}/s/${id}/exec`;
      return prints({ url }, `Open ${url} in your browser to continue.\n`);
    }
    if (command !== 'push') {
      const files = option('versionNumber') ? project.versions[option('versionNumber') - 1] : project.files;
      for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    } else if (args.includes('--force')) project.files = filesIn(folder);
    return prints([]);
  }
  const clasp = {
    logIn: () => steps.push('login'),
    run: (...args) => resultOf({ stdout: '', stderr: '', ...execute(args) }),
  };
  const run = (id, flag) => deploy(root, clasp, id, LINK_FLAGS.get(flag)).map(({ spreadsheetId }) => spreadsheetId);
  /** Deploys newer code, and gives what the command would print. */
  function update(flag) {
    writeFileSync(join(root, 'dist/addon/Code.js'), 'newer');
    try {
      return deploy(root, clasp, 'A', LINK_FLAGS.get(flag)).map(successMessage).join();
    } catch (error) {
      return failureMessage(error);
    }
  }
  return { root, projects, steps, run, update };
}

const UNSHARED = { title: 'Interlock', files: built, versions: [], deployments: {} };

test('the first deploy logs in and makes a spreadsheet; later ones update it, with its address or without', () => {
  const { projects, steps, run } = setUp();
  expect(run()).toEqual(['new']);
  expect(projects).toEqual([{ parentId: 'new', ...UNSHARED }]);
  expect([run(), run('new')]).toEqual([['new'], ['new']]);
  const update = ['list-deployments', 'pull', 'push'];
  expect(steps).toEqual(['login', 'create-script', 'push', ...update, ...update]);
});

test('each address gets one project, and no address updates them all', () => {
  const { projects, run } = setUp();
  expect([run('A'), run('B')]).toEqual([['A'], ['B']]);
  for (const project of projects) project.files['Code.js'] = 'old';
  run('A');
  expect(projects.map(({ files }) => files['Code.js'] === 'old')).toEqual([false, true]);
  expect(run()).toEqual(['A', 'B']);
  expect(projects).toEqual(['A', 'B'].map((parentId) => ({ parentId, ...UNSHARED })));
});

test('a file that the user added to the project stays there, and goes nowhere else', () => {
  const { projects, run } = setUp();
  run('A');
  run('B');
  projects[0].files['Marks.js'] = 'function total() {}';
  run();
  expect(projects.map(({ files }) => files['Marks.js'])).toEqual(['function total() {}', undefined]);
});

test('a spreadsheet that refused the script is not tried again unasked', () => {
  const { run } = setUp();
  run('A');
  expect(() => run('forbidden')).toThrow('.clasp.local.forbidden.json: The caller does not have permission');
  expect(run()).toEqual(['A']);
});

test.each([
  `https://docs.google.com/spreadsheets/d/${ID}/edit?gid=0#gid=0`,
  `https://docs.google.com/spreadsheets/u/1/d/${ID}/edit`,
  `https://docs.google.com/u/1/spreadsheets/d/${ID}?usp=sharing`,
  `https://docs.google.com/a/school.example/spreadsheets/d/${ID}/copy`,
  ` docs.google.com/spreadsheets/d/${ID} `,
])('%s names a spreadsheet', (address) => expect(spreadsheetIdIn(address)).toBe(ID));

test.each([
  '',
  'https://docs.google.com/spreadsheets/u/1/',
  `https://docs.google.com/spreadsheets/d/e/2PACX-${ID}/pubhtml`,
  `https://docs.google.com/document/d/${ID}/edit`,
  `https://school.example/docs.google.com/spreadsheets/d/${ID}/edit`,
])('"%s" does not', (address) => expect(spreadsheetIdIn(address)).toBeUndefined());

test.each([[['my spreadsheet']], [['--class-links=class']], [['--class-links=school', '--class-links=anyone']]])(
  '%s stops the command before it does anything',
  (given) => {
    const cwd = scratchFolder();
    const args = ['--import', resolve('node_modules/tsx/dist/loader.mjs'), resolve('dev/deploy/main.ts'), ...given];
    const { status, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
    expect([status, readdirSync(cwd)]).toEqual([1, []]);
    expect(stderr).toContain("Give one spreadsheet's address");
  },
);

test("the real clasp would push just the add-on's files", () => {
  const { root, run } = setUp();
  run(ID);
  const clasp = resolve('node_modules/@google/clasp/build/src/index.js');
  const args = [clasp, '--project', `.clasp.local.${ID}.json`, 'status', '--json'];
  const status = JSON.parse(execFileSync(process.execPath, args, { cwd: root, env: { HOME: root } }));
  expect(status.filesToPush.map((path) => basename(path)).sort()).toEqual(Object.keys(built).sort());
});

test('a failure that the real clasp ends with status 0 is still a failure', () => {
  const cwd = scratchFolder();
  const args = [resolve('node_modules/@google/clasp/build/src/index.js'), 'open-web-app', '--json'];
  const ended = spawnSync(process.execPath, args, { cwd, env: { HOME: cwd }, encoding: 'utf8' });
  expect(() => resultOf(ended)).toThrow('Script ID not set');
});

test.each([
  ['--class-links', 'ANYONE_ANONYMOUS', 'macros', 'anyone who has the link'],
  ['--class-links=school', 'DOMAIN', 'a/macros/school.example', "your school's accounts"],
])('%s sets up links, and later deploys move the same web app to the new code', (flag, access, path, audience) => {
  const { projects, run, update } = setUp();
  run('A', flag);
  const [{ id }] = served(projects[0]);
  expect(update()).toContain(audience);
  expect(served(projects[0])).toEqual([{ id, isNewer: true, webapp: openTo(access) }]);
  expect(projects[0].files['Address.html']).toBe(`0 https://script.google.com/${path}/s/${id}/exec`);
});

test.each(
  ['MYSELF', 'DOMAIN', 'ANYONE', 'ANYONE_ANONYMOUS'].flatMap((access) => [
    [access, ''],
    [access, '--class-links'],
  ]),
)('a web app from the editor stays open to %s, and gets the new code, with the flag "%s"', (access, flag) => {
  const { projects, run, update } = setUp();
  run('A');
  const id = deployFromEditor(projects[0], access);
  update(flag);
  expect(served(projects[0])).toEqual([{ id, isNewer: true, webapp: openTo(access) }]);
  expect(projects[0].deployments[id].description).toBe('From the editor');
  expect(JSON.parse(projects[0].files['appsscript.json'])).toEqual({
    ...JSON.parse(built['appsscript.json']),
    webapp: openTo(access),
  });
});

test.each([
  ['school', undefined],
  ['school', openTo('ANYONE_ANONYMOUS')],
  ['anyone', openTo('DOMAIN')],
])('links for %s are for the school alone after an update, if the manifest has since come to say %j', (who, webapp) => {
  const { projects, run, update } = setUp();
  run('A', `--class-links=${who}`);
  setWebApp(projects[0], webapp);
  update('--class-links');
  expect(served(projects[0])).toMatchObject([{ isNewer: true, webapp: openTo('DOMAIN') }]);
});

test('a flag that names who may open the links changes that, for the same web app', () => {
  const { projects, run, update } = setUp();
  run('A', '--class-links=school');
  const [{ id }] = served(projects[0]);
  update('--class-links=anyone');
  expect(served(projects[0])).toEqual([{ id, isNewer: true, webapp: openTo('ANYONE_ANONYMOUS') }]);
});

test('a web app that was archived is not opened again unasked, and an add-on’s deployment is left alone', () => {
  const { projects, run, update } = setUp();
  run('A');
  addDeployment(projects[0], 'Marketplace');
  const before = served(projects[0]);
  run('A', '--class-links=school');
  delete projects[0].deployments[served(projects[0])[1].id];
  expect(update()).not.toContain('Class links');
  expect([served(projects[0]), webAppIn(projects[0].files)]).toEqual([before, openTo('DOMAIN')]);
});

test('of several web apps from the editor none is changed, and the command says so', () => {
  const { projects, run, update } = setUp();
  run('A');
  for (const access of ['ANYONE_ANONYMOUS', 'DOMAIN']) deployFromEditor(projects[0], access);
  const before = served(projects[0]);
  expect(update('--class-links')).toContain('several web apps');
  expect([served(projects[0]), webAppIn(projects[0].files)]).toEqual([before, openTo('DOMAIN')]);
});

test('a wider web app from the editor does not widen the command’s own, and is said to have the old code', () => {
  const { projects, run, update } = setUp();
  run('A', '--class-links=school');
  deployFromEditor(projects[0], 'ANYONE_ANONYMOUS');
  const [own, other] = served(projects[0]);
  expect(update()).toContain('still run the old code');
  expect(served(projects[0])).toEqual([{ ...own, isNewer: true }, other]);
});

test.each(['push', 'create-deployment'])(
  'an administrator’s refusal at %s is explained, and the remedy works',
  (at) => {
    const { projects, update } = setUp({ refusedAt: at });
    const message = update('--class-links');
    expect(message).toContain("Your school's Google administrator does not allow");
    expect(served(projects[0])).toEqual([]);
    update(message.match(/npm run deploy -- (\S+)/)[1]);
    expect(projects.map(served)).toMatchObject([[{ isNewer: true, webapp: openTo('DOMAIN') }]]);
  },
);
