export { StatusPage as default } from '../../../site/status/status-page';
