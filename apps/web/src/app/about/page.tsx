export { AboutPage as default } from '../../site/public-pages';
