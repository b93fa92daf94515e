import { ProfilePage } from '../../../profile/profile-page';

/** The server gives this one page for every id. */
export const generateStaticParams = () => [{ id: '_' }];

export default function Page() {
  return <ProfilePage />;
}
