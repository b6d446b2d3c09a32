import { serve } from '../../workers/serve.ts';
import { PhoneServer } from '../../server/phone-server.ts';

const server = new PhoneServer();

const api = {
  listen: (address: string, key: string, folder: string) => server.listen(address, key, folder),
  tell: (json: string) => server.tell(json),
};

export type PhoneApi = typeof api;
serve(api);
