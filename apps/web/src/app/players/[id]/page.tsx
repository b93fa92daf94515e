export { ProfilePage as default } from '../../../profile/profile-page';

/** The server gives this one page for every id. */
export const generateStaticParams = () => [{ id: '_' }];
