export * from './chance';
export * from './digest';
export * from './envelope';
export * from './statement';
export * from './signature';
