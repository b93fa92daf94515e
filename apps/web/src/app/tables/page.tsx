export { TablesPage as default } from '../../home/tables-page';
