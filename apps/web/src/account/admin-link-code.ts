import { createStored } from '../api';

/** The code of the admin link that this browser spent. For a day, it shows the server that its reader saw it start. */
export const adminLinkCode = createStored('admin-link-code', (stored) => (typeof stored === 'string' ? stored : null));
