export { OpenPage as default } from '../../proof/open-page';
