// The part of web-push 4 that is used here. The published types are those of version 3.
declare module 'web-push' {
  export function generateRequestDetails(
    subscription: { endpoint: string; keys: { p256dh: string; auth: string } },
    payload: string,
    options: {
      vapidDetails: { subject: string; publicKey: string; privateKey: string };
      TTL: number;
      urgency: 'normal' | 'high';
      topic: string;
    },
  ): { headers: Record<string, string | number>; body: Buffer };
}
