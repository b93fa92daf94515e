export { LinkPage as default } from '../../account/link-page';
