export { AdvancedPage as default } from '../../account/advanced-page';
