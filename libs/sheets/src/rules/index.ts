// What the browser imports, so that a sheet follows the same rules offline as on the server.
export * from './decide';
export * from './points';
export * from './request';
export * from './rounds';
export * from './sheet';
