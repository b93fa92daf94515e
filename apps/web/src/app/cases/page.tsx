export { MyCasesPage as default } from '../../cases/my-cases-page';
