export { QueuePage as default } from '../../desk/queue-page';
