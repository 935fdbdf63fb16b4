// The page around a web app's frame. Whatever the frame asks to run is run as a visitor.
import { ADDRESS } from './address';
import { post } from './post';

addEventListener('message', ({ source, data, ports: [port] }) => {
  if (!port || source !== frames[0]) return;
  const answer = async (): Promise<unknown> =>
    data.path === '/address' ? ADDRESS[data.name](...data.input) : (await post('/visit', data.name, data.input)).value;
  answer().then(
    (value) => port.postMessage({ value }),
    ({ message }) => port.postMessage({ error: message }),
  );
});
