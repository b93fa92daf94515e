export { WebhooksPage as default } from '../../../webhooks/webhooks-page';
