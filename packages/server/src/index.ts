export { describeKey } from './accounts/ssh-keys';
export { confine } from './confine';
export { newGuest, type Account, type Guest, type Identity } from './identity';
export { readLimits } from './limit-settings';
export { Refused } from './refused';
export { startServer, type Server, type ServerOptions } from './server';
