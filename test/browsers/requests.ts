// What the test of the page needs to show that it makes no request.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** WebDriver has no command for downloads, so the file is noted on its way out. So is any attempt at a request. */
export const WATCH = `
  addEventListener('securitypolicyviolation', ({ blockedURI }) => sessionStorage.setItem(blockedURI, 'stopped'));
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const reader = new FileReader();
    reader.onload = () => (document.body.dataset.file = reader.result);
    reader.readAsDataURL(blob);
    return createObjectURL(blob);
  };
  HTMLAnchorElement.prototype.click = () => {};
`;

/** One of each way that a page can make a request, all to `url`. */
export const requestsTo = (url) => `
  fetch('${url}/fetch').catch(() => {});
  new Image().src = '${url}/image';
  document.body.append(Object.assign(document.createElement('script'), { src: '${url}/script' }));
  document.body.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href: '${url}/style' }));
`;

export async function listeningServer() {
  const heard = [];
  const server = createServer((request, response) => response.end(void heard.push(request.url)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { heard, url: `http://127.0.0.1:${server.address().port}` };
}
