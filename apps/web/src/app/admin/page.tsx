export { AdminPage as default } from '../../shell/admin-page';
