export * from './luck';
export * from './simulation';
export * from './tables';
