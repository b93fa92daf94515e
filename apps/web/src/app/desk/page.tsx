export { QueuePage as default } from '../../moderation/desk/queue-page';
