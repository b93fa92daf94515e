import { findProgram } from '@papayoo/testing';

export const CHROMIUM = findProgram('chromium') ?? findProgram('chromium-browser');

/** The same engine at less cost in processor time. It has no notifications, and cannot install an app. */
export const HEADLESS_SHELL = findProgram('chromium-headless-shell') ?? CHROMIUM;

/** A name that Chromium resolves to loopback. Unlike 127.0.0.1 it is not a secure context, as on a home network. */
export const LAN_HOST = 'card-club.test';

const DISABLED_FEATURES = [
  // Even headless, each window would draw its address bar's popups, at a second of processor time.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI',
  // The flag replaces Playwright's own list, of which these keep pages predictable and the browser off the network.
  'HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,DestroyProfileOnBrowserClose',
  'AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect',
  'MediaRouter,LensOverlay,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch',
];
export const CHROMIUM_FLAGS = [
  `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
  '--no-proxy-server',
  '--disable-gpu',
  `--disable-features=${DISABLED_FEATURES.join()}`,
];
