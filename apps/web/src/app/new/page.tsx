export { NewTablePage as default } from '../../home/new-table-page';
