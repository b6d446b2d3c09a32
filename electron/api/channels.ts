/**
 * Replies are sent as messages, and not through `invoke`, whose reply can overtake a message sent
 * before it. So when a call returns, the views already show what it did.
 */
export const CHANNELS = {
  call: 'shutbox:call',
  connect: 'shutbox:connect',
  reply: 'shutbox:reply',
  update: 'shutbox:update',
} as const;
