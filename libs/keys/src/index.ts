export * from './keyring';
export * from './signer';
