import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { startProgram } from './start-program';

const PREFERENCES = {
  // Any free one.
  'marionette.port': 0,
  'app.update.disabledForTesting': true,
  'app.normandy.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  // Whatever else would call home finds no address. The tests need only files and 127.0.0.1.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  // Each further process takes long to start, and no test needs one for each site, for add-ons or in reserve.
  'fission.autostart': false,
  'dom.ipc.processCount': 1,
  'dom.ipc.processPrelaunch.enabled': false,
  'extensions.webextensions.remote': false,
  'browser.tabs.remote.separatePrivilegedContentProcess': false,
  'browser.newtabpage.enabled': false,
  'browser.newtab.preload': false,
};

/** Each message is its length in bytes, a colon and JSON. */
async function* messagesFrom(socket) {
  let unread = Buffer.alloc(0);
  for await (const bytes of socket) {
    unread = Buffer.concat([unread, bytes]);
    for (let start = unread.indexOf(':') + 1; start > 0; start = unread.indexOf(':') + 1) {
      const end = start + Number(unread.toString('utf8', 0, start - 1));
      if (end > unread.length) break;
      yield JSON.parse(unread.toString('utf8', start, end));
      unread = unread.subarray(end);
    }
  }
  throw new Error('Firefox has stopped');
}

/** Debian 12 has no geckodriver, but Firefox takes the WebDriver commands itself, on a socket that it calls Marionette. */
export async function startFirefox(home) {
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(join(home, 'user.js'), lines.join(''));
  const printed = startProgram(['firefox-esr', '--headless', '--marionette', '--no-remote', '--profile', home], home, {
    MOZ_CRASHREPORTER_DISABLE: '1',
  });
  const socket = connect(Number(await printed(/Listening on port (\d+)\n/)), '127.0.0.1');
  const messages = messagesFrom(socket);
  // The first is a greeting.
  await messages.next();
  let count = 0;
  async function send(command, parameters = {}) {
    const text = JSON.stringify([0, ++count, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , failure, result] = (await messages.next()).value;
    if (failure) throw new Error(`${failure.error}: ${JSON.stringify(parameters)} ${failure.message}`);
    return result?.value;
  }
  await send('NewSession');
  return send;
}
