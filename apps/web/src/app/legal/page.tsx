export { LegalPage as default } from '../../site/public-pages';
