export { TextsPage as default } from '../../../site/admin/texts-page';
