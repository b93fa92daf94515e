import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findProgram, freePort } from '@papayoo/testing';
import { onTestFinished, vi } from 'vitest';

const DRIVER = findProgram('WebKitWebDriver');
const XVFB = findProgram('Xvfb');
const PATIENT = { timeout: 90_000, interval: 100 };
/** The WebDriver standard's name for an element's reference. */
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

export const hasWebKit = DRIVER !== undefined && XVFB !== undefined;

/** WebKitGTK has no headless mode. Returns the name of a display that lasts as long as the test. */
async function startDisplay(): Promise<string> {
  const display = spawn(XVFB ?? '', ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp']);
  onTestFinished(() => void display.kill());
  return `:${String((await once(display.stdout, 'data'))[0]).trim()}`;
}

/** Debian's WebKitGTK, for one test. Playwright and Puppeteer cannot drive it, so this speaks WebDriver itself. */
export async function startWebKit() {
  const port = await freePort();
  const env = { ...process.env, DISPLAY: await startDisplay(), LANGUAGE: 'en', WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  const driver = spawn(DRIVER ?? '', [`--port=${port}`, '--host=127.0.0.1'], { env, stdio: 'ignore' });
  onTestFinished(() => void driver.kill());

  async function send<Value>(method: string, path: string, body?: object): Promise<Value> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = (await response.json()) as { value: Value };
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${JSON.stringify(value)}`);
    return value;
  }

  await vi.waitFor(() => send('GET', '/status'), PATIENT);
  const { sessionId } = await send<{ sessionId: string }>('POST', '/session', { capabilities: {} });
  onTestFinished(() => send('DELETE', `/session/${sessionId}`));
  const post = <Value>(path: string, body = {}) => send<Value>('POST', `/session/${sessionId}${path}`, body);

  /** Waits for an element, by XPath if the selector begins with a slash and by CSS otherwise, then acts on it. */
  const on = <Value>(selector: string, act: (path: string) => Promise<Value>) =>
    vi.waitFor(async () => {
      const using = selector.startsWith('/') ? 'xpath' : 'css selector';
      return act(
        `/element/${(await post<Record<string, string>>('/element', { using, value: selector }))[ELEMENT] ?? ''}`,
      );
    }, PATIENT);

  return {
    goto: (url: string) => post('/url', { url }),
    reload: () => post('/refresh'),
    waitFor: (selector: string) => on(selector, () => Promise.resolve()),
    click: (selector: string) => on(selector, (element) => post(`${element}/click`)),
    type: (selector: string, text: string) => on(selector, (element) => post(`${element}/value`, { text })),
    screenshot: async () => Buffer.from(await send<string>('GET', `/session/${sessionId}/screenshot`), 'base64'),
    run: <Value>(script: (...args: never[]) => Value, ...args: unknown[]) =>
      post<Value>('/execute/sync', { script: `return (${script.toString()})(...arguments)`, args }),
  };
}
