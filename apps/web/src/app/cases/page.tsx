export { MyCasesPage as default } from '../../moderation/cases/my-cases-page';
